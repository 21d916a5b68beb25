"""The Turnaround's ball save."""

from typing import Any

from liftoff.cabinet.rules import Rules


class Turnaround(Rules):
    def mode_init(self) -> None:
        self.listen("kicker_fired", self._save_ball)

    def _save_ball(self, kicker: str, **kwargs: Any) -> None:
        if kicker == "turnaround" and not self.cabinet.kickers[kicker].faulty:  # or the ball would never end
            self.cabinet.save.until(self.settings.turnaround_save * 1000)
