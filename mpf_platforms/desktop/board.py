"""The bare playfield that the parts are mounted on: its ball, its switches and coils, and its clock."""

import heapq
import itertools
import random
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Protocol

from mpf_platforms.desktop.layout import Layout
from mpf_platforms.desktop.world import World

TAP_MS = 32
WEAKEST_PULSE_MS = 15  # a shorter one only makes a noise


class Holder(Protocol):
    switch: str

    def fire(self) -> None: ...


class Board:
    def __init__(self, layout: Layout, seed: int | None) -> None:
        self.layout, self.random = layout, random.Random(seed)
        self.world = World(layout.gravity)
        self.time = 0
        self.closed: set[str] = set()
        self.changes: list[tuple[str, bool]] = []  # for the owner to take
        self.happenings: deque[tuple[str, str]] = deque(maxlen=20)  # (what, where), for the window to take
        self.autofire: dict[str, tuple[str, int]] = {}  # switch: (coil, ms)
        self.by_hand: dict[str, Callable[[], None]] = {}  # parts that a click does more to than tap
        self.holder: Holder | None = None
        self.parked = False
        self._closed_at: dict[str, int] = {}
        self._coils: dict[str, list[Callable[[], None]]] = defaultdict(list)
        self._timers: list[tuple[int, int, Callable[[], object]]] = []
        self._order = itertools.count()
        self._running: list[Callable[[float], bool]] = []

    def pulse(self, coil: str, ms: int) -> None:
        if ms >= WEAKEST_PULSE_MS:
            for move in self._coils[coil]:
                move()

    def pick_up(self) -> None:
        if self.holder:
            self.open(self.holder.switch)
        self.holder = None
        self.world.lift()

    def serve(self) -> None:
        if not (self.parked or self.holder or self.world.rolling):
            x, y = self.layout.plunger.at
            self.world.put((x, y - 0.4))

    def set_switch(self, switch: str, closed: bool) -> None:
        if closed == (switch in self.closed):
            return
        self.changes.append((switch, closed))
        if not closed:
            self.closed.remove(switch)
            return
        self.closed.add(switch)
        self._closed_at[switch] = self.time
        if switch in self.autofire:
            self.pulse(*self.autofire[switch])

    def close(self, switch: str) -> None:
        self.set_switch(switch, True)

    def open(self, switch: str) -> None:
        self.set_switch(switch, False)

    def tap(self, switch: str, ms: int = TAP_MS) -> None:
        self.close(switch)
        self._open_after(switch, ms)

    def _open_after(self, switch: str, ms: int) -> None:
        """Open it once this closure has lasted that long."""
        closed_at = self._closed_at[switch]
        self.after(closed_at + ms - self.time, partial(self._end_closure, switch, closed_at))

    def _end_closure(self, switch: str, closed_at: int) -> None:
        if self._closed_at[switch] == closed_at:
            self.open(switch)

    def on_pulse(self, coil: str, move: Callable[[], None]) -> None:
        self._coils[coil].append(move)

    def after(self, ms: int, action: Callable[[], object]) -> None:
        heapq.heappush(self._timers, (self.time + ms, next(self._order), action))

    def keep_running(self, run: Callable[[float], bool]) -> None:
        """Call this with the seconds in each slice, until it returns False."""
        if run not in self._running:
            self._running.append(run)

    def happened(self, what: str, where: str = "") -> None:
        self.happenings.append((what, where))
