"""The rules' clock: switch changes and deadlines, handled one at a time in the order they happened.

`now` is the time of the switch or deadline being handled, however late the host got to it. That is what lets a
switch log give the same game again.
"""

import heapq
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from mpf.core.machine import MachineController

LONGEST_LAG_MS = 250
DEADLINE, SWITCH = 0, 1  # within a millisecond, deadlines go first


def to_ms(seconds: float) -> int:
    return int(seconds * 1000 + 1e-3)


@dataclass(order=True, slots=True)
class Entry:
    due: int
    kind: int
    order: int
    action: Callable[[], object] | None = field(compare=False)


class Timeline:
    def __init__(self, machine: MachineController) -> None:
        self._machine = machine
        self._loop = machine.clock.loop
        self._entries: list[Entry] = []
        self._order = itertools.count()
        self._now = self.clock
        self._running = False
        self._alarm: Any = None
        self._alarm_due = 0

    @property
    def clock(self) -> int:
        """The host's time in ms, for lamps, displays and sound. Rules use `now`."""
        return to_ms(self._loop.time())

    @property
    def now(self) -> int:
        # MPF takes a few turns of its loop to start a ball; that work still belongs to the entry that caused it.
        if self._running or self.clock - self._now <= LONGEST_LAG_MS:
            return self._now
        return self.clock

    def add(self, due: int, action: Callable[[], object], kind: int = DEADLINE) -> Entry:
        entry = Entry(due, kind, next(self._order), action)
        heapq.heappush(self._entries, entry)
        if not self._running and (self._alarm is None or due < self._alarm_due):
            self._set_alarm()
        return entry

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        while self._entries and self._entries[0].action is None:
            heapq.heappop(self._entries)
        if self._entries:
            due = self._alarm_due = self._entries[0].due
            if due <= self.clock:
                self._alarm = self._loop.call_soon(self._run)
            else:
                self._alarm = self._loop.call_at(due / 1000 - 1e-7, self._run)

    def _run(self) -> None:
        self._running = True
        limit = max(self.clock, self._alarm_due)
        while self._entries and self._entries[0].due <= limit and not self._machine.is_shutting_down:
            entry = heapq.heappop(self._entries)
            if entry.action:
                self._now = max(self._now, entry.due)
                entry.action()
                self._machine.events.process_event_queue()
        self._running = False
        if not self._machine.is_shutting_down:
            self._set_alarm()


class Timers:
    """Named deadlines that can be cancelled together. Starting a name again replaces it."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._entries: dict[str, Entry] = {}

    def start(self, name: str, ms: int, action: Callable[[], object]) -> None:
        def fire() -> None:
            del self._entries[name]
            action()

        self.cancel(name)
        self._entries[name] = self.timeline.add(self.timeline.now + ms, fire)

    def repeat(self, name: str, first_ms: int, every_ms: int, action: Callable[[], object]) -> None:
        def fire() -> None:
            self.start(name, every_ms, fire)
            action()

        self.start(name, first_ms, fire)

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def left(self, name: str) -> int:
        """Milliseconds until it fires, or 0 if it is not running."""
        return max(0, self._entries[name].due - self.timeline.now) if name in self._entries else 0

    def cancel(self, name: str) -> None:
        if entry := self._entries.pop(name, None):
            entry.action = None

    def clear(self) -> None:
        for name in list(self._entries):
            self.cancel(name)
