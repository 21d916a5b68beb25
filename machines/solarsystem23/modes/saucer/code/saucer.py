"""The saucer's ladder of values."""

from typing import Any

from pydantic import Field

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Points, Tuning

LAMPS = 5


class SaucerTuning(Tuning):
    values: list[Points] = Field(min_length=LAMPS, max_length=LAMPS)
    first_step_down: list[Duration] = Field(min_length=LAMPS - 1, max_length=LAMPS - 1)
    further_steps_down: Duration


class Saucer(Rules):
    tuning: SaucerTuning

    def mode_init(self) -> None:
        self._step_down = self.countdown("saucer", self._slip)
        self.listen("leg_began", self._leg_began)
        self.listen("planet_reached", lambda **kwargs: self.light(1))

    def ball_begins(self) -> None:
        self.light(1)

    def value_of(self, lamp: int) -> int:
        return self.tuning.values[lamp - 1]

    def light(self, lamp: int, steps_down_after: int | None = None) -> None:
        self.player.saucer_lamp, self.player.saucer_value = lamp, self.value_of(lamp)
        if steps_down_after and lamp > 1:
            self._step_down.start(steps_down_after)
        else:
            self._step_down.cancel()

    @on_hit("saucer")
    def _pay(self, hit: Hit) -> None:
        if hit.claimed:
            return
        lamp = self.player.saucer_lamp
        self.score(self.value_of(lamp), self.name, big=True)
        self.post("saucer_paid", points=self.value_of(lamp), lamp=lamp)
        if hit.phase != "leg_2":
            lamp = min(lamp + 1, LAMPS)
            self.light(lamp, self.tuning.first_step_down[lamp - 2])

    def _slip(self) -> None:
        self.light(self.player.saucer_lamp - 1, self.tuning.further_steps_down)

    def _leg_began(self, leg: int, **kwargs: Any) -> None:
        if leg == 3:
            self.light(LAMPS)
