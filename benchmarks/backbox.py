"""The real window at 1280x720 under Xvfb, in software, while the autoplayer plays; and what feeding it costs MPF."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.report import report
from liftoff.backbox.feed.mode import LOOK_EVERY_S
from liftoff.testing import Table
from tools.rigs.backbox.watcher import Watcher
from tools.rigs.cabinet import TABLES
from tools.x_server import x_server

PLAY_S = 25
PROBE = "#config_version=6\nmc_custom_code:\n  - benchmarks.backbox_probe.Probe\n"


def window(name: str, display: str, folder: Path, seconds: float) -> dict[str, float]:
    figures = folder / f"{name}-{seconds}.json"
    environment = os.environ | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy", "PROBE_FILE": str(figures)}
    environment |= {"PROBE_SECONDS": str(seconds), "PROBE_BEGAN": str(time.monotonic())}
    command = [sys.executable, "-m", "liftoff", "play", name, "--demo", "--config", str(folder / "probe.yaml")]
    subprocess.run(command, env=environment, check=True, timeout=seconds + 90, stdout=subprocess.DEVNULL)
    return json.loads(figures.read_text())


def feed_ms(name: str, looks: int = 400) -> float:
    """One look with modes stacked and the spinner turning, including the message's encoding and decoding."""
    with Table(name, listeners=("displays", "backbox")) as table:
        table.start()
        importlib.import_module(f"tools.rigs.{name}.stacked").stack_modes(table)
        Watcher(table)
        spent = 0.0
        for _ in range(looks):
            table.wait(LOOK_EVERY_S)
            table.switch("spinner", not table.closed("spinner"))
            table.player.score += 10
            began = time.process_time()
            table.machine.modes["backbox"]._look()
            spent += time.process_time() - began
    return spent * 1000 / looks


def main() -> None:
    figures: dict[str, object] = {}
    with tempfile.TemporaryDirectory() as folder, x_server(1280, 720) as display:
        (Path(folder) / "probe.yaml").write_text(PROBE)
        for name in TABLES:
            window(name, display, Path(folder), 0)  # fills MPF's config cache, as any earlier start would have
            measured = window(name, display, Path(folder), PLAY_S) | {"feed_cpu_per_look_ms": feed_ms(name)}
            figures |= {f"{name}_{figure}": value for figure, value in measured.items()}
    report(figures)


if __name__ == "__main__":
    main()
