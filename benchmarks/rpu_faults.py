"""100,000 damaged frames, then each mishap on each board revision at random points of a pulse."""

import logging
import os
import random
import statistics
import sys
from tempfile import TemporaryDirectory

from benchmarks.report import report
from mpf_platforms.rpu.build import REVISIONS
from tools.rigs.rpu.games import TABLES
from tools.rigs.rpu.mishaps import MISHAPS, suffer
from tools.rigs.rpu.noise import noisy_run
from tools.rigs.rpu.resets import reset_in_pulses

DAMAGED_FRAMES = 100_000
TRIALS = 5
RESETS = 100  # on each table, for each revision


def main() -> None:
    logging.disable(logging.WARNING)
    figures = noisy_run(DAMAGED_FRAMES, seed=1979)
    failed = figures["stray_or_doubled_pulses"] or figures["lost_closures"] or figures["invented_closures"]
    failed = failed or not figures["ends_agree"]
    rng = random.Random(1980)
    for mishap in MISHAPS:
        runs = [suffer(mishap, rng.uniform(0, 0.09), revision=rev) for rev in REVISIONS for _ in range(TRIALS)]
        figures[f"{mishap}_all_off_max_ms"] = max(ms for ms, _ in runs)
        figures[f"{mishap}_pulse_max_ms"] = max(pulse.ms for _, pulses in runs for pulse in pulses)
        failed = failed or any(ms > 250 or len(pulses) != 1 for ms, pulses in runs)
    for rev in REVISIONS:
        delays = []
        for table in TABLES:
            with TemporaryDirectory() as os.environ["LIFTOFF_DATA"]:
                delays += reset_in_pulses(table, RESETS, seed=rev, revision=rev)
        figures[f"rev{rev}_reset_in_a_game_coil_off_mean_ms"] = statistics.mean(delays)
        figures[f"rev{rev}_reset_in_a_game_coil_off_max_ms"] = max(delays)
        failed = failed or max(delays) > 500
    report(figures)
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
