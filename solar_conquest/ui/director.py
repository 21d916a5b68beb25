"""Plays the game's events one after another, as beats to animate and windows to read."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kivy.clock import Clock

from solar_conquest.engine import Event


@dataclass(eq=False)
class Opened:
    """A window that is open, by the name of its kind."""

    name: str
    details: dict[str, Any] = field(default_factory=dict)
    holds_play: bool = True  # when it comes as a step


class Beat(NamedTuple):
    event: Event
    seconds: float
    finish: Callable[[], None]


Step = Callable[[], Beat | Opened | None]  # play waits for the beat to end, or for the window to be closed


class Director:
    def __init__(self, windows: list[Opened], moved: Callable[[], None], beat_ended: Callable[[], None]) -> None:
        self._windows, self._moved, self._beat_ended = windows, moved, beat_ended
        self.steps: deque[Step] = deque()
        self.beat: Beat | None = None
        self.window: Opened | None = None
        self.progress, self.skipping = 0.0, False
        self._ticking = Clock.create_trigger(self._tick, 0, interval=True)

    @property
    def busy(self) -> bool:
        return bool(self.beat or self.window or self.steps)

    def reset(self) -> None:
        self.steps.clear()
        self._ticking.cancel()
        self.beat = self.window = None

    def proceed(self) -> None:
        if self.window not in self._windows:
            self.window = None
        while self.steps and not (self.beat or self.window):
            started = self.steps.popleft()()
            if isinstance(started, Opened):
                self.window = started if started.holds_play else None
                self._windows.append(started)
            elif started and self.skipping:
                started.finish()
            elif started:
                self.beat, self.progress = started, 0
                self._ticking()
        self.skipping = False

    def skip(self) -> None:
        """Jump past the animations, up to the next thing that must be read."""
        if self.beat:
            self.skipping = True
            self._end_beat()

    def _tick(self, seconds: float) -> None:
        assert self.beat
        self.progress += seconds / self.beat.seconds
        if self.progress >= 1:
            self._end_beat()
        else:
            self._moved()

    def _end_beat(self) -> None:
        assert self.beat
        self._ticking.cancel()
        self.beat.finish()
        self.beat = None
        self._beat_ended()
