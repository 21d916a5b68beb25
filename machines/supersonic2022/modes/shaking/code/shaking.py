"""Shaking the cabinet in turbulence."""

from typing import Annotated, Any

from pydantic import Field

from liftoff.cabinet.rules import Rules
from liftoff.cabinet.tuning import Duration, Goal, Names, Tuning

KNOCKER_ONLY = 1  # setting 32
LONGEST_TAP_MS = 17  # two half-cycles of the mains
LEAST_INTERVAL_IN_TAPS = 10


class ShakingTuning(Tuning):
    coils: Annotated[Names, Field(min_length=1)]
    most_at_once: Goal = Field(le=3)
    picks_after: list[Duration] = Field(min_length=1)
    tap: Annotated[Duration, Field(le=LONGEST_TAP_MS)]
    slowest: Duration
    fastest: Duration


class Shaking(Rules):
    tuning: ShakingTuning

    def mode_init(self) -> None:
        tuning = self.tuning
        if min(tuning.fastest, tuning.slowest) < tuning.tap * LEAST_INTERVAL_IN_TAPS:
            raise self.mistake(f"taps less than {tuning.tap * LEAST_INTERVAL_IN_TAPS}ms apart could overheat a coil")
        for kicker in self.cabinet.all_kickers:
            if f"c_{kicker.name}" in tuning.coils:
                raise self.mistake(f"c_{kicker.name} may not be tapped, since it could let go of the ball")
        self._coils = [self.device("coils", name) for name in dict.fromkeys(tuning.coils)]
        self._picked: list[Any] = []
        self._clock = self.device("timers", "turbulence")

    def mode_start(self, **kwargs: Any) -> None:
        self._await_pick()

    def _await_pick(self) -> None:
        self.timers.start("pick", self.random.choice(self.tuning.picks_after), self._pick)

    def _pick(self) -> None:
        if self.settings.turbulence_coils == KNOCKER_ONLY:
            self._picked = [self.machine.coils["c_knocker"]]
        else:
            count = self.random.randint(1, min(self.tuning.most_at_once, len(self._coils)))
            self._picked = self.random.sample(self._coils, count)
        self._await_pick()
        if "tap" not in self.timers:
            self._tap()

    def _tap(self) -> None:
        tuning = self.tuning
        for coil in self._picked:
            if coil.name != "c_drop_reset" or not self.cabinet.bank.resetting:  # leave its real pulse alone
                coil.pulse(min(tuning.tap, coil.get_and_verify_pulse_ms(None)))
        from_middle = abs(2 * self._clock.ms / (1000 * self._clock.start_value) - 1)
        self.timers.start("tap", round(tuning.fastest + (tuning.slowest - tuning.fastest) * from_middle), self._tap)
