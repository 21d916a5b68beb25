"""Tells a machine that has been switched off from a link that has only dropped for a moment."""

from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable

from mpf_platforms.rpu.protocol import Beacon

MAINS_DIP_SECONDS = 1
LONGEST_OUTAGE_SECONDS = 10  # by now nobody expects the flippers to come back to life


class Outage:
    """One spell without the link. `on_machine_off` is called at most once, and before the link is back."""

    def __init__(self, loop: AbstractEventLoop, on_machine_off: Callable[[], None]) -> None:
        self.switched_off = False  # for certain
        self._loop = loop
        self._on_machine_off: Callable[[], None] | None = on_machine_off
        self._dead_since: float | None = None
        self._deadline: TimerHandle = loop.call_later(LONGEST_OUTAGE_SECONDS, self._give_up)

    def beacon_received(self, beacon: Beacon) -> None:
        now = self._loop.time()
        if beacon.looks_switched_off:
            self._dead_since = self._dead_since or now
            self.switched_off |= now - self._dead_since >= MAINS_DIP_SECONDS
        elif beacon.is_in("READY"):
            self._dead_since = None
            self.switched_off |= not beacon.has_served
        if self.switched_off:
            self._give_up()

    def end(self) -> None:
        self._deadline.cancel()

    def _give_up(self) -> None:
        tell, self._on_machine_off = self._on_machine_off, None
        if tell:
            tell()
