"""The drop bank's extra ball and special."""

from typing import Any

from liftoff.cabinet.rules import Rules
from liftoff.cabinet.tuning import Goal, Tuning


class BankAwardsTuning(Tuning):
    extra_ball_at: Goal
    special_at: Goal


class BankAwards(Rules):
    tuning: BankAwardsTuning

    def mode_init(self) -> None:
        self._awards = {
            "bank_extra_ball": (self.tuning.extra_ball_at, self.cabinet.awards.extra_ball),
            "bank_special": (self.tuning.special_at, self.cabinet.awards.special),
        }
        self.listen("bank_completed", self._count)

    def ball_begins(self) -> None:
        self._count(banks=0)

    def ball_over(self) -> None:
        for name in self._awards:
            self.player[f"{name}_lit"] = 0

    def _count(self, banks: int, **kwargs: Any) -> None:
        player = self.player
        for name, (goal, award) in self._awards.items():
            if player[f"{name}_won"]:
                continue
            player[f"{name}_lit"] = int(banks == goal - 1)
            if banks == goal:
                player[f"{name}_won"] = 1
                award(player.multiplier, big=True)
