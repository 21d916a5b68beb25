"""Boarding a flight."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Points, Tuning
from machines.supersonic2022.modes.common import digit_of
from machines.supersonic2022.modes.legs.code.legs import Legs


class BoardingTuning(Tuning):
    lasts: Duration
    bonus: Points


class Boarding(Rules):
    tuning: BoardingTuning

    def mode_init(self) -> None:
        self._legs = self.peer(Legs)

    def board(self, flight: int) -> None:
        self.player.flight = flight
        self.player.phase = "boarding"
        self.timers.start("boarding", self.tuning.lasts, self._legs.advance)
        self.post("flight_boarding", flight=flight)

    @on_hit("number")
    def _number(self, hit: Hit) -> None:
        if hit.phase == "lobby":
            self.board(int(digit_of(hit)))
        elif hit.phase == "boarding":
            hit.claimed = True
            points = self.tuning.bonus * hit.multiplier
            self.score(points, "boarding")
            self.post("boarding_bonus_paid", points=points)
