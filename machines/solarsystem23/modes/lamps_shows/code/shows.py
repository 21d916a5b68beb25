"""Adds the show `new_letter`, in which two lamps change places ever faster for 5 s."""

from typing import Any

from liftoff.cabinet.lamps import Lamps

SWAP_MS = (*range(350, 97, -12), 72)  # the last is what is left of the time


class Shows(Lamps):
    def mode_init(self) -> None:
        self.machine.events.add_handler("init_phase_3", self._build_swaps)

    def _build_swaps(self, **kwargs: Any) -> None:
        pair = "(first)", "(second)"
        lights = [{pair[step % 2]: "on", pair[1 - step % 2]: "off"} for step in range(len(SWAP_MS))]
        self.add_show("new_letter", list(zip(SWAP_MS, lights, strict=True)))
