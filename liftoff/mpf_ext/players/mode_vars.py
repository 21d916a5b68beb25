"""A mode's `mode_vars:`, which are player variables that hold while the mode runs and then go back."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property
from typing import Any

from mpf.core.player import Player

from liftoff.errors import mistake_in
from liftoff.mpf_ext.core.expressions import is_expression

SECTION = "mode_vars"
SET_FIRST = 3  # before any player of the mode reads them


class Holder:
    """One mode's say in one variable. Of the running modes that have one, the last to start is heeded."""

    def __init__(self, machine: Any, name: str, value: Any, rivals: list[Holder]) -> None:
        self.name, self.rivals = name, rivals
        self._manager, self._text = machine.placeholder_manager, value if is_expression(value) else "None"
        self._read = self._manager.build_value(value)
        self.player: Any = None
        self.arguments: dict[str, Any] = {}

    @cached_property
    def keys(self) -> frozenset[Hashable]:
        return frozenset(self._manager.keys_of(self._text) - {"player_turn_started", "player_turn_ended"})

    def apply(self) -> None:
        if self.rivals[-1:] == [self]:
            value = self._read(self.arguments)
            if isinstance(value, list):
                value = "".join(map(str, value))
            elif value is None or isinstance(value, bool):
                value = int(bool(value))
            if self.player.vars.get(self.name) != value:
                self.player[self.name] = value


class ModeVars:
    def __init__(self, machine: Any) -> None:
        self._machine = machine
        self._running: dict[str, list[Holder]] = defaultdict(list)  # by variable
        self._holders: dict[str, list[Holder]] = {}  # by mode
        machine.mode_controller.register_load_method(self._load, SECTION)
        machine.mode_controller.register_start_method(self._start, SECTION, SET_FIRST)

    @cached_property
    def _initial(self) -> dict[str, Any]:
        return dict(Player(self._machine, 0).vars)

    def _load(self, config: dict[str, Any], mode: Any, **kwargs: Any) -> None:
        if not mode.is_game_mode:
            raise mistake_in(mode.name, f"{SECTION}: they are player variables, so they need a game mode")
        if "score" in config:
            raise mistake_in(mode.name, f"{SECTION}: score: it would be lost when the mode stops")
        self._holders[mode.name] = [Holder(self._machine, name, config[name], self._running[name]) for name in config]

    def _start(self, mode: Any, **kwargs: Any) -> tuple[Any, Any]:
        for holder in self._holders.get(mode.name, ()):
            holder.player, holder.arguments = mode.player, mode.start_event_kwargs
            holder.rivals.append(holder)
            self._machine.events.watch(holder.keys, holder.apply)
            holder.apply()
        return self._stop, mode

    def _stop(self, mode: Any) -> None:
        holders = self._holders.get(mode.name, ())
        for holder in holders:
            self._machine.events.unwatch(holder.keys, holder.apply)
        for holder in holders:
            heeded = holder.rivals[-1] is holder
            holder.rivals.remove(holder)
            if not holder.rivals:
                holder.player[holder.name] = self._initial.get(holder.name, 0)
            elif heeded:
                holder.rivals[-1].apply()
