"""The number lamps, and their echo in the left lane."""

from typing import Any

from liftoff.cabinet.indicator import Indicator
from machines.supersonic2022.modes.common import DIGITS

DIM = "808080"
ABOVE_DARKNESS = 60
FASTEST_FLASH_SPEED = 20  # 50 ms; a filament cannot follow anything quicker


class NumberLamps(Indicator):
    watches = ("numbers", "sets", "flight", "skill_shot", "skill_shot_lane")

    def mode_start(self, **kwargs: Any) -> None:
        self._needed: set[str] = set()
        super().mode_start(**kwargs)

    def mode_stop(self, **kwargs: Any) -> None:
        self._dim(set())
        super().mode_stop(**kwargs)

    def draw(self, **kwargs: Any) -> None:
        player = self.player
        self._dim(set(DIGITS) - set(player.numbers))
        self.play("flight", "blink_over" if player.flight else None, 2, 1, lights=f"l_number_{player.flight}")
        lane = player.skill_shot and player.skill_shot_lane
        self.flash(f"l_number_{lane}" if lane else None, 150, ABOVE_DARKNESS)
        self.light(f"l_left_lane_{digit}" for digit in player.numbers if player.sets)
        # Darkening the whole lane in pulses keeps its lamps in step as more are collected.
        self.play("lane", "left_lane_pulse" if player.sets > 1 else None, min(player.sets, FASTEST_FLASH_SPEED), 1)

    def _dim(self, needed: set[str]) -> None:
        lights = self.machine.lights
        for digit in self._needed - needed:
            lights[f"l_number_{digit}"].remove_from_stack_by_key(self.name)
        for digit in needed - self._needed:
            lights[f"l_number_{digit}"].color(DIM, key=self.name, priority=self.priority)
        self._needed = needed
