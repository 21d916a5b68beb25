"""Rectangles on a monitor that is 720 units high, measured from its top left."""

from itertools import accumulate
from typing import NamedTuple

HEIGHT = 720
GAP = 8


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def columns(self, *shares: float, gap: float = GAP) -> list["Box"]:
        return [Box(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, *shares: float, gap: float = GAP) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, shares, gap)]


def _divide(start: float, length: float, shares: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    sizes = [share / sum(shares) * (length - gap * (len(shares) - 1)) for share in shares]
    return list(zip(accumulate((size + gap for size in sizes), initial=start), sizes, strict=False))
