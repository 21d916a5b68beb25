"""The stock devices that draw at random, drawing from the game's dice so that a replay draws the same."""

from typing import Any

from mpf.config_players.random_event_player import RandomEventPlayer as StockRandomEventPlayer
from mpf.devices.achievement_group import AchievementGroup as StockAchievementGroup
from mpf.devices.logic_blocks import Accrual as StockAccrual


class Accrual(StockAccrual):
    def event_advance_random(self, **kwargs: Any) -> None:
        with self.machine.timeline.dice_lent():
            super().event_advance_random(**kwargs)


class AchievementGroup(StockAchievementGroup):
    def select_random_achievement(self) -> None:
        with self.machine.timeline.dice_lent():
            super().select_random_achievement()


class RandomEventPlayer(StockRandomEventPlayer):
    def __init__(self, machine: Any) -> None:
        super().__init__(machine)
        # What earlier games drew must not bear on this one.
        machine.events.add_handler("game_will_start", lambda **kwargs: self._machine_wide_dict.clear())

    def play(self, *args: Any, **kwargs: Any) -> None:
        with self.machine.timeline.dice_lent():
            super().play(*args, **kwargs)
