"""The lane and Turnaround letter lamps."""

from typing import Any

from liftoff.cabinet.indicator import Indicator
from machines.solarsystem23.modes.letters.code.letters import LETTERS, held

SWAP_MS = range(350, 49, -12)  # 26 ever quicker swaps make 5 s


class LetterLamps(Indicator):
    watches = ("lane_letters", "turnaround_letters")

    def mode_init(self) -> None:
        self.machine.events.add_handler("init_phase_3", self._build_swaps)

    def mode_start(self, **kwargs: Any) -> None:
        super().mode_start()
        self.add_mode_event_handler("letter_lit", self._announce)
        self.add_mode_event_handler("planet_select_began", self._stop_announcing)

    def draw(self, **kwargs: Any) -> None:
        collected = held(self.player.lane_letters)
        needed = [f"l_lane_{letter}" for letter in LETTERS if letter not in collected]
        self.light([*needed, *(f"l_turnaround_{letter}" for letter in held(self.player.turnaround_letters))])

    def _announce(self, letter: str, **kwargs: Any) -> None:
        self._stop_announcing()
        self.play("new", f"new_letter_{letter}", priority=2)
        self.delay.reset(5000, self._stop_announcing, "new")

    def _stop_announcing(self, **kwargs: Any) -> None:
        self.play("new", None)

    def _build_swaps(self, **kwargs: Any) -> None:
        for letter in LETTERS:
            pair = f"l_turnaround_{letter}", f"l_lane_{letter}"
            steps = [
                {"duration": ms / 1000, "lights": {pair[step % 2]: "on", pair[1 - step % 2]: "off"}}
                for step, ms in enumerate(SWAP_MS)
            ]
            self.machine.show_controller.register_show(f"new_letter_{letter}")
            self.machine.shows[f"new_letter_{letter}"].load(steps)
