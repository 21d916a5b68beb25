"""MPF's timer, on the timeline. It also keeps the part of a tick that a pause cuts off."""

import math
from collections.abc import Hashable
from typing import Any

from mpf.devices.timer import Timer as StockTimer

from liftoff.mpf_ext.core.expressions import NOW
from liftoff.mpf_ext.timeline import Entry


class Timer(StockTimer):
    timer: Entry | None
    _part_ms = 0  # what is left of a tick that is not under way, if not the whole of it
    _paused = False

    def validate_and_parse_config(self, config: dict[str, Any], *args: Any) -> Any:
        start = self.machine.placeholder_manager.build_float_template(config.pop("start_value", 0))
        config = super().validate_and_parse_config(config, *args)
        config["start_value"] = start  # it may have a fraction
        return config

    @property
    def ticks(self) -> Any:
        return self._ticks

    @ticks.setter
    def ticks(self, value: Any) -> None:
        """A fraction makes the next tick a short one."""
        whole = value and (math.ceil(value) if self.direction == "down" else math.floor(value))
        if whole != value:
            self._part_ms = round((1 - abs(whole - value)) * self._tick_ms)
        StockTimer.ticks.fset(self, whole if value is None else int(whole))

    @property
    def ms(self) -> int:
        """Its reading in milliseconds, which runs on between ticks."""
        if not self.tick_secs:
            return 0
        left = self.timer.due - self.machine.timeline.now if self.timer else self._part_ms or self._tick_ms
        gone = self._tick_ms - left
        return int(self.ticks * self._tick_ms + (-gone if self.direction == "down" else gone))

    @property
    def _tick_ms(self) -> int:
        return max(1, round(self.tick_secs * 1000))

    def get_placeholder_value(self, item: str) -> Any:
        if item == "seconds":
            return -(-self.ms // 1000) if self.running or self._paused else 0
        return self.ms if item == "ms" else super().get_placeholder_value(item)

    def watch_keys(self, attribute: str) -> list[Hashable]:
        return [NOW] if attribute == "ms" else []

    def jump(self, timer_value: Any, **kwargs: Any) -> None:
        self._remove_system_timer()
        self._part_ms = 0
        super().jump(timer_value.evaluate(kwargs) if hasattr(timer_value, "evaluate") else timer_value)

    def pause(self, timer_value: Any = 0, **kwargs: Any) -> None:
        if self.timer and self.timer.due <= self.machine.timeline.now:  # a tick that is due wins
            self._tick()
        if self.timer:
            self._part_ms, self._paused = self.timer.due - self.machine.timeline.now, True
        super().pause(timer_value, **kwargs)

    def stop(self, **kwargs: Any) -> None:
        self._part_ms, self._paused = 0, False
        super().stop(**kwargs)
        self.machine.events.notify(self)

    halt = stop

    def _restart_from(self, timer_value: Any, **kwargs: Any) -> None:
        self.jump(timer_value, **kwargs)
        if self.running:
            self._post_tick_events()
        elif self.ticks != self.end_value:
            self.start()

    def _setup_control_events(self, event_list: list[dict[str, Any]]) -> None:
        for entry in event_list:
            if entry["action"] == "restart" and entry["value"] is not None:
                key = self.machine.events.add_handler(entry["event"], self._restart_from, timer_value=entry["value"])
                self.event_keys.append(key)
            else:
                super()._setup_control_events([entry])

    def _remove_control_events(self) -> None:
        super()._remove_control_events()
        self.event_keys.clear()  # MPF lets the list grow for ever

    def _create_system_timer(self) -> None:
        self._remove_system_timer()
        if self.running:
            timeline = self.machine.timeline
            self.timer = timeline.add(timeline.now + (self._part_ms or self._tick_ms), self._tick)
            self._part_ms = 0

    def _tick(self) -> None:
        assert self.timer
        self.timer.cancel()
        self.timer = self.machine.timeline.add(self.timer.due + self._tick_ms, self._tick, order=self.timer.order)
        self._timer_tick()
