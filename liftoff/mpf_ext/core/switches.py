"""MPF's switch handlers, called when the timeline gets to a change and not when the platform reports it."""

from functools import partial
from typing import Any

from mpf.core.switch_controller import SwitchController


class Switches(SwitchController):
    def __init__(self, machine: Any) -> None:
        super().__init__(machine)
        self._held: dict[Any, list[Any]] = {}  # by switch: the deadlines of handlers that wait for it to stay put

    def deliver(self, switch: Any, closed: bool) -> None:
        """Tell MPF's devices of a change, which posts events such as `<switch>_active`."""
        timeline = self.machine.timeline
        for deadline in self._held.pop(switch, ()):
            deadline.cancel()
        for handler in () if switch.is_muted else self.registered_switches[switch][closed][:]:
            if handler.ms:
                deadline = timeline.add(timeline.now + handler.ms, partial(self._call, handler))
                self._held.setdefault(switch, []).append(deadline)
            else:
                self._call(handler)

    def _call(self, handler: Any) -> None:
        if not handler.cancelled:
            handler.callback()

    def _call_handlers(self, switch: Any, state: int) -> None:
        """Whoever puts the changes on the timeline calls `deliver`."""
