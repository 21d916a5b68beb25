"""The lamps that come in left and right pairs."""

from typing import Any

from liftoff.cabinet.indicator import Indicator

PAIRS = ("out_lane", "extra_ball", "special")


class LaneLamps(Indicator):
    watches = tuple(f"{pair}_lit" for pair in PAIRS)

    def draw(self, **kwargs: Any) -> None:
        self.light(f"l_{pair}_{side}" for pair in PAIRS if (side := self.player[f"{pair}_lit"]))
