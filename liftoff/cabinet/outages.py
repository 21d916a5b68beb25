"""When the machine is switched off, or the link to it drops. The platform's YAML posts the two events."""

from typing import Any

from liftoff.cabinet.part import Part


class Outages(Part):
    def setup(self) -> None:
        self.machine.events.add_handler("machine_switched_off", self._switched_off)
        self.machine.events.add_handler("link_mended", self._link_mended)

    def take_losses(self) -> int:
        """How often the link has dropped since this was last asked."""
        losses: int = self.variables["link_losses"]
        self.variables["link_losses"] = 0
        return losses

    def _switched_off(self, **kwargs: Any) -> None:
        self.cabinet.timeline.add(self.cabinet.timeline.clock, self._return_to_attract)

    def _return_to_attract(self) -> None:
        cabinet = self.cabinet
        cabinet.start_button.timers.clear()
        cabinet.self_test.leave()
        cabinet.games.abandon("attract")
        for kicker in cabinet.all_kickers:
            kicker.stop()

    def _link_mended(self, **kwargs: Any) -> None:
        self.variables["link_losses"] += 1
