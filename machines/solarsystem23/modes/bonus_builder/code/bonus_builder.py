"""The centre rollover and the bonus multiplier."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Goal, Tuning


class BonusBuilderTuning(Tuning):
    centre_rollover_bonus: Count
    multiplier_limit: Goal


class BonusBuilder(Rules):
    tuning: BonusBuilderTuning

    def mode_init(self) -> None:
        for fact in ("quests_ended", "planet_reached", "sun_mission_ended"):
            self.listen(fact, self._raise_multiplier)

    @on_hit("centre_rollover")
    def _add(self, hit: Hit) -> None:
        self.cabinet.bonus.add(self.tuning.centre_rollover_bonus)

    def _raise_multiplier(self, count: int = 1, **kwargs: Any) -> None:
        multiplier = min(self.tuning.multiplier_limit, self.player.bonus_multiplier + count)
        if multiplier != self.player.bonus_multiplier:
            self.player.bonus_multiplier = multiplier
            self.post("bonus_multiplier_rose", multiplier=multiplier)
