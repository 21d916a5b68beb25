"""The rules' clock: switch changes and deadlines, handled one at a time in the order they happened.

`now` is the time of the switch or deadline being handled, however late the host got to it. That is what lets a
switch log give the same game again.
"""

import contextlib
import heapq
import itertools
import random
from collections.abc import Callable, Iterator
from typing import Any

DEADLINE, SWITCH = 0, 1  # within a millisecond, deadlines go first
MOST_TURNS = 100  # of the loop, that MPF is given to finish what one entry began


def to_ms(seconds: float) -> int:
    return int(seconds * 1000 + 1e-3)


class Entry:
    __slots__ = ("action", "due", "order")

    def __init__(self, due: int, order: int, action: Callable[[], object]) -> None:
        self.due, self.order = due, order
        self.action: Callable[[], object] | None = action

    def cancel(self) -> None:
        self.action = None


class Timeline:
    def __init__(self, machine: Any, handle: Callable[[Callable[[], object]], None]) -> None:
        """`handle` runs an entry's action, and then the events that it posted."""
        self._machine, self._handle = machine, handle
        self._loop = machine.clock.loop
        self.dice = random.Random()  # the game's own, which lamps and sound never draw from
        self.current: Entry | None = None  # the entry being handled
        self._entries: list[tuple[int, int, int, int, Entry]] = []
        self._serial = itertools.count(1)
        self._now = self.clock
        self._alarm: Any = None
        self._alarm_due = 0

    @property
    def clock(self) -> int:
        """The host's time in ms, for lamps, displays and sound. Rules use `now`."""
        return to_ms(self._loop.time())

    @property
    def now(self) -> int:
        return self._now if self.current else max(self._now, self.clock)

    def add(self, due: int, action: Callable[[], object], kind: int = DEADLINE, order: int = 0) -> Entry:
        """Deadlines that fall together go in the order that they were set, or in the `order` of an earlier one."""
        serial = next(self._serial)
        entry = Entry(max(due, self._now), order or serial, action)
        heapq.heappush(self._entries, (entry.due, kind, entry.order, serial, entry))
        if not self.current and (self._alarm is None or entry.due < self._alarm_due):
            self._set_alarm()
        return entry

    @contextlib.contextmanager
    def dice_lent(self) -> Iterator[None]:
        """MPF's devices draw from Python's shared generator. Meanwhile, that is the game's dice."""
        shared = random.getstate()
        random.setstate(self.dice.getstate())
        try:
            yield
        finally:
            self.dice.setstate(random.getstate())
            random.setstate(shared)

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        while self._entries and self._entries[0][-1].action is None:
            heapq.heappop(self._entries)
        if self._entries:
            due = self._alarm_due = self._entries[0][0]
            if due <= self.clock:
                self._alarm = self._loop.call_soon(self._run)
            else:
                self._alarm = self._loop.call_at(due / 1000 - 1e-7, self._run)

    def _run(self) -> None:
        limit, waiting = max(self.clock, self._alarm_due), self._loop._ready
        while self._entries and self._entries[0][0] <= limit and not self._machine.is_shutting_down:
            entry = heapq.heappop(self._entries)[-1]
            if entry.action:
                self.current, self._now, before = entry, entry.due, len(waiting)
                self._handle(entry.action)
                if len(waiting) > before:
                    self._loop.call_soon(self._settle, MOST_TURNS)
                    return
        self.current = None
        if not self._machine.is_shutting_down:
            self._set_alarm()

    def _settle(self, turns: int) -> None:
        """MPF takes a few turns of its loop to start a ball or a mode. That belongs to the entry that caused it."""
        if turns and self._loop._ready:
            self._loop.call_soon(self._settle, turns - 1)
        else:
            self._run()


class TimelineClock:
    """MPF's clock, with every delay on the timeline."""

    def __init__(self, clock: Any, timeline: Timeline) -> None:
        self._clock, self._timeline = clock, timeline
        self.loop, self.get_time, self.unschedule = clock.loop, clock.get_time, clock.unschedule

    def __getattr__(self, name: str) -> Any:
        return getattr(self._clock, name)

    def schedule_once(self, callback: Callable[[], object], timeout: float = 0) -> Entry:
        return self._timeline.add(self._timeline.now + round(timeout * 1000), callback)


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
            entry.cancel()

    def clear(self) -> None:
        for name in list(self._entries):
            self.cancel(name)
