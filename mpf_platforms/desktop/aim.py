"""What a player has learnt of a table: when to flip from a cradle for each shot, and how to pass the ball across."""

import math
from collections.abc import Collection
from typing import NamedTuple

from mpf_platforms.desktop.foresight import Flip, Foresight
from mpf_platforms.desktop.layout import Layout
from mpf_platforms.desktop.shots import Shots, waits_for

STEP_MS = 6
TAP_MS, CATCH_MS = 60, 4000  # how long a flipper is held for a pass, and at most for a catch
STEADIEST_MS = 4  # even a steadier hand aims for the middle of a window
COST_OF_A_DRAIN = 2.0  # against 1 for the shot


class Aim(NamedTuple):
    wait_ms: int
    chance: float


def post_pass(layout: Layout, side: int) -> int | None:
    """The wait for a tap that sends a cradled ball off the post above it and on to the other flipper, if one does."""
    foresight = Foresight(layout)
    cradle = foresight.cradle(side)

    def is_caught(wait: int) -> bool:
        flips = [Flip(side, wait, TAP_MS), Flip(1 - side, wait + 150, CATCH_MS)]
        return foresight.catches(cradle, flips)

    waits = list(filter(is_caught, range(100, 300, STEP_MS)))
    return waits[len(waits) // 2] if waits else None


class Knowledge:
    _of_layout: tuple[Layout, Knowledge] | None = None

    def __init__(self, layout: Layout) -> None:
        self._shots = Shots(layout, waits_for(layout, STEP_MS))
        self._aims: dict[tuple[int, frozenset[str], float], Aim] = {}
        self.passes = [post_pass(layout, side) for side in (0, 1)]

    @classmethod
    def of(cls, layout: Layout) -> Knowledge:
        """Learning takes a moment, so it is kept from game to game."""
        if not cls._of_layout or cls._of_layout[0] is not layout:
            cls._of_layout = layout, cls(layout)
        return cls._of_layout[1]

    def aim(self, side: int, switches: Collection[str], spread_ms: float) -> Aim:
        """The best moment for a player whose flips are spread this much round the one that they meant."""
        key = side, frozenset(switches), max(spread_ms, STEADIEST_MS)
        if key not in self._aims:
            self._aims[key] = self._best(*key)
        return self._aims[key]

    def _best(self, side: int, switches: frozenset[str], spread_ms: float) -> Aim:
        outcomes = self._shots.outcomes[side]
        made = [ms for ms, outcome in outcomes.items() if outcome.switches & switches]
        lost = [ms for ms, outcome in outcomes.items() if outcome.lost]

        def chance(meant: int, moments: list[int]) -> float:
            density = sum(math.exp(-(((ms - meant) / spread_ms) ** 2) / 2) for ms in moments)
            return density * STEP_MS / spread_ms / math.sqrt(math.tau)

        best = max(made or outcomes, key=lambda ms: chance(ms, made) - COST_OF_A_DRAIN * chance(ms, lost))
        return Aim(best, chance(best, made))
