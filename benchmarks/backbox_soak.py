"""Plays 100 games of each table with the media controller drawing them, and measures what has grown since the warm-up.

Both run in one process, on the table's simulated clock. `TABLE GAMES WARM_UP` runs one table, and prints JSON.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

from benchmarks.report import report
from benchmarks.soak import census, play_game
from liftoff.backbox.feed import COMMAND, CONNECTED
from liftoff.headless import LISTENERS
from liftoff.launcher.launch import Launch
from liftoff.paths import table_folder
from liftoff.screen import prepare_kivy
from liftoff.testing import Table
from tools.rigs.cabinet import TABLES

FRAME_S = 1.0  # of the table's time


def soak(name: str, games: int, warm_up: int) -> dict[str, float]:
    prepare_kivy()
    from kivy.clock import Clock
    from kivy.graphics.context import get_context
    from kivy.graphics.opengl import glFinish
    from mpf.core.bcp.bcp_socket_client import encode_command_string
    from mpfmc.core.mc import MpfMc

    growth: dict[str, float] = {}

    def play(table: Table) -> Iterator[None]:
        """Yields to Kivy after each game."""
        monitor, dice, link = mc.monitor, random.Random(0), mc.bcp_processor

        def send(arguments: dict[str, Any]) -> None:
            link.receive_bcp_message(encode_command_string(COMMAND, **arguments))

        def frame() -> None:
            link._get_from_queue(0)
            monitor.refresh(FRAME_S)
            get_context().gl_dealloc()  # as Kivy and the driver do after each real frame
            glFinish()

        def count() -> dict[str, float]:
            handlers = sum(map(len, mc.events.registered_handlers.values()))
            return census(table) | {"mc_event_handlers": handlers, "mc_timers": len(Clock.get_events())}

        table.machine.events.post(CONNECTED, send=send)
        table.machine.clock.schedule_interval(frame, FRAME_S)
        for game in range(warm_up + games):
            if game == warm_up:
                before = count()
            play_game(table, dice, hits_per_ball=40)
            yield
            yield
        growth.update({what: value - before[what] for what, value in count().items()})
        mc.stop()

    with Table(name, listeners=LISTENERS) as table:
        launch = Launch(table_folder(name), bcp=False, no_sound=True)
        mc = MpfMc(options=launch.options(), config=launch.load("load_mc_config"))
        steps = play(table)
        mc.events.add_handler("init_done", lambda **kwargs: Clock.schedule_interval(step, 0))

        def step(dt: float) -> None:
            next(steps, None)

        try:
            mc.run()
        finally:
            mc.thread_stopper.set()
    return growth


def run(name: str, games: int, warm_up: int) -> dict[str, float]:
    """Kivy has one window to a process."""
    command = ["xvfb-run", "-a", sys.executable, "-m", "benchmarks.backbox_soak", name, str(games), str(warm_up)]
    with tempfile.TemporaryDirectory() as folder:
        ran = subprocess.run(command, env=os.environ | {"LIFTOFF_DATA": folder}, capture_output=True, text=True)
    if ran.returncode:
        raise RuntimeError(ran.stdout + ran.stderr)
    return json.loads(ran.stdout.splitlines()[-1])


if __name__ == "__main__":
    if len(sys.argv) == 4:
        print(json.dumps(soak(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))))
    else:
        growth = {name: run(name, games=100, warm_up=20) for name in TABLES}
        report({f"{name}_{count}_growth": value for name in TABLES for count, value in growth[name].items()})
