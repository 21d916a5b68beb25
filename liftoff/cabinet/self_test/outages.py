"""When the machine is switched off, or the link to it drops. The platform's YAML posts the two events."""

from typing import Any

from liftoff.cabinet.ball.kicker import Kickers
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.flow.games import Games
from liftoff.cabinet.flow.start_button import StartButton
from liftoff.cabinet.self_test.self_test import SelfTest


class Outages(Part):
    kickers: Kickers
    games: Games
    start_button: StartButton
    self_test: SelfTest

    def setup(self) -> None:
        self.machine.events.add_handler("machine_switched_off", self._switched_off)
        self.machine.events.add_handler("link_mended", self._link_mended)

    def _switched_off(self, **kwargs: Any) -> None:
        self.cabinet.timeline.add(self.cabinet.timeline.clock, self._return_to_attract)

    def _return_to_attract(self) -> None:
        self.start_button.timers.clear()
        self.self_test.leave()
        self.games.abandon("attract")
        for kicker in self.kickers.all:
            kicker.stop()

    def _link_mended(self, **kwargs: Any) -> None:
        self.variables["link_losses"] += 1
