"""The base of the lamp modes that work out their lamps from player variables."""

from collections.abc import Iterable
from typing import Any

from liftoff.cabinet.lamps import Lamps


class Indicator(Lamps):
    watches: tuple[str, ...] = ()  # `draw` is called when one of these player variables changes

    def mode_start(self, **kwargs: Any) -> None:
        self._lit: set[str] = set()
        self._layer = 0
        for variable in self.watches:
            self.add_mode_event_handler(f"player_{variable}", self.draw)
        self.draw()

    def mode_stop(self, **kwargs: Any) -> None:
        self.light(())

    def draw(self, **kwargs: Any) -> None:
        raise NotImplementedError

    def light(self, lamps: Iterable[str], layer: int = 0) -> None:
        """Keep just these lamps steadily lit."""
        lit, lights = set(lamps), self.machine.lights
        for lamp in self._lit - lit:
            lights[lamp].remove_from_stack_by_key(self.name)
        for lamp in lit - self._lit if layer == self._layer else lit:
            lights[lamp].on(key=self.name, priority=self.priority + layer)
        self._lit, self._layer = lit, layer

    def flash(self, lamp: str | None, ms: int, layer: int = 0) -> None:
        """Keep just this lamp flashing, `ms` on and `ms` off."""
        self.play("flash", lamp and "flash", 1000 / ms, layer + 1, lights=lamp or "")
