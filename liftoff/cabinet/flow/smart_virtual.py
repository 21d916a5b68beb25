"""What MPF's `smart_virtual` platform and its test cases expect: a trough, coils that move things, and no coins."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.flow.games import Games

MOVES_AFTER_MS = 20


class Trough:
    """The outhole, with as much of a ball device as `fill_troughs` and `drain_all_balls` look at."""

    name, tags, capacity, state = "outhole", ("trough", "drain", "home"), 1, "idle"

    def __init__(self, switch: Any) -> None:
        self._switch = switch
        self.ball_count_handler = SimpleNamespace(counter=SimpleNamespace(config={"ball_switches": [switch]}))

    @property
    def balls(self) -> int:
        return int(self._switch.state)

    available_balls = balls

    def is_playfield(self) -> bool:
        return False


class SmartVirtual(Part):
    games: Games
    moved_by: Callable[[str, int], dict[str, bool]]

    def setup(self) -> None:
        if not self.variables.is_machine_var("free_play"):
            self.variables["free_play"] = 1
        for coil in self.machine.coils.values():
            coil.hw_driver.action = SimpleNamespace(pulse=partial(self._pulsed, coil.name), disable=lambda driver: None)
        self.machine.events.add_handler("init_done", self._add_trough)  # once MPF has set up its own ball devices
        self.machine.events.add_handler("ball_will_end", self._ball_will_end)

    def _add_trough(self, **kwargs: Any) -> None:
        self.machine.ball_devices["outhole"] = Trough(self.machine.switches["s_outhole"])
        self.machine.ball_devices._tag_cache.clear()

    def _ball_will_end(self, **kwargs: Any) -> None:
        if self.machine.game.ending and self.cabinet.state == "play":  # `stop_game` allows no time for the match
            self.games.abandon("attract")

    def _pulsed(self, coil: str, driver: Any, ms: int) -> None:
        for name, closed in self.moved_by(coil, ms).items():
            self.timers.start(name, MOVES_AFTER_MS, partial(self._set, name, closed))

    def _set(self, name: str, closed: bool) -> None:
        if self.machine.switches[name].state != closed:
            self.machine.switch_controller.process_switch(name, closed, logical=True)
