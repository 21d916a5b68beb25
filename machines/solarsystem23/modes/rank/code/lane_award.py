"""The base of the two awards that a rank lights."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules
from machines.solarsystem23.modes.common import SIDES, across, side_of


class LaneAward(Rules):
    """Lit on one of a pair of lanes, at the rank in the setting `<mode>_rank`. The variable `<mode>_lit` says which."""

    def mode_init(self) -> None:
        self._lit = f"{self.name}_lit"
        self.listen("rank_rose", self._light)

    def move(self) -> None:
        self.player[self._lit] = across(self.player[self._lit])

    def collect(self, hit: Hit) -> bool:
        """Put the lamp out if this is the lit lane, and say whether it was."""
        lit = self.player[self._lit] == side_of(hit.switch)
        if lit:
            self.player[self._lit] = ""
        return lit

    def _light(self, rank: int, **kwargs: Any) -> None:
        if rank == self.settings.get_setting_value(f"{self.name}_rank"):
            self.player[self._lit] = self.random.choice(SIDES)
            self.post(self._lit)
