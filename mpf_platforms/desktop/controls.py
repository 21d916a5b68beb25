"""What the player's hands work besides the flippers: the plunger, and the cabinet itself."""

import math
from functools import partial

from mpf_platforms.desktop.board import Board

NUDGES = {"nudge_left": (-1.0, -0.2), "nudge_right": (1.0, -0.2), "nudge_up": (0.0, -1.0)}


class Plunger:
    FULL_PULL_MS = 1000

    def __init__(self, table: Board) -> None:
        self._table, self._part = table, table.layout.plunger
        self._pulled_at: int | None = None

    @property
    def pull(self) -> float:
        return 0 if self._pulled_at is None else min(1, (self._table.time - self._pulled_at) / self.FULL_PULL_MS)

    @property
    def loaded(self) -> bool:
        world = self._table.world
        return world.rolling and math.dist((world.x, world.y), self._part.at) < 0.5

    def draw_back(self) -> None:
        if self._pulled_at is None:
            self._pulled_at = self._table.time

    def let_go(self) -> None:
        if self._pulled_at is None:
            return
        if self.loaded:
            # Squared, so that the soft plunges, where a little makes most difference, are the easiest to judge.
            speed = self._part.weakest + (self._part.strongest - self._part.weakest) * self.pull**2
            self._table.world.throw(0, -speed * self._table.random.uniform(0.996, 1.004))
        self._pulled_at = None
        self._table.happened("plunger")


class TiltBob:
    """One nudge is free. Another before the bob has settled swings it against its ring."""

    SHOVE, SPRING_BACK, SHOVE_MS = 9.0, 0.55, 60
    HALF_SWING_MS, KEPT_EACH_HALF_SWING, RING = 300, 0.75, 1.3

    def __init__(self, table: Board) -> None:
        self._table = table
        self._swing = 0.0

    def nudge(self, name: str) -> None:
        across, down = NUDGES[name]
        self._shove(across * self.SHOVE, down * self.SHOVE)
        back = -self.SHOVE * self.SPRING_BACK
        self._table.after(self.SHOVE_MS, partial(self._shove, across * back, down * back))
        self._table.happened("nudge", name)
        if not self._swing:
            self._table.after(self.HALF_SWING_MS // 2, self._swung)
        self._swing = min(4, self._swing + 1)

    def _shove(self, across: float, down: float) -> None:
        world = self._table.world
        if world.rolling:
            world.throw(world.vx + across, world.vy + down)

    def _swung(self) -> None:
        if self._swing > self.RING:
            self._table.tap(self._table.layout.tilt)
        self._swing *= self.KEPT_EACH_HALF_SWING
        if self._swing < 0.1:
            self._swing = 0
        else:
            self._table.after(self.HALF_SWING_MS, self._swung)
