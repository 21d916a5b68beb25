"""A whole game of each table on every board revision, bus clock and mains frequency. Prints the final scores."""

import logging
import os
from itertools import product
from tempfile import TemporaryDirectory

from benchmarks.report import report
from liftoff.mpf_ext.patches.config_cache import use_private_cache
from mpf_platforms.rpu.build import REVISIONS
from tools.rigs.rpu.games import TABLES, play_game


def main() -> None:
    logging.disable(logging.WARNING)
    use_private_cache()
    scores = {}
    for table, revision, khz, hz in product(TABLES, REVISIONS, (500, 853), (50, 60)):
        with TemporaryDirectory() as os.environ["LIFTOFF_DATA"]:
            score = play_game(table, revision=revision, clock_hz=khz * 1000, mains_hz=hz)
        scores[f"{table}_rev{revision}_{khz}khz_{hz}hz"] = score
    report({"games_finished": len(scores), **scores})


if __name__ == "__main__":
    main()
