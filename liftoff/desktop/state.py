"""What the window knows of the table, from the platform's messages."""

import math
from collections import deque
from itertools import pairwise
from typing import Any

from mpf_platforms.desktop.outline import Point
from mpf_platforms.desktop.stroke import Stroke

LONGEST_GAP = 0.03  # seconds; positions further apart than this are not one movement
FRAME_MS = 16
GUESS_FOR = 0.08


class TableState:
    def __init__(self) -> None:
        self.ball: Point | None = None
        self.lifts, self.pull = [0.0, 0.0], 0.0
        self.spin, self.flips = 0.0, 0
        self.turns: list[float] = []
        self.closed: list[str] = []
        self.energised: list[str] = []
        self.loaded = self.parked = self.paused = False
        self.lamps: dict[str, float] = {}
        self.happened_at: dict[str, float] = {}  # by switch or nudge
        self._track: deque[tuple[float, Point]] = deque(maxlen=12)
        self._flipped_at: list[float | None] = [None, None]

    def update(self, news: dict[str, Any], at: float) -> None:
        for name, value in news.items():
            if name == "lamps":
                self.lamps |= value
            elif name == "happenings":
                self.happened_at |= {where: at for _, where in value}
            else:
                setattr(self, name, value)
        if "ball" in news:
            if not self.ball or (self._track and at - self._track[-1][0] > LONGEST_GAP):
                self._track.clear()
            if self.ball:
                self._track.append((at, self.ball))

    def ball_at(self, when: float) -> Point | None:
        """Messages and frames are not in step, so the ball is drawn from between two messages."""
        for (before, start), (after, end) in pairwise(self._track):
            if when < after:
                share = max(0, when - before) / max(after - before, 1e-6)
                return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        return self.ball

    def freshness(self, where: str, now: float, seconds: float) -> float:
        """Falls from 1 to 0 in this time after something happens at a switch, or after a nudge."""
        return min(1, max(0, 1 - (now - self.happened_at.get(where, -math.inf)) / seconds))

    def flipper_pressed(self, side: int, when: float | None) -> None:
        self._flipped_at[side] = when
        self.flips += when is not None

    def lift_at(self, side: int, when: float) -> float:
        """A flipper starts to rise in the very frame of its key, before the platform's answer can have come."""
        flipped_at = self._flipped_at[side]
        if flipped_at is None or when - flipped_at > GUESS_FOR:
            return self.lifts[side]
        stroke = Stroke()
        for _ in range(FRAME_MS + round((when - flipped_at) * 1000)):
            stroke.advance(True, 0.001)
        return max(stroke.lift, self.lifts[side])
