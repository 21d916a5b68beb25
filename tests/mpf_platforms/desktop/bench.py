"""A desktop table with no MPF behind it, powered up as it is during a game."""

import math
from functools import cache

from liftoff.paths import table_folder
from mpf_platforms.desktop.layout import read_layout
from mpf_platforms.desktop.motion import SLICE_MS
from mpf_platforms.desktop.table import Table
from tools.monitor_layouts import machine_config

TABLES = GALAXY, SUPERSONIC = "solarsystem23", "supersonic2022"


@cache
def config_of(name):
    return machine_config(table_folder(name))


@cache
def layout_of(name):
    return read_layout(config_of(name))


class Bench(Table):
    def __init__(self, name, seed=1):
        layout = layout_of(name)
        super().__init__(layout, seed)
        self.set_output(layout.flipper_relay, True)
        self.autofire = {part.switch: (part.coil, 33) for part in (*layout.pops, *layout.slings)}
        self.changes.clear()

    def throw(self, at, velocity=(0, 0)):
        self.pick_up()
        self.changes.clear()
        self.world.put(at, velocity)

    def run(self, seconds, until=lambda: False):
        """Whether the condition came true."""
        for _ in range(round(seconds * 1000 / SLICE_MS)):
            self.advance()
            if until():
                return True
        return False

    def plunge(self, pull):
        self.pick_up()
        self.serve()
        self.run(0.5)
        self.changes.clear()
        self.control("plunger", True)
        self.run(pull)
        self.control("plunger", False)

    def cradle(self, side):
        """Roll the ball down the return lane on to a raised flipper."""
        x, y = self.layout.flippers[side == "right"].at
        self.control(side, True)
        self.throw((x + (1.2 if side == "right" else -1.2), y - 1.7))
        self.run(2.5)

    @property
    def closures(self):
        return [switch for switch, closed in self.changes if closed]

    @property
    def ball(self):
        return self.world.x, self.world.y

    @property
    def speed(self):
        return math.hypot(self.world.vx, self.world.vy)
