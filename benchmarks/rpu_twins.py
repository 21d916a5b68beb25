"""The same switches on the desktop platform and the simulated MPU: do they show and fire the same, over time?"""

import logging
import os
import sys
from itertools import product
from tempfile import TemporaryDirectory

from benchmarks.report import report
from mpf_platforms.rpu.build import REVISIONS
from tools.rigs.rpu.games import TABLES
from tools.rigs.rpu.twins import differences, films


def main() -> None:
    logging.disable(logging.WARNING)
    found, compared = [], 0
    for seed, (table, revision) in enumerate(product(TABLES, REVISIONS), start=2):
        with TemporaryDirectory() as os.environ["LIFTOFF_DATA"]:
            lines, count = differences(*films(table, seed, attract_seconds=60, hits_a_ball=80, revision=revision))
        found += [f"{table}, rev {revision}: {line}" for line in lines]
        compared += count
    report({"readings_compared": compared, "differences": len(found)})
    sys.exit("\n".join(found[:40]) or None)


if __name__ == "__main__":
    main()
