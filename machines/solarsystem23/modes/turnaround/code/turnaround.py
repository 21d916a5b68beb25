"""The Turnaround's ball save."""

from typing import Any

from machines.solarsystem23.modes.common import SolarRules


class Turnaround(SolarRules):
    def mode_init(self) -> None:
        self.listen("kicker_fired", self._save_ball)

    def _save_ball(self, kicker: str, **kwargs: Any) -> None:
        if kicker == "turnaround":
            self.cabinet.save.until(self.settings.turnaround_save * 1000)
