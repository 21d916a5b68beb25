"""The quest of the star standups."""

from liftoff.cabinet.rules import Hit, on_hit
from machines.solarsystem23.modes.side_quests.code.quest import Quest


class Pirate(Quest):
    def mode_init(self) -> None:
        self._standups_hit: set[str] = set()
        if self.tuning.goal > (standups := len(self.cabinet.switches.named("standup"))):
            raise self.mistake(f"goal: the table has only {standups} standups")

    def ball_over(self) -> None:
        self.restart()

    def restart(self) -> None:
        super().restart()
        self._standups_hit.clear()

    @on_hit("standup")
    def _count(self, hit: Hit) -> None:
        if self.player.phase == "normal" and self.state != "running":
            self._standups_hit.add(hit.switch)
            self.advance_to(len(self._standups_hit))
