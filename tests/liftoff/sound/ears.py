"""A table whose sound output is written down, and cards to put in it."""

from dataclasses import dataclass

import numpy as np
import soundfile

from liftoff.paths import data_folder
from liftoff.testing import Table


@dataclass
class Order:
    time: float
    what: str  # a role for a sound that starts; otherwise stop, fade or stop_all
    number: int | None = None
    db: float | None = None
    loop: bool = False
    ms: int | None = None


class Ears(Table):
    def __init__(self, table, listeners=(), **options):
        super().__init__(table, listeners=("sound", *listeners), **options)
        self.orders = []

    def __enter__(self):
        super().__enter__()
        self.sound = self.machine.modes["sound"]
        self.sound.dice.seed(1)
        self.sound.desk.output = self
        return self

    def play(self, role, sound, gain_db, loop=False):
        self.orders.append(Order(self.time, role, sound.number, gain_db, loop))

    def stop(self, role, sound):
        self.orders.append(Order(self.time, "stop", sound.number))

    def fade_music(self, sound, gain_db, ms):
        self.orders.append(Order(self.time, "fade", sound.number, gain_db, ms=ms))

    def stop_all(self):
        self.orders.append(Order(self.time, "stop_all"))

    def take(self, *kinds):
        """The orders of these kinds since the last call."""
        orders, self.orders = self.orders, []
        return [order for order in orders if order.what in kinds]

    def heard(self, *kinds):
        """Their numbers, with None for stop_all."""
        return [order.number for order in self.take(*kinds or ("effects",))]

    def effects_of(self, *switches, **options):
        self.take()
        self.hit(*switches, **options)
        return self.heard()

    def tell(self, fact, **arguments):
        self.machine.events.post(fact, **arguments)
        self.wait(1e-3)

    def hush(self):
        """Let every prompt finish."""
        self.wait(12)
        self.take()

    def go_to_page(self, name):
        while self.variables["self_test_page"] != name or self.cabinet.state != "self_test":
            self.hit("self_test", gap=0.3)
        self.take()


def tone(seconds, hertz=440, rate=44100, level=0.3):
    return level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def make_card(table, seconds_by_number):
    folder = data_folder() / table / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for number, seconds in seconds_by_number.items():
        soundfile.write(folder / f"{number:03}_Mine.wav", tone(seconds, rate=8000), 8000)
    return folder
