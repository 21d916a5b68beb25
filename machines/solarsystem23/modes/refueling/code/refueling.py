"""The quest of the spinner."""

from liftoff.cabinet.rules import Hit, on_hit
from machines.solarsystem23.modes.side_quests.code.quest import Quest


class Refueling(Quest):
    @on_hit("spinner")
    def _count(self, hit: Hit) -> None:
        if self.player.phase == "normal":
            self.advance_to(self.progress + 1)
