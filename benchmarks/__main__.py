"""Runs every benchmark, or those named: `python -m benchmarks [NAME ...]`."""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
RUNNABLE = sorted(
    path.stem for path in FOLDER.glob("[a-z]*.py") if 'if __name__ == "__main__"' in path.read_text(encoding="utf-8")
)

if unknown := set(sys.argv[1:]) - set(RUNNABLE):
    sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. Choose from {', '.join(RUNNABLE)}.")
failed = []
for name in sys.argv[1:] or RUNNABLE:
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=FOLDER.parent).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
