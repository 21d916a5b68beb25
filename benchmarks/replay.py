"""Records autoplayer games and replays them, then times `liftoff replay` on a usual log and a three-hour one."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.report import report
from liftoff.headless import Headless
from liftoff.paths import tables
from liftoff.replay import replay
from liftoff.simulation.game import play_game
from liftoff.testing import Table

GAMES = 50
LONG_GAME_S = 3 * 3600


def logs(data: Path, table: str, platform: str) -> list[Path]:
    return sorted((data / table / platform / "games").glob("*.log"), key=lambda path: path.stat().st_size)


def record_long_game(table: str) -> None:
    dice = random.Random(0)
    with Table(table, stored=True) as game:
        game.start()
        switches = [name[2:] for name in game.cabinet.switches.named("playfield")]
        while game.time < LONG_GAME_S:
            game.hit(dice.choice(switches), gap=0.4)


def command_seconds(log: Path) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "liftoff", "replay", log], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main(data: Path) -> None:
    figures: dict[str, object] = {}
    for name, folder in tables().items():
        with Headless(folder, platform="desktop", stored=True) as table:
            for seed in range(GAMES):
                play_game(table, seed)
        recorded = logs(data, name, "desktop")
        results = [replay(path) for path in recorded]
        record_long_game(name)
        figures |= {
            f"{name}_same_scores": f"{sum(result.scores == result.recorded for result in results)} of {len(results)}",
            f"{name}_median_log_kb": recorded[GAMES // 2].stat().st_size / 1000,
            f"{name}_median_log_s": command_seconds(recorded[GAMES // 2]),
            f"{name}_three_hour_log_s": command_seconds(logs(data, name, "virtual")[0]),
        }
    report(figures)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LIFTOFF_DATA"] = scratch
        main(Path(scratch))
