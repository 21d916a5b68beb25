"""The one way in for switches: every change is put on the timeline and then handed to its listeners."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from liftoff.cabinet.core.part import Part
from liftoff.mpf_ext.timeline import SWITCH, to_ms


class Switches(Part):
    def setup(self) -> None:
        self.closed = {switch.name for switch in self.machine.switches.values() if switch.state}
        self.changed_at: dict[str, int] = defaultdict(lambda: -(10**9))
        self.watchers: list[Callable[[str, bool], None]] = []  # told of every change, trusted or not
        self._listeners: dict[tuple[str, bool], list[Callable[[], object]]] = defaultdict(list)
        self.machine.switch_controller.add_monitor(self._reported)

    def named(self, name_or_tag: str) -> list[str]:
        if name_or_tag in self.machine.switches:
            return [name_or_tag]
        return [switch.name for switch in self.machine.switches.items_tagged(name_or_tag)]

    def on_close(self, name: str, listener: Callable[[], object]) -> None:
        self._listeners[self.cabinet.device("switches", name).name, True].append(listener)

    def on_open(self, name: str, listener: Callable[[], object]) -> None:
        self._listeners[self.cabinet.device("switches", name).name, False].append(listener)

    def _reported(self, change: Any) -> None:
        if change.name in self.machine.switches:
            at = min(to_ms(self.machine.switches[change.name].last_change), self.cabinet.timeline.clock)
            self.cabinet.timeline.add(at, partial(self._changed, change.name, bool(change.state)), SWITCH)

    def _changed(self, name: str, closed: bool) -> None:
        (self.closed.add if closed else self.closed.discard)(name)
        for watcher in self.watchers:
            watcher(name, closed)
        switch, state = self.machine.switches[name], self.cabinet.state
        # In a game, MPF's devices hear a playfield switch close only if it counts as a hit.
        if not closed or state == "attract" or (state != "self_test" and "playfield" not in switch.tags):
            self.machine.switch_controller.deliver(switch, closed)
        for listener in self._listeners[name, closed]:
            listener()
        self.changed_at[name] = self.now
