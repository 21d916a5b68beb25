"""The end-of-ball bonus: the player variables `bonus` (units) and `bonus_multiplier`."""

from collections.abc import Callable

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.money.awards import Awards

PAUSE_AFTER_MS = 1000
SHORTEST_WAIT_MS = 10


class Bonus(Part):
    awards: Awards

    def add(self, units: int) -> None:
        self.player.bonus = min(self.options.bonus.limit, self.player.bonus + units)

    def count(self, done: Callable[[], None]) -> None:
        self._done = done
        if not self.variables["tilted"]:
            self.post("bonus_started", units=self.player.bonus, multiplier=self.player.bonus_multiplier)
        self._wait()

    def _wait(self) -> None:
        options = self.options.bonus
        if self.variables["tilted"]:
            self.player.bonus = 0
        if self.player.bonus:
            wait = max(SHORTEST_WAIT_MS, options.wait - options.hurry * self.player.bonus)
            self.timers.start("bonus", wait, self._pay)
        else:
            self.post("bonus_counted", tilted=self.variables["tilted"])
            self.timers.start("bonus", PAUSE_AFTER_MS, self._done)

    def _pay(self) -> None:
        if not self.variables["tilted"]:
            points = self.options.bonus.unit_points * self.player.bonus_multiplier
            self.player.bonus -= 1
            self.awards.score(points, "bonus")
            self.post("bonus_unit_paid", points=points, units_left=self.player.bonus)
        self._wait()
