"""Rectangles in design units, measured from the top left of a window that is about 720 of them high."""

from itertools import accumulate
from typing import NamedTuple

HEIGHT = 720
GAP = 8
Point = tuple[float, float]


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

    @property
    def center(self) -> Point:
        return self.cx, self.cy

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> Box:
        return cls(x - w / 2, y - h / 2, w, h)

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def at(self, across: float, down: float) -> Point:
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def kept_inside(self, frame: Box) -> Box:
        x = max(frame.x, min(self.x, frame.right - self.w))
        return self._replace(x=x, y=max(frame.y, min(self.y, frame.bottom - self.h)))

    def without(self, hole: Box) -> list[Box]:
        """What is left of the box when a hole is cut in it."""
        left, right = max(self.x, hole.x), min(self.right, hole.right)
        top, bottom = max(self.y, hole.y), min(self.bottom, hole.bottom)
        parts = [
            Box(self.x, self.y, self.w, top - self.y),
            Box(self.x, bottom, self.w, self.bottom - bottom),
            Box(self.x, top, left - self.x, bottom - top),
            Box(right, top, self.right - right, bottom - top),
        ]
        return [part for part in parts if part.w > 0 and part.h > 0]

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip and the rest, as with the other cuts."""
        return self._replace(h=height), self._replace(y=self.y + height + gap, h=self.h - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_top(self.h - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return self._replace(w=width), self._replace(x=self.x + width + gap, w=self.w - width - gap)

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_left(self.w - width - gap, gap)
        return strip, rest

    def row(self, index: int, height: float, gap: float = 0) -> Box:
        return Box(self.x, self.y + index * (height + gap), self.w, height)

    def columns(self, *shares: float, gap: float = GAP) -> list[Box]:
        return [Box(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, *shares: float, gap: float = GAP) -> list[Box]:
        return [Box(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, shares, gap)]


def _divide(start: float, length: float, shares: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    sizes = [share / sum(shares) * (length - gap * (len(shares) - 1)) for share in shares]
    return list(zip(accumulate((size + gap for size in sizes), initial=start), sizes, strict=False))
