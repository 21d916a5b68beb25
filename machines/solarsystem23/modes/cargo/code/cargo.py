"""The quest of the drop bank."""

from typing import Any

from machines.solarsystem23.modes.side_quests.code.quest import Quest


class Cargo(Quest):
    def mode_init(self) -> None:
        self.listen("bank_completed", self._count)

    def _count(self, phase: str, **kwargs: Any) -> None:
        if phase == "normal":
            self.post("cargo_bank_counted", banks=min(self.progress + 1, self.tuning.goal))
            self.advance_to(self.progress + 1)
