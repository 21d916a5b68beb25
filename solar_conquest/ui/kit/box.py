"""Rectangles in design units: the window is at least 1280 by 720 of them, and y runs downwards."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> "Box":
        return cls(center[0] - width / 2, center[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return self.x + self.width * across, self.y + self.height * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def kept_inside(self, frame: "Box") -> "Box":
        x = max(frame.x, min(self.x, frame.right - self.width))
        return self._replace(x=x, y=max(frame.y, min(self.y, frame.bottom - self.height)))

    def without(self, hole: "Box") -> list["Box"]:
        """What is left of the box when a hole is cut in it."""
        left, right = max(self.x, hole.x), min(self.right, hole.right)
        top, bottom = max(self.y, hole.y), min(self.bottom, hole.bottom)
        parts = [
            Box(self.x, self.y, self.width, top - self.y),
            Box(self.x, bottom, self.width, self.bottom - bottom),
            Box(self.x, top, left - self.x, bottom - top),
            Box(right, top, self.right - right, bottom - top),
        ]
        return [part for part in parts if part.width > 0 and part.height > 0]

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip and the rest, as with the other cuts."""
        return self._replace(height=height), self._replace(y=self.y + height + gap, height=self.height - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(width=width), self._replace(x=self.x + width + gap, width=self.width - width - gap)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, *weights: float, gap: float = 0) -> list["Box"]:
        share = (self.width - gap * (len(weights) - 1)) / sum(weights)
        boxes, x = [], self.x
        for weight in weights:
            boxes.append(Box(x, self.y, weight * share, self.height))
            x += weight * share + gap
        return boxes

    def row(self, index: int, height: float, gap: float = 0) -> "Box":
        return Box(self.x, self.y + index * (height + gap), self.width, height)
