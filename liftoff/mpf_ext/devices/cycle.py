"""Steps the player variable of its name through a list of values, on events or by the clock."""

from typing import Any

from mpf.core.utility_functions import Util

from liftoff.mpf_ext.core.expressions import is_expression
from liftoff.mpf_ext.devices.table_device import TableDevice
from liftoff.mpf_ext.timeline import Timers


class Cycle(TableDevice):
    config_section = collection = "cycles"
    class_label = "cycle"

    def prepare(self) -> None:
        values, every = self.config.get("values"), self.config.get("every") or []
        if isinstance(values, str) and not is_expression(values):
            values = list(self.rows_of(values))
        if not values or not (isinstance(values, list) or is_expression(values)):
            raise self.mistake("values: give a list, the name of a lookup, or an (expression)")
        self._values = self.machine.placeholder_manager.build_value(values)
        try:
            self._every = [Util.string_to_ms(str(time).replace(" ", "")) for time in Util.string_to_list(every)]
        except ValueError:
            raise self.mistake(f"every: {every!r} is not a time such as 500ms or 2.5s") from None
        if min(self._every, default=1) < 1 or (self.config["start_events"] and not self._every):
            raise self.mistake("every: start_events needs a time of 1ms or more")
        self._timers = Timers(self.machine.timeline)
        self._place = 0  # a value may come up more than once in the list

    def event_start(self, **kwargs: Any) -> None:
        self._move(0, timed=True)

    def event_reset(self, **kwargs: Any) -> None:
        self._move(0, timed="step" in self._timers)

    def event_step(self, **kwargs: Any) -> None:
        self._step(timed="step" in self._timers)

    def halt(self) -> None:
        self._timers.clear()

    def device_removed_from_mode(self, mode: Any) -> None:
        self.halt()

    def _step(self, timed: bool) -> None:
        values, value = self._values({}), self.player[self.name]
        if values[self._place : self._place + 1] != [value]:
            self._place = values.index(value) if value in values else -1
        if self._place + 1 < len(values) or self.config["loop"]:
            self._move(self._place + 1, timed)
        else:
            self.machine.events.post(f"cycle_{self.name}_ended")

    def _move(self, first: int, timed: bool) -> None:
        values, skip = self._values({}), self.config["skip"]
        if not values:
            return
        onward = (place % len(values) for place in range(first, first + len(values)))
        self._place = next((place for place in onward if not (skip and skip.is_ticked(values[place]))), 0)
        if timed:
            self._timers.start("step", self._every[self._place % len(self._every)], lambda: self._step(timed=True))
        self.player[self.name] = values[self._place]
        self.machine.events.post(f"cycle_{self.name}_stepped", value=values[self._place])
