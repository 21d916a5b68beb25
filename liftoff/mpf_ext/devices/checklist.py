"""A set of items to tick off in any order, kept as text in the player variable of its name."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from mpf.core.device_monitor import DeviceMonitor
from mpf.core.rgb_color import RGBColor

from liftoff.mpf_ext.devices.table_device import TableDevice

GAP = "-"


@DeviceMonitor("count")
class _Monitored(TableDevice):
    pass


class Checklist(_Monitored):
    config_section = collection = "checklists"
    class_label = "checklist"

    def prepare(self) -> None:
        items = self.config.get("items") or []
        if isinstance(items, str):
            items = {name: cells.get("shot") for name, cells in self.rows_of(items).items()}
        shots = items if isinstance(items, dict) else {}
        self._items = {str(item): item for item in items}  # with none listed, any item may be ticked
        self._item_of = {switch: item for item, shot in shots.items() for switch in self.switches_of(shot)}
        self._argument, self._spells = self.config["argument"], self.config["spells"]
        self._separator = str(self.config.get("separator", ","))
        if self._spells and len(self._spells) != len(self._items):
            raise self.mistake("spells: it needs one character for each item")
        if not self._separator and any(len(item) != 1 for item in self._items):
            raise self.mistake("separator: items of more than one character need one")
        self._current = self.reader(self.config["current"])
        self._tallies: Counter[str] = Counter()
        self._lights = {
            (item, state == "ticked"): self._light(name.replace("(item)", item))
            for state in ("ticked", "unticked")
            if (name := self.config[f"{state}_lights"])
            for item in self._items
        }
        self._unticked_color = RGBColor(self.config["unticked_color"])
        self._lit: set[tuple[str, bool]] = set()

    @property
    def ticked(self) -> list[str]:
        text = self.player[self.name] or ""
        if self._spells:
            return [item for item, mark in zip(self._items, text, strict=False) if mark != GAP]
        return text.split(self._separator) if self._separator and text else list(text)

    @property
    def count(self) -> int:
        return len(self.ticked)

    def is_ticked(self, item: Any) -> bool:
        return str(item) in self.ticked

    def get_placeholder_value(self, item: str) -> Any:
        ticked = self.ticked
        match item:
            case "count":
                return len(ticked)
            case "complete":
                return len(ticked) == len(self._items)
            case "first":
                return self._items.get(ticked[0], ticked[0]) if ticked else ""
            case "next":
                return next((value for name, value in self._items.items() if name not in ticked), "")
            case "ticked":
                return int(str(self._current({})) in ticked)
            case "tally":
                return self._tallies[str(self._current({}))]
        if self._items and item not in self._items:
            raise ValueError(f"{self.name} has no item {item}")
        return int(item in ticked)

    def watch_keys(self, attribute: str) -> list[Hashable]:
        return [f"player_{self.name}", *self.machine.placeholder_manager.keys_of(self.config["current"] or "None")]

    def hit_words(self) -> tuple[list[str], list[str]]:
        """The events and the arguments that it adds to hits."""
        mapped, ticked = [self._argument] if self._item_of else [], self.config["ticked_argument"]
        return [f"hit_{name}" for name in mapped], mapped + ([ticked] if ticked else [])

    def describe_hit(self, hit: dict[str, Any]) -> list[str]:
        mapped = hit["switch"] in self._item_of
        if mapped:
            hit[self._argument] = self._item_of[hit["switch"]]
        if name := self.config["ticked_argument"]:
            item = str(hit.get(self._argument, hit["which"]))
            hit[name] = item in self._items and item in self.ticked
        return [f"hit_{self._argument}"] if mapped else []

    def event_tick(self, **kwargs: Any) -> None:
        item, ticked = self._item_in(kwargs), self.ticked
        if item not in ticked and (item in self._items or not self._items):
            self._store([*ticked, item])
            self._post([f"checklist_{self.name}_ticked"], item)
            if self.count == len(self._items):
                self._post(self.config["events_when_complete"], item)

    def event_untick(self, **kwargs: Any) -> None:
        if (item := self._item_in(kwargs)) in self.ticked:
            self._store([other for other in self.ticked if other != item])
            self._post([f"checklist_{self.name}_unticked"], item)

    def event_clear(self, **kwargs: Any) -> None:
        self._tallies.clear()
        self._store([])

    def event_count(self, **kwargs: Any) -> None:
        if (item := self._item_in(kwargs)) not in self.ticked:
            self._tallies[item] += 1
            self.machine.events.notify(self)
            if self._tallies[item] == self.config["goal"].evaluate(kwargs):
                self._post(self.config["events_when_goal_reached"], item)

    def device_loaded_in_mode(self, mode: Any, player: Any) -> None:
        self._tallies.clear()
        self._store(self.ticked)
        if self._lights and "lamps" not in self.machine.mode_controller.left_out:
            self.machine.events.watch([f"player_{self.name}"], self._draw)
            self._draw()

    def device_removed_from_mode(self, mode: Any) -> None:
        self.machine.events.unwatch([f"player_{self.name}"], self._draw)
        self._show(set())

    def _item_in(self, arguments: dict[str, Any]) -> str:
        return str(arguments.get(self._argument, arguments.get("which", self._current({}))))

    def _store(self, ticked: list[str]) -> None:
        if self._spells:
            marks = zip(self._items, self._spells, strict=True)
            text = "".join(mark if item in ticked else GAP for item, mark in marks)
        else:
            text = self._separator.join(item for item in self._items or ticked if item in ticked)
        self.player[self.name] = text

    def _post(self, events: list[str], item: str) -> None:
        for event in events:
            self.machine.events.post(event, count=self.count, **{self._argument: self._items.get(item, item)})

    def _light(self, name: str) -> Any:
        if name not in self.machine.lights:
            raise self.mistake(f"there is no {name!r} under lights:")
        return self.machine.lights[name]

    def _draw(self) -> None:
        ticked = self.ticked
        self._show({(item, state) for item, state in self._lights if (item in ticked) == state})

    def _show(self, lit: set[tuple[str, bool]]) -> None:
        for which in self._lit - lit:
            self._lights[which].remove_from_stack_by_key(self.name)
        for which in lit - self._lit:
            color = "on" if which[1] else self._unticked_color
            self._lights[which].color(color, key=self.name, priority=self.mode.priority)
        self._lit = lit
