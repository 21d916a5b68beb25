"""How long the rules take over a switch, with every mode stacked and the lamps, displays and sound listening."""

import importlib
import random
import time

from benchmarks.report import percentile, report
from liftoff.headless import LISTENERS
from liftoff.testing import Table
from tools.rigs.cabinet import TABLES

ROUNDS, HITS = 20, 100


def stacked(name: str) -> Table:
    table = Table(name, listeners=LISTENERS).__enter__()
    table.start()
    importlib.import_module(f"tools.rigs.{name}.stacked").stack_modes(table)
    return table


def switch_times(name: str) -> list[float]:
    """From the platform's report of a closure until MPF is idle again."""
    times = []
    for seed in range(ROUNDS):
        table, dice = stacked(name), random.Random(seed)
        switches = [switch[2:] for switch in table.cabinet.switches.named("playfield")]
        for _ in range(HITS):
            switch = dice.choice([switch for switch in switches if not table.closed(switch)])
            began = time.perf_counter()
            table.switch(switch, True)
            times.append((time.perf_counter() - began) * 1000)
            table.wait(0.03)
            if not table.stays_closed(switch):
                table.switch(switch, False)
            table.wait(0.07)
        table.__exit__()
    return times


def spinner(name: str, seconds: int = 10) -> tuple[int, float]:
    """Closures lost at 60 a second, and the share of one core that everything then takes."""
    table = stacked(name)
    hits = table.facts("hit_spinner")
    began = time.process_time()
    for _ in range(60 * seconds):
        table.switch("spinner", True, 1 / 120)
        table.switch("spinner", False, 1 / 120)
    load = (time.process_time() - began) / seconds
    table.__exit__()
    return 60 * seconds - len(hits), load


def main() -> None:
    figures: dict[str, object] = {}
    for name in TABLES:
        times = switch_times(name)
        lost, load = spinner(name)
        figures |= {
            f"{name}_switch_median_ms": percentile(times, 0.5),
            f"{name}_switch_p99_ms": percentile(times, 0.99),
            f"{name}_spins_lost": lost,
            f"{name}_spinner_cpu_percent": 100 * load,
        }
    report(figures)


if __name__ == "__main__":
    main()
