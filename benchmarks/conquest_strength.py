"""How often `strong` wins under Classic, on seeds that played no part in tuning it.

Release 0.1's `strong` is taken from git, so this needs a clone with its history.
"""

import importlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from benchmarks.report import report
from solar_conquest.engine import Level
from solar_conquest.match import play_match

GAMES = 2000
FIRST_SEED = 1_000_000
RELEASED, PACKAGE = "a21e0ee", "solar_conquest/players/strong"


def released_strong(folder: Path) -> type:
    def git(*words: str) -> str:
        return subprocess.check_output(["git", *words], cwd=Path(__file__).parents[1], encoding="utf-8")

    (folder / "released").mkdir()
    for path in git("ls-tree", "--name-only", RELEASED, f"{PACKAGE}/").split():
        source = git("show", f"{RELEASED}:{path}").replace(PACKAGE.replace("/", "."), "released")
        (folder / "released" / Path(path).name).write_text(source, encoding="utf-8")
    sys.path.append(str(folder))
    return importlib.import_module("released").Strong


def against(rivals: int, name: str) -> dict[str, object]:
    levels: list[Level] = ["strong"]
    levels += ["steady"] * rivals
    began, strong = time.monotonic(), play_match(levels, GAMES, FIRST_SEED).players[0]
    return {
        f"wins against {name}, %": 100 * strong.win_rate,
        f"95% interval against {name}": [round(100 * end, 1) for end in strong.interval],
        f"seconds against {name}": time.monotonic() - began,
    }


def main() -> None:
    figures = against(3, "3 steady") | against(1, "1 steady")
    with (
        tempfile.TemporaryDirectory() as name,
        patch("solar_conquest.players.table.Steady", released_strong(Path(name))),
    ):
        figures |= against(1, "release 0.1's strong")  # which sits in steady's seat
    report({"games a match": GAMES} | figures)


if __name__ == "__main__":
    main()
