"""The timed playfield multiplier."""

from liftoff.cabinet.rules import Rules
from liftoff.cabinet.tuning import Duration, Goal, Tuning


class MultiplierTuning(Tuning):
    limit: Goal
    adds: Duration


class Multiplier(Rules):
    tuning: MultiplierTuning

    def mode_init(self) -> None:
        self._clock = self.countdown("multiplier", self._expire)

    def step_up(self) -> None:
        self._clock.extend(self.tuning.adds)
        if self.player.multiplier < self.tuning.limit:
            self.player.multiplier += 1
            self.post("multiplier_raised", multiplier=self.player.multiplier)

    def ball_over(self) -> None:
        self._expire()

    def _expire(self) -> None:
        self.player.multiplier = 1
