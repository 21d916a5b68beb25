"""Plays 1,000 games of each table, each in one process, and measures what has grown since the warm-up."""

import gc
import os
import random
import tempfile
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import psutil

from benchmarks.report import report
from liftoff.headless import LISTENERS
from liftoff.testing import Table
from tools.rigs.cabinet import TABLES


def play_game(table: Table, dice: random.Random, hits_per_ball: int) -> None:
    playfield = [name[2:] for name in table.cabinet.switches.named("playfield")]
    table.set(credits=0)
    table.start(dice.choice((1, 1, 2)))
    while table.cabinet.state == "play":
        table.hit("sling_left", *dice.choices(playfield, k=dice.randrange(hits_per_ball)), gap=0.15)
        table.wait_until(lambda: not any(map(table.closed, table.cabinet.kickers)), step=0.5)
        if dice.random() < 0.1:
            table.tilt()
        table.end_ball()
    table.wait_until(lambda: table.cabinet.state == "attract", step=1)
    table.pulses.clear()
    written = threading.Event()  # simulated games outrun the disk, and the backlog would look like growth
    table.cabinet.storage.in_background(written.set)
    written.wait()


def census(table: Table) -> dict[str, float]:
    table.wait(1)
    gc.collect()
    machine = table.machine
    return {
        "memory_mb": psutil.Process().memory_info().rss / 1e6,
        "objects": len(gc.get_objects()),
        "event_handlers": sum(map(len, machine.events.registered_handlers.values())),
        "switch_handlers": sum(len(a) + len(b) for a, b in machine.switch_controller.registered_switches.values()),
        "timers": sum(not handle.cancelled() for handle in table.loop._scheduled),
        "show_records": sum(len(player.instances) for player in machine.show_controller.show_players.values()),
        "lamp_layers": sum(len(light.stack) for light in machine.lights.values()),
    }


def run(name: str, games: int, warm_up: int, hits_per_ball: int = 60) -> dict[str, float]:
    """The growth of each count over `games` games."""
    dice = random.Random(0)
    with Table(name, listeners=LISTENERS, stored=True) as table:
        for _ in range(warm_up):
            play_game(table, dice, hits_per_ball)
        before = census(table)
        for _ in range(games):
            play_game(table, dice, hits_per_ball)
        return {count: value - before[count] for count, value in census(table).items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LIFTOFF_DATA"] = folder
        with ProcessPoolExecutor(len(TABLES)) as pool:
            growth = dict(zip(TABLES, pool.map(partial(run, games=900, warm_up=100), TABLES), strict=True))
    report({f"{name}_{count}_growth": value for name in TABLES for count, value in growth[name].items()})
