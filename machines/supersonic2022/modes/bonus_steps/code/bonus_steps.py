"""Building the end-of-ball bonus."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Goal, Tuning
from machines.supersonic2022.modes.common import check_tag


class BonusStepsTuning(Tuning):
    steps: dict[str, Count]
    multipliers: list[Goal]


class BonusSteps(Rules):
    tuning: BonusStepsTuning

    def mode_init(self) -> None:
        for tag in self.tuning.steps:
            check_tag(self, tag)

    def ball_begins(self) -> None:
        self.player.bonus_multiplier = 1
        self._multipliers = iter(self.tuning.multipliers)

    @on_hit("playfield")
    def _step(self, hit: Hit) -> None:
        for tag in hit.tags:
            if tag in self.tuning.steps:
                self.cabinet.bonus.add(self.tuning.steps[tag])

    @on_hit("saucer")
    def _multiply(self, hit: Hit) -> None:
        self.player.bonus_multiplier = next(self._multipliers, self.player.bonus_multiplier)
