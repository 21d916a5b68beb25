"""The gate's two lamps."""

from typing import Any

from liftoff.cabinet.indicator import Indicator
from machines.supersonic2022.modes.gate.code.gate import LIBERAL, TIMED

WARNING_SECONDS = 5
FLASH_SPEED_BY_STAGE = {1: 4, 2: 10}


class GateLamps(Indicator):
    watches = ("gate_open", "gate_stage", "gate_seconds")

    def draw(self, **kwargs: Any) -> None:
        player, setting = self.player, self.machine.settings.return_gate
        lit = {
            "l_gate_open": player.gate_open,
            "l_opens_gate": (setting == TIMED and not player.gate_open)
            or (setting == LIBERAL and not player.gate_stage),
        }
        self.light(lamp for lamp, on in lit.items() if on)
        self.flash("l_gate_open" if 0 < player.gate_seconds <= WARNING_SECONDS else None, 250)
        speed = FLASH_SPEED_BY_STAGE.get(player.gate_stage, 0)
        self.play("stage", "flash" if speed else None, speed, lights="l_opens_gate")
