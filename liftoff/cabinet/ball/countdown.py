"""A timer that the player can see."""

from collections.abc import Callable

from mpf.core.machine import MachineController

from liftoff.mpf_ext.timeline import Timers


class Countdown:
    """Keeps the player variable `<name>_seconds` at the time left, rounded up, and at 0 once it is over."""

    def __init__(self, machine: MachineController, timers: Timers, name: str, on_end: Callable[[], object]) -> None:
        self._machine = machine
        self._timers = timers
        self._name = name
        self._variable = f"{name}_seconds"
        self._on_end = on_end
        self._paused_with = 0

    @property
    def running(self) -> bool:
        return self._name in self._timers

    @property
    def paused(self) -> bool:
        return self._paused_with > 0

    @property
    def left(self) -> int:
        return self._paused_with or self._timers.left(self._name)

    def start(self, ms: int) -> None:
        self._paused_with = 0
        self._timers.start(self._name, ms, self._end)
        self._tick()

    def extend(self, ms: int) -> None:
        """Add time, starting the countdown if it was not running."""
        self.start(self.left + ms)

    def pause(self) -> None:
        if self.running:
            self._paused_with = max(1, self.left)
            self._timers.cancel(self._name)
            self._timers.cancel(self._variable)
            self._tick()

    def resume(self) -> None:
        if self.paused:
            self.start(self._paused_with)

    def cancel(self) -> None:
        self._paused_with = 0
        self._timers.cancel(self._name)
        self._timers.cancel(self._variable)
        self._tick()

    def _end(self) -> None:
        self.cancel()
        self._on_end()

    def _tick(self) -> None:
        left = self.left
        self._machine.game.player[self._variable] = -(-left // 1000)
        if left > 1000 and self.running:
            self._timers.start(self._variable, left % 1000 or 1000, self._tick)
