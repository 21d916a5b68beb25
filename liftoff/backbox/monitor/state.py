"""What the monitor knows of the game, and which drawings that knowledge has put out of date."""

import math
from collections import deque
from typing import Any

FPS = 30
CAPTION_S, HURRIED_CAPTION_S, MOST_CAPTIONS = 2.6, 1.3, 4


class State:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.earlier: dict[str, Any] = {}
        self.changed_at: dict[str, float] = {}
        self.peaks: dict[str, int] = {}
        self.time = 0.0  # stands still while the game is paused
        self._captions: deque[dict[str, Any]] = deque(maxlen=MOST_CAPTIONS)

    def receive(self, news: dict[str, Any], captions: list[dict[str, Any]]) -> None:
        if news.get("cabinet_state") in ("tilt", "self_test", "attract", "waiting"):
            self._captions.clear()
            self._set("caption", None)
        for name, value in news.items():
            self._set(name, value)
        self._captions.extend(captions)

    def advance(self, seconds: float) -> None:
        if not self.values.get("paused"):
            self.time += seconds
        shown_for = self.time - self.changed_at["caption"] if self.values.get("caption") else math.inf
        if self._captions and shown_for >= HURRIED_CAPTION_S:
            self._set("caption", self._captions.popleft() | {"began": self.time})
        elif math.inf > shown_for >= CAPTION_S:
            self._set("caption", None)

    def _set(self, name: str, value: Any) -> None:
        if isinstance(value, int) and name.endswith("_seconds") and value > (self.values.get(name) or 0):
            self.peaks[name] = value
        self.earlier[name] = self.values.get(name)
        self.values[name], self.changed_at[name] = value, self.time


class View:
    """One drawing's look at the state. It notes what was read, and so knows when to draw again."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._seen: dict[str, Any] = {}
        self._due = math.inf

    @property
    def stale(self) -> bool:
        values = self._state.values
        return self._state.time >= self._due or any(values.get(name) != seen for name, seen in self._seen.items())

    def __getitem__(self, name: str) -> Any:
        """A player or machine variable, or 0 if there is none."""
        value = self._seen[name] = self._state.values.get(name)
        return 0 if value is None else value

    def earlier(self, name: str) -> Any:
        """What it was before its last change."""
        self[name]
        return self._state.earlier.get(name)

    def text(self, name: str) -> str:
        return str(self[name] or "")

    def rows(self, lookup: str) -> dict[Any, dict[str, Any]]:
        """Those of one of the table's lookups, in order. There are none until MPF has connected."""
        return dict((self["lookups"] or {}).get(lookup, ()))

    def clock(self, fps: float = FPS) -> float:
        """Seconds, for an animation that is to be drawn this often."""
        frame = math.floor(self._state.time * fps + 1e-6)
        self._due = min(self._due, (frame + 1) / fps)
        return frame / fps

    def blink(self, per_second: float = 1.0) -> bool:
        return round(self.clock(2 * per_second) * 2 * per_second) % 2 == 0

    def turn(self, name: str, seconds: float) -> int:
        """How many whole spans of this length have passed since a variable changed."""
        turns = int(self._age(name) / seconds)
        self._due = min(self._due, self._state.changed_at.get(name, 0) + (turns + 1) * seconds)
        return turns

    def fresh(self, name: str, seconds: float, fps: float = FPS) -> float:
        """Runs from 0 to 1 in this time after a variable changes."""
        share = self._age(name) / seconds
        if share < 1:
            self.clock(fps)
        return min(1.0, share)

    def time_left(self, name: str, smooth: bool = False) -> float:
        """The share of a `_seconds` variable's longest time that it still has."""
        seconds = self[name]
        if smooth and seconds:
            seconds -= self.fresh(name, 1)
        return min(1.0, seconds / self._state.peaks.get(name, 1))

    def _age(self, name: str) -> float:
        self[name]
        return self._state.time - self._state.changed_at.get(name, 0)
