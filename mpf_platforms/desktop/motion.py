"""Moves the ball and the flippers through time, with each flip at its own millisecond even if word of it comes late."""

from bisect import insort
from collections import deque
from typing import NamedTuple

from mpf_platforms.desktop.flipper import Flipper, Pose
from mpf_platforms.desktop.layout import Layout
from mpf_platforms.desktop.world import STEP, TOP_SPEED, Ball, World

SLICE_MS = 4  # between looks at the parts
LONGEST_REWIND_MS = 160
# A slower ball takes longer steps, none of which carries it further than a step at top speed does.
ONE_STEP_BELOW, TWO_STEPS_BELOW = TOP_SPEED / 4, TOP_SPEED / 2


class Press(NamedTuple):
    ms: int
    side: int
    down: bool


class Moment(NamedTuple):
    ms: int
    ball: Ball
    poses: tuple[Pose, ...]
    buttons: tuple[bool, ...]


class Motion:
    def __init__(self, world: World, layout: Layout) -> None:
        self._world = world
        self.flippers = [Flipper(world, place, side) for side, place in enumerate(layout.flippers)]
        self.buttons = [False, False]
        self.live = False
        self.remembers = False  # whether it can go back, which costs time
        self._coming: list[Press] = []
        self._made: deque[Press] = deque(maxlen=16)
        self._past: deque[Moment] = deque(maxlen=LONGEST_REWIND_MS // SLICE_MS)
        self._upsets = 0

    def run_slice(self, start_ms: int) -> None:
        world, (left, right) = self._world, self.flippers
        if self.remembers:
            self._forget_if_upset()
            self._past.append(self.moment(start_ms))
        if left.moving or right.moving or (self._coming and self._coming[0].ms < start_ms + SLICE_MS):
            for ms in range(start_ms, start_ms + SLICE_MS):
                while self._coming and self._coming[0].ms <= ms:
                    self._make(self._coming.pop(0))
                if left.moving:
                    left.drive()
                if right.moving:
                    right.drive()
                world.step(STEP)
        elif not world.rolling:
            pass
        elif world.speed < ONE_STEP_BELOW:
            world.step(4 * STEP)
        elif world.speed < TWO_STEPS_BELOW:
            world.step(2 * STEP)
            world.step(2 * STEP)
        else:
            for _ in range(SLICE_MS):
                world.step(STEP)
        world.settle()

    def press(self, press: Press, now_ms: int) -> None:
        """One in the past is made by going back, but never beyond a switch that the ball has worked since."""
        insort(self._coming, press, key=lambda one: one.ms)
        self._forget_if_upset()
        if press.ms >= now_ms or not (self._past and self._world.rolling):
            return
        moment = self._past.pop()
        while self._past and moment.ms > press.ms:
            moment = self._past.pop()
        while self._made and self._made[-1].ms >= moment.ms:
            self._coming.insert(0, self._made.pop())
        self._coming.sort(key=lambda one: one.ms)
        self.go_to(moment)
        self._upsets = self._world.upsets
        for ms in range(moment.ms, now_ms, SLICE_MS):
            self.run_slice(ms)

    def moment(self, ms: int) -> Moment:
        return Moment(ms, self._world.ball, tuple(flipper.pose for flipper in self.flippers), tuple(self.buttons))

    def go_to(self, moment: Moment) -> None:
        self._world.put(*moment.ball)
        self.buttons = list(moment.buttons)
        for flipper, pose in zip(self.flippers, moment.poses, strict=True):
            flipper.jump_to(pose)

    def let_go(self) -> None:
        """Forget every press that has yet to be made."""
        self._coming.clear()

    def set_live(self, live: bool) -> None:
        if live != self.live:
            self.live = live
            self._past.clear()
            for flipper, pressed in zip(self.flippers, self.buttons, strict=True):
                flipper.power(pressed and live)

    def _make(self, press: Press) -> None:
        self._made.append(press)
        self.buttons[press.side] = press.down
        self.flippers[press.side].power(press.down and self.live)

    def _forget_if_upset(self) -> None:
        if self._upsets != self._world.upsets:
            self._upsets = self._world.upsets
            self._past.clear()
