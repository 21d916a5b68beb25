"""The saucer's value lamps."""

from typing import Any

from liftoff.cabinet.indicator import Indicator
from machines.solarsystem23.modes.common import THROUGH_DARKNESS

LAMPS = dict(enumerate(("l_saucer_2000", "l_saucer_4000", "l_saucer_6000", "l_saucer_8000", "l_saucer_10000"), 1))
PAID_SHOWS_MS = 3000
HURRY_SECONDS = 5


class SaucerLamps(Indicator):
    watches = ("phase", "saucer_lamp", "saucer_seconds", "skill_saucer_lamp", "quest_window_seconds")

    def mode_start(self, **kwargs: Any) -> None:
        self._paid = 0
        super().mode_start()
        self.add_mode_event_handler("saucer_paid", self._show_paid)
        self.add_mode_event_handler("skill_shot_made{shot == 'saucer'}", self._show_skill_shot)

    def draw(self, **kwargs: Any) -> None:
        player = self.player
        calling = player.phase == "sun_window" or player.quest_window_seconds
        self.play("calling", "saucer_calling" if calling else None, priority=THROUGH_DARKNESS)
        if player.phase == "skill_shot":
            self._show(player.skill_saucer_lamp, 300 if player.skill_saucer_lamp == 1 else 0, THROUGH_DARKNESS)
        elif self._paid:
            self._show(self._paid, 100)
        elif player.saucer_seconds:
            self._show(player.saucer_lamp, 500 if player.saucer_seconds > HURRY_SECONDS else 100)
        else:
            self._show(player.saucer_lamp, 0)

    def _show(self, number: int, flash_ms: int, layer: int = 0) -> None:
        lamp = LAMPS.get(number)  # none until the player's first ball has begun
        self.light([lamp] if lamp and not flash_ms else [], layer)
        self.flash(lamp if flash_ms else None, flash_ms or 1, layer)

    def _show_skill_shot(self, **kwargs: Any) -> None:
        self._show_paid(self.player.skill_saucer_lamp)

    def _show_paid(self, lamp: int, **kwargs: Any) -> None:
        self._paid = lamp
        self.draw()
        if lamp:
            self.delay.reset(PAID_SHOWS_MS, self._show_paid, "paid", lamp=0)
