"""The playfield multiplier."""

from typing import Any

from liftoff.cabinet.rules import Rules
from liftoff.cabinet.tuning import Goal, Tuning


class MultiplierTuning(Tuning):
    limit: Goal


class Multiplier(Rules):
    tuning: MultiplierTuning

    def mode_init(self) -> None:
        self.listen("player_quests_running", self._update)
        self.listen("player_pop_boost", self._update)

    def ball_over(self) -> None:
        self.player.multiplier = 1

    def _update(self, **kwargs: Any) -> None:
        multiplier = min(self.tuning.limit, 1 + self.player.quests_running + self.player.pop_boost)
        if multiplier != self.player.multiplier:
            self.player.multiplier = multiplier
            self.post("multiplier_changed", multiplier=multiplier)
