"""SU-93: which captain flies each player."""

import random
from typing import Any

from liftoff.cabinet.tuning import Count, Goal, TunedMode, Tuning


class CaptainsTuning(Tuning):
    captains: Goal
    step_per_game: Count


class Captains(TunedMode):
    tuning: CaptainsTuning
    presents = "sound"

    def mode_start(self, **kwargs: Any) -> None:
        self._first = random.Random().randrange(self.tuning.captains)  # not the game's dice
        self.add_mode_event_handler("game_start", self._rotate)
        self.add_mode_event_handler("ball_began", self._assign)

    def _rotate(self, **kwargs: Any) -> None:
        self._first += self.tuning.step_per_game

    def _assign(self, number: int, **kwargs: Any) -> None:
        self.machine.variables["captain"] = (self._first + number - 1) % self.tuning.captains + 1
