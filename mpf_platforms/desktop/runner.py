"""Keeps a Table in step with MPF's clock, and its switches in step with MPF's."""

import random
from collections.abc import Callable, Collection
from typing import Any

from mpf.core.machine import MachineController

from mpf_platforms.desktop.autoplayer import Autoplayer
from mpf_platforms.desktop.layout import Layout
from mpf_platforms.desktop.motion import SLICE_MS
from mpf_platforms.desktop.table import Table

LONGEST_LAG = 0.1  # seconds; after a longer stall the ball carries on from where it was
DEMO_WAIT_MS = 5000


class Runner:
    """The table runs up to `lead_ms` ahead of MPF, and stops at a switch change until MPF's clock has got there."""

    def __init__(self, machine: MachineController, platform: Any, layout: Layout) -> None:
        self._machine, self._platform, self._loop = machine, platform, machine.clock.loop
        self.table = Table(layout)
        self.lead_ms = SLICE_MS
        self.on_tick: Callable[[], None] | None = None
        self.objective: Callable[[], Collection[str]] = tuple  # the switches that the autoplayer is to aim at
        self._player: Autoplayer | None = None
        self._alarm: Any = None
        self._origin = 0.0
        self._idle_since = 0

    @property
    def ahead(self) -> float:
        """Seconds from MPF's present to the table's."""
        return float(self._origin + self.table.time / 1000 - self._loop.time())

    def start(self) -> None:
        self.stop()
        self._origin = round(self._loop.time(), 3) - self.table.time / 1000
        self._tick()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def renew(self, seed: int | None, skill: str | None) -> None:
        """Swap in a fresh table, with the ball in the outhole. The same seed makes it behave the same."""
        old, dice = self.table, random.Random(seed)
        table = self.table = Table(old.layout, dice.getrandbits(32))
        table.changes = [*old.changes, *((switch, False) for switch in sorted(old.closed - table.closed))]
        table.changes += [(switch, True) for switch in sorted(table.closed - old.closed)]
        table.autofire, table.motion.remembers = old.autofire, old.motion.remembers
        for output in old.energised:
            table.set_output(output, True)
        self._player = Autoplayer(table, skill, dice.getrandbits(32), lambda: self.objective()) if skill else None
        self._idle_since = 0
        self.start()

    def _tick(self) -> None:
        table, player = self.table, self._player
        changes, table.changes = table.changes, []
        for name, closed in changes:
            self._machine.switch_controller.process_switch_by_num(
                self._machine.switches[name].hw_switch.number, int(closed), self._platform, logical=True
            )
        if table.layout.autoplayer:
            self._start_demo_game()
        if self.ahead < -LONGEST_LAG:
            self._origin -= self.ahead
        advance, world = table.advance, table.world
        for _ in range(self.lead_ms // SLICE_MS):
            if player and world.y > player.watches_below:
                player.play()
            advance()
            if table.changes:
                break
        if self.on_tick:
            self.on_tick()
        self._alarm = self._loop.call_at(self._origin + table.time / 1000, self._tick)

    def _start_demo_game(self) -> None:
        table = self.table
        if self._machine.game:
            self._idle_since = table.time
        elif table.time - self._idle_since > DEMO_WAIT_MS:
            self._idle_since = table.time
            table.tap(table.layout.start, 100)
