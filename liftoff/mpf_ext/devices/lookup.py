"""A table of figures. An expression picks the row, whose cells are read as `device.lookups.<name>.<column>`."""

import re
from collections.abc import Hashable
from functools import cached_property
from typing import Any

from mpf.core.device_monitor import DeviceMonitor

from liftoff.mpf_ext.devices.table_device import TableDevice


def _cell(value: Any) -> Any:
    """A time becomes seconds, which is what a timer counts."""
    time = re.fullmatch(r"(\d+(?:\.\d+)?) *(m?s)", value.strip(), re.IGNORECASE) if isinstance(value, str) else None
    return float(time[1]) / (1000 if len(time[2]) == 2 else 1) if time else value


def _kind(value: Any) -> type:
    return int if isinstance(value, int | float) else type(value)


@DeviceMonitor("row")
class _Monitored(TableDevice):
    pass


class Lookup(_Monitored):
    config_section = collection = "lookups"
    class_label = "lookup"

    @cached_property
    def rows(self) -> dict[Any, dict[str, Any]]:
        rows = self.config.get("rows")
        if not (isinstance(rows, dict) and rows and all(isinstance(cells, dict) for cells in rows.values())):
            raise self.mistake("it needs rows:, each with a name and its cells, as in `mars: {fuel: 20}`")
        return {name: {column: _cell(cell) for column, cell in cells.items()} for name, cells in rows.items()}

    @property
    def row(self) -> Any:
        """The name of the row that is picked, or "" if there is no such row."""
        name = self._pick({})
        return name if name in self.rows else ""

    def prepare(self) -> None:
        self._pick = self.reader(self.config["row"])
        first = next(iter(self.rows.values()))
        for name, cells in self.rows.items():
            if odd := sorted(map(str, cells.keys() ^ first.keys())):
                raise self.mistake(f"{name}: every row needs the same columns, and {', '.join(odd)} is not in all")
            for column, cell in cells.items():
                kinds = [_kind(row[column]) for row in self.rows.values() if column in row]
                if _kind(cell) is not max(kinds, key=kinds.count):
                    raise self.mistake(f"{name}: {column}: {cell!r} is not the same kind of value as in the other rows")
        if missing := set(self.config["shots"]) - first.keys():
            raise self.mistake(f"shots: there is no column {missing.pop()!r}")
        self._cells = {name: cells | {"row": name, "number": n} for n, (name, cells) in enumerate(self.rows.items(), 1)}
        self._blank = {column: _kind(cell)() for column, cell in self._cells[next(iter(self.rows))].items()}
        self._shots = {
            name: {f"hit_{column}": self.switches_of(cells[column]) for column in self.config["shots"]}
            for name, cells in self.rows.items()
        }

    def get_placeholder_value(self, item: str) -> Any:
        if item not in self._blank:
            raise ValueError(f"{self.name} has no column {item}")
        return self._cells.get(self._pick({}), self._blank)[item]

    def watch_keys(self, attribute: str) -> frozenset[Hashable]:
        keys: frozenset[Hashable] = self.machine.placeholder_manager.keys_of(self.config["row"] or "None")
        return keys

    def hit_words(self) -> tuple[list[str], list[str]]:
        """The events and the arguments that it adds to hits."""
        return [f"hit_{column}" for column in self.config["shots"]], []

    def describe_hit(self, hit: dict[str, Any]) -> list[str]:
        return [event for event, names in self._shots.get(self._pick({}), {}).items() if hit["switch"] in names]
