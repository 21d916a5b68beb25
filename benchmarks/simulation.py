"""The simulator's speed, and whether its games are sound. `--full` plays 500 games a table at each skill."""

import contextlib
import sys

from benchmarks.report import report
from liftoff.paths import tables
from liftoff.simulation.run import Plan, Simulator
from liftoff.simulation.summary import summarise

GAMES = {"novice": 40, "regular": 40, "expert": 4}
FULL = 500


def main() -> None:
    figures: dict[str, object] = {}
    for table, folder in tables().items():
        for skill, games in GAMES.items():
            plan = Plan(folder, FULL if "--full" in sys.argv else games, seed=2022, skill=skill)
            with contextlib.closing(Simulator(plan)) as simulator:
                summary = summarise(simulator, list(simulator.play_all()))
            found = {
                "games": summary["games"],
                "times real time a core": summary["speed"],
                "stuck games and escaped balls": summary["stuck"] + summary["escapes"],
                "median ball, s": summary["ball_seconds"]["median"],
                "switches never hit": sum(not hits for hits in summary["hits_per_game"].values()),
                "features reached": f"{sum(map(bool, summary['reached'].values()))} of {len(summary['reached'])}",
            }
            figures |= {f"{table}, {skill}: {name}": value for name, value in found.items()}
    report(figures)


if __name__ == "__main__":
    main()
