"""MPF's event_player, with `(expressions)` as arguments, and with delays that end with their mode."""

from collections import defaultdict
from functools import partial
from typing import Any

from mpf.config_players.event_player import EventPlayer as StockEventPlayer

from liftoff.mpf_ext.timeline import Entry

READS_FIRST = 2  # before the players that change what its conditions and arguments read


class EventPlayer(StockEventPlayer):
    def __init__(self, machine: Any) -> None:
        super().__init__(machine)
        self._delayed: dict[str, list[tuple[Entry, Entry | None]]] = defaultdict(list)  # each with what caused it

    def validate_config_entry(self, settings: Any, name: str) -> Any:
        config = super().validate_config_entry(settings, name)
        for entry in (entry for entries in config.values() for entry in entries):
            entry["values"] = {key: self._value(value) for key, value in entry["params"].items()}
        return config

    def play(self, settings: Any, context: str, calling_context: Any, priority: int = 0, **kwargs: Any) -> None:
        timeline = self.machine.timeline
        for event, entries in settings.items():
            for entry in entries:
                if entry["condition"] and not entry["condition"].evaluate(kwargs):
                    continue
                if entry["number"] is None:
                    self._post(event, entry, kwargs)
                    continue
                deadline = timeline.add(timeline.now + entry["number"], partial(self._post, event, entry, kwargs))
                if context in self.machine.modes:
                    waiting = [pair for pair in self._delayed[context] if pair[0].due >= timeline.now]
                    self._delayed[context] = [*waiting, (deadline, timeline.current)]

    def handle_subscription_change(self, value: Any, settings: Any, priority: int, context: str, key: str) -> None:
        seen = self._get_instance_dict(context)
        if value and seen.get(key) != value:
            self.play(settings, context, key)
        seen[key] = value

    def halt(self, context: str) -> None:
        for deadline, _ in self._delayed.pop(context, ()):
            deadline.cancel()

    def clear_context(self, context: str) -> None:
        """A delay that was begun by whatever stops the mode is meant to outlast it."""
        self._reset_instance_dict(context)
        for deadline, cause in self._delayed.pop(context, ()):
            if not cause or cause is not self.machine.timeline.current:
                deadline.cancel()

    def _initialize_mode_handlers(self, **kwargs: Any) -> None:
        self.machine.mode_controller.register_load_method(self.process_mode_config, self.config_file_section)
        self.machine.mode_controller.register_start_method(self.mode_start, self.config_file_section, READS_FIRST)

    def _value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return partial(self._evaluate_event_param, value)
        return self.machine.placeholder_manager.build_value(value)

    def _post(self, event: str, entry: dict[str, Any], arguments: dict[str, Any]) -> None:
        if "(" in event:
            text = event.replace("(", "{").replace(")", "}")
            event = self.machine.placeholder_manager.build_text_template(text).evaluate(arguments)
        values = {key: value(arguments) for key, value in entry["values"].items()}
        self.machine.events.post(event, **values, **({"priority": entry["priority"]} if entry["priority"] else {}))
