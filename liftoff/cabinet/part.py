"""The base of the cabinet's parts."""

from typing import TYPE_CHECKING, Any

from liftoff.cabinet.timeline import Timers

if TYPE_CHECKING:
    from liftoff.cabinet.cabinet import Cabinet


class Part:
    def __init__(self, cabinet: "Cabinet") -> None:
        self.cabinet = cabinet
        self.machine = cabinet.machine
        self.options = cabinet.tuning
        self.settings = cabinet.machine.settings
        self.variables = cabinet.machine.variables
        self.timers = Timers(cabinet.timeline)
        self.post = cabinet.machine.events.post
        self.setup()

    def setup(self) -> None:
        """Called once, at boot."""

    @property
    def now(self) -> int:
        return self.cabinet.timeline.now

    @property
    def player(self) -> Any:
        return self.machine.game.player
