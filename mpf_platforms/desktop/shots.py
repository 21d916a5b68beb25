"""What can be shot from a cradle, and when: found by trying every moment on each flipper."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from mpf_platforms.desktop.foresight import Flip, Foresight, Outcome
from mpf_platforms.desktop.layout import Layout

HOLD_MS = 120
FOLLOW_MS = 3500  # long enough for a ball that goes over the top


def waits_for(layout: Layout, step_ms: int = 1) -> range:
    """From letting the flipper fall to flipping again: from a weak backhand until the ball has left the tip."""
    slowness = (38 / layout.gravity) ** 0.5
    return range(round(280 * slowness), round(680 * slowness), step_ms)


class Window(NamedTuple):
    side: int
    opens_ms: int
    lasts_ms: int


class Shots:
    """A shot that needs a lucky kick from a pop or a sling does not count."""

    def __init__(self, layout: Layout, waits: range, dropped: Collection[str] = ()) -> None:
        foresight, self.step_ms = Foresight(layout), waits.step
        self.outcomes: list[dict[int, Outcome]] = []  # for each side, by the wait
        for side in (0, 1):
            cradle = foresight.cradle(side)
            self.outcomes.append(
                {ms: foresight.imagine(cradle, [Flip(side, ms, HOLD_MS)], FOLLOW_MS, dropped) for ms in waits}
            )

    def window(self, switches: Collection[str]) -> Window:
        """The longest unbroken run of moments, on either flipper, that each close one of these."""
        windows = [Window(0, 0, 0)]
        for side, outcomes in enumerate(self.outcomes):
            for made, run in groupby(outcomes.items(), lambda tried: not tried[1].switches.isdisjoint(switches)):
                if made and (waits := [ms for ms, _ in run]):
                    windows.append(Window(side, waits[0], len(waits) * self.step_ms))
        return max(windows, key=lambda window: window.lasts_ms)
