"""The quest of the lane letters."""

from typing import Any

from pydantic import Field

from liftoff.cabinet.rules import Hit, on_hit
from liftoff.cabinet.tuning import Count, Points
from machines.solarsystem23.modes.letters.code.letters import LETTERS, NO_LETTERS, held, letter_of
from machines.solarsystem23.modes.side_quests.code.quest import Quest, QuestTuning


class PassengersTuning(QuestTuning):
    goal: int = Field(ge=1, le=len(LETTERS))
    points: Points
    bonus: Count


class Passengers(Quest):
    tuning: PassengersTuning

    def mode_init(self) -> None:
        self.listen("player_lane_letters", self._count)

    def restart(self) -> None:
        super().restart()
        self.player.lane_letters = NO_LETTERS

    @on_hit("letter")
    def _board(self, hit: Hit) -> None:
        if self.state == "running":
            hit.claimed = True
            self.score(self.tuning.points * hit.multiplier, self.name, big=True)
            self.cabinet.bonus.add(self.tuning.bonus)
            self.post("passenger_boarded", letter=letter_of(hit))

    def _count(self, **kwargs: Any) -> None:
        self.advance_to(len(held(self.player.lane_letters)))
