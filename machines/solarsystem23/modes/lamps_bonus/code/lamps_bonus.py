"""The bonus lamps."""

from typing import Any

from liftoff.cabinet.indicator import Indicator

THROUGH_DARKNESS = 300  # added to the mode's priority, for the skill shot
UNITS = (40, 30, 20, 10, 8, 6, 4, 2)
MULTIPLIERS = ((), (), (2,), (3,), (4,), (5,), (4, 2), (5, 2), (5, 3), (5, 4))


def bonus_lamps(units: int, among: tuple[int, ...] = UNITS) -> list[str]:
    lamps = []
    for value in among:
        if value <= units:
            lamps.append(f"l_bonus_{value}")
            units -= value
    return lamps


class BonusLamps(Indicator):
    watches = ("bonus", "bonus_multiplier", "skill_shot", "skill_turnaround")

    def draw(self, **kwargs: Any) -> None:
        player = self.player
        if player.skill_shot:
            others = tuple(value for value in UNITS if value != 10)
            self.light(["l_bonus_10", *bonus_lamps(player.skill_turnaround // 1000 - 10, others)], THROUGH_DARKNESS)
        else:
            factors = MULTIPLIERS[min(player.bonus_multiplier, len(MULTIPLIERS) - 1)]
            self.light([*bonus_lamps(player.bonus), *(f"l_bonus_{factor}x" for factor in factors)])
        self.flash("l_bonus_2" if player.bonus == 1 and not player.skill_shot else None, 200)
