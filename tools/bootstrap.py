"""Behind ./play, play.cmd and ./check: brings .venv up to date, then runs `liftoff`. With nothing to do it is offline.

`--add EXTRA` installs an extra in place of playing, and later upgrades keep it.
"""

from __future__ import annotations

import json
import os
import runpy
import signal
import subprocess
import sys
import zlib
from pathlib import Path

from get_uv import ROOT, uv

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "liftoff-stamp.json"
RECIPE = ("setup.cfg", "pyproject.toml", ".python-version")
EXTRAS = ("monitor", "test", "video")


def set_up(added: list[str]) -> None:
    try:
        stamp = json.loads(STAMP.read_bytes())
    except (OSError, ValueError):
        stamp = {}
    extras = sorted({*stamp.get("extras", []), *added})
    recipe = zlib.crc32(b"".join((ROOT / name).read_bytes() for name in RECIPE))
    python = os.environ.get("UV_PYTHON") or stamp.get("python")
    if PYTHON.exists() and stamp == _stamp(recipe, extras, python):
        return
    command = [uv(), "sync", "--quiet", "--inexact", "--project", str(ROOT), *(f"--extra={name}" for name in extras)]
    if sys.dont_write_bytecode:  # or else every launch would compile the packages again
        command.append("--compile-bytecode")
    print("Installing Python packages into .venv", file=sys.stderr)
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    if subprocess.call(command, env={**environment, "UV_PROJECT_ENVIRONMENT": str(VENV)}):
        sys.exit("The Python packages could not be installed: see the message above.")
    STAMP.write_text(json.dumps(_stamp(recipe, extras, python)), encoding="utf-8")


def _stamp(recipe: int, extras: list[str], python: str | None) -> dict[str, object]:
    """What .venv was made from. An upgrade of the system can change the interpreter that it links to."""
    made_from = {"folder": str(ROOT), "interpreter": str(PYTHON.resolve()), "recipe": recipe}
    return {**made_from, "extras": extras, "python": python}


def main(words: list[str]) -> None:
    if words[:1] == ["--add"]:
        extras = [word.lower() for word in words[1:]]
        if not extras or set(extras) - set(EXTRAS):
            sys.exit(f"--add takes one or more of: {', '.join(EXTRAS)}.")
        set_up(extras)
        return
    set_up([])
    if not set(words[:1]) & set(runpy.run_path(str(ROOT / "liftoff" / "cli" / "__init__.py"))["COMMANDS"]):
        words = ["play", *words]
    command = [str(Path(PYTHON).with_stem("liftoff")), *words]
    if sys.platform == "win32":  # where exec would return to the prompt at once
        signal.signal(signal.SIGINT, lambda *args: None)  # Ctrl+C is the game's to handle
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
