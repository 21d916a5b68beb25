"""The flipper relay, with the pops and slings that are live whenever it is."""

from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part


class Power(Part):
    health: Health

    def setup(self) -> None:
        self._relay = self.cabinet.device("digital_outputs", "flipper_relay")
        self.health.on_change = self.refresh
        self.switch(False)

    def switch(self, live: bool) -> None:
        self.live = live
        (self._relay.enable if live else self._relay.disable)()
        self.refresh()

    def refresh(self) -> None:
        for autofire in self.machine.autofire_coils.values():
            trusted = autofire.config["switch"].name not in self.health.suspect
            (autofire.enable if self.live and trusted else autofire.disable)()
