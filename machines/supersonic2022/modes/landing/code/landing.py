"""Landing a flight, and what follows it."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Ms, Points, Tuning
from machines.supersonic2022.modes.common import DIGITS, with_digit
from machines.supersonic2022.modes.excursion.code.excursion import Excursion
from machines.supersonic2022.modes.frequent_flier.code.frequent_flier import FrequentFlier
from machines.supersonic2022.modes.legs.code.legs import Legs


class LandingTuning(Tuning):
    per_flight: Points
    per_excursion: Points
    holds_ball: Ms


class Landing(Rules):
    tuning: LandingTuning

    def mode_init(self) -> None:
        self._legs, self._excursion = self.peer(Legs), self.peer(Excursion)
        self._frequent_flier = self.peer(FrequentFlier)
        for event in ("player_flight", "player_multiplier", "ball_began"):
            self.listen(event, self._revalue)

    @on_hit("saucer")
    def _land(self, hit: Hit) -> None:
        if hit.phase != "landing":
            return
        player = self.player
        flight, landed, points = player.flight, self._landed_with_this_flight(), self._jackpot()
        self._legs.end_flight()
        player.phase = "landed"
        player.landings += 1
        self.score(points, "landing_jackpot", big=True)
        self.post("flight_landed", flight=flight, landed=len(landed), points=points)
        self.cabinet.kickers["saucer"].hold()
        if landed == DIGITS:
            player.flights_landed = ""
            player.excursions += 1
            self.timers.start("hold", self.tuning.holds_ball, self._excursion.announce)
        else:
            player.flights_landed = landed
            self.timers.start("hold", self.tuning.holds_ball, self._disembark)

    def _disembark(self) -> None:
        self._frequent_flier.open()
        self.cabinet.kickers["saucer"].eject(self.cabinet.tuning.kickers["saucer"].eject_after)

    def _landed_with_this_flight(self) -> str:
        return with_digit(self.player.flights_landed, str(self.player.flight))

    def _jackpot(self) -> int:
        for_flights = self.tuning.per_flight * len(self._landed_with_this_flight()) * self.player.multiplier
        return for_flights + self.tuning.per_excursion * self.player.excursions

    def _revalue(self, **kwargs: Any) -> None:
        self.player.jackpot = self._jackpot() if self.player.flight else 0
