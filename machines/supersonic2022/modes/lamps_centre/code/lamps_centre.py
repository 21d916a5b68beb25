"""The ring of centre rollover lamps."""

from typing import Any

from liftoff.cabinet.indicator import Indicator

CLOCKWISE = "12354"
BLINK_MS = 250
BREEZE_STEP_MS, GALE_STEP_MS, GALE = 500, 100, 8
CIRCLE_STEPS_MS = (*range(200, 50, -10), *range(50, 200, 10))


class CentreLamps(Indicator):
    watches = ("phase", "flight", "flights_landed", "air")

    def mode_start(self, **kwargs: Any) -> None:
        self._turned = 0
        self._blink_on = True
        super().mode_start(**kwargs)

    def draw(self, **kwargs: Any) -> None:
        player = self.player
        circling = player.phase in ("skill_shot", "excursion")
        if circling:
            self._keep("turn", CIRCLE_STEPS_MS[self._turned % len(CIRCLE_STEPS_MS)], self._turn)
        elif player.air != "calm":
            strength = (min(max(player.wind, 1), GALE) - 1) / (GALE - 1)
            self._keep("turn", round(BREEZE_STEP_MS + (GALE_STEP_MS - BREEZE_STEP_MS) * strength), self._turn)
        else:
            self.delay.remove("turn")
            self._turned = 0
        digits = {CLOCKWISE[0]} if circling else set(player.flights_landed)
        if player.flight and not circling:
            self._keep("blink", BLINK_MS, self._blink)
            (digits.add if self._blink_on else digits.discard)(str(player.flight))
        places = ((CLOCKWISE.index(digit) + self._turned) % len(CLOCKWISE) for digit in digits)
        self.light(f"l_centre_{CLOCKWISE[place]}" for place in places)

    def _keep(self, name: str, ms: int, callback: Any) -> None:
        self.delay.add_if_doesnt_exist(ms, callback, name)

    def _turn(self) -> None:
        self._turned += 1
        self.draw()

    def _blink(self) -> None:
        self._blink_on = not self._blink_on
        self.draw()
