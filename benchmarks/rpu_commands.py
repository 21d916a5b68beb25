"""A whole game of each table on every board revision, through both real commands and on the wall clock."""

from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import report
from mpf_platforms.rpu.build import REVISIONS
from tools.rigs.rpu.games import TABLES
from tools.rigs.rpu.real_commands import play_through
from tools.x_server import x_server


def main() -> None:
    scores = {}
    with x_server(1280, 720) as display:
        for command, table, revision in product(("liftoff", "mpf"), TABLES, REVISIONS):
            with TemporaryDirectory() as folder:
                score = play_through(command, table, revision, Path(folder), display)
            scores[f"{command}_{table}_rev{revision}"] = score
    report({"games_finished": len(scores), **scores})


if __name__ == "__main__":
    main()
