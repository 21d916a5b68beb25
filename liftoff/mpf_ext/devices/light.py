"""MPF's light, with a short way through for a lamp that does not fade. A sweep sets some fifty of them in one step."""

from typing import Any

from mpf.core.rgb_color import RGBColor
from mpf.devices.light import Light as StockLight
from mpf.devices.light import LightStackEntry


class Light(StockLight):
    stack: list[Any]
    _last_fade_target: Any

    def color(
        self, color: Any, fade_ms: Any = None, priority: int = 0, key: Any = None, start_time: Any = None
    ) -> None:
        stack = self.stack
        on_top = not stack or priority > stack[0].priority or (priority, key) == (stack[0].priority, stack[0].key)
        plain = isinstance(color, RGBColor) or color == "on"
        if fade_ms or self.default_fade_ms or not (on_top and plain and key and start_time):
            super().color(color, fade_ms, priority, key, start_time)
            return
        color = self.config["default_on_color"] if isinstance(color, str) else color
        self.stack = [LightStackEntry(priority, key, start_time, None, 0, color), *[e for e in stack if e.key != key]]
        self._schedule_update()

    def _schedule_update(self) -> None:
        """Most changes leave the lamp as it was."""
        top, last = self.stack[0] if self.stack else None, self._last_fade_target
        color = top.dest_color if top else self._off_color
        steady = last and last[3] < 0 and color is not None and not (top and top.dest_time)
        if not steady or color.rgb != last[2].rgb:
            super()._schedule_update()
