"""The player's rank."""

from typing import Any

from liftoff.cabinet.rules import Rules

HIGHEST = 9  # it is shown as one digit


class Rank(Rules):
    def mode_init(self) -> None:
        self.listen("planet_reached", self._promote)
        self.listen("sun_mission_ended", self._promote)
        self.listen("tour_restarted", self._reset)

    def _promote(self, **kwargs: Any) -> None:
        if self.player.rank < HIGHEST:
            self.player.rank += 1
            if self.player.rank == self.settings.sun_rank:
                self.player.sun_earned = 1
            self.post("rank_rose", rank=self.player.rank)

    def _reset(self, **kwargs: Any) -> None:
        self.player.rank = 0
        self.post("rank_reset")
