"""Turbulence."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Points, Tuning
from machines.supersonic2022.modes.common import check_tag
from machines.supersonic2022.modes.multiplier.code.multiplier import Multiplier


class TurbulenceTuning(Tuning):
    lasts: Duration
    pays: dict[str, Points]


class Turbulence(Rules):
    tuning: TurbulenceTuning

    def mode_init(self) -> None:
        for tag in self.tuning.pays:
            check_tag(self, tag)
        self._multiplier = self.peer(Multiplier)
        self.clock = self.countdown("turbulence", self._passed)

    def begin(self) -> None:
        self.player.air = "turbulent"
        self.clock.start(self.tuning.lasts)
        self.post("turbulence_began")
        self._multiplier.step_up()

    @on_hit("playfield")
    def _pay(self, hit: Hit) -> None:
        if not self.clock.running:
            return
        for tag, points in self.tuning.pays.items():
            if tag in hit.tags and not hit.claimed:
                hit.claimed = True
                self.score(points * hit.multiplier, "turbulence")
                self.post("frenzy_hit", tag=tag, points=points * hit.multiplier, source="turbulence")

    def _passed(self) -> None:
        self.player.wind, self.player.air = 0, "calm"
        self.post("turbulence_ended")
