"""Wind speed."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Goal, Ms, Tuning
from machines.supersonic2022.modes.turbulence.code.turbulence import Turbulence


class WindTuning(Tuning):
    turbulence_at: Goal
    spins_per_step: Goal
    first_fall: Duration
    falls_every: Duration
    stays_windy: Ms


class Wind(Rules):
    tuning: WindTuning

    def mode_init(self) -> None:
        self._turbulence = self.peer(Turbulence)
        self._spins = 0

    def ball_over(self) -> None:
        self._calm()

    @on_hit("centre_rollover")
    def _gust(self, hit: Hit) -> None:
        if not self.player.wind:
            self._spins = 0
            self.player.air = "windy"
            self.timers.start("easing", self.tuning.first_fall, self._fall)
        self._rise()

    @on_hit("spinner")
    def _spin(self, hit: Hit) -> None:
        self._spins += 1
        if self.player.wind and self._spins % self.tuning.spins_per_step == 0:
            self._rise()

    def _rise(self) -> None:
        if self.player.air == "turbulent":
            return
        self.player.wind += 1
        if self.player.wind == self.tuning.turbulence_at:
            self.timers.clear()
            self._turbulence.begin()

    def _fall(self) -> None:
        self.player.wind -= 1
        if self.player.wind:
            self.timers.start("easing", self.tuning.falls_every, self._fall)
        else:
            self.timers.start("easing", self.tuning.stays_windy, self._calm)

    def _calm(self) -> None:
        self.player.wind, self.player.air = 0, "calm"
