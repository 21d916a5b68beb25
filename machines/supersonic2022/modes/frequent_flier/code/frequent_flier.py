"""Frequent flier miles."""

from typing import Any

from pydantic import Field

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Points, Tuning
from machines.supersonic2022.modes.boarding.code.boarding import Boarding
from machines.supersonic2022.modes.common import DIGITS, digit_of, enter_lobby


class FrequentFlierTuning(Tuning):
    lasts: Duration
    number: int = Field(ge=1, le=len(DIGITS))
    unit: Points


class FrequentFlier(Rules):
    tuning: FrequentFlierTuning

    def mode_init(self) -> None:
        self._boarding = self.peer(Boarding)
        self._window = self.countdown("frequent_flier", self._missed)
        self.listen("player_multiplier", self._revalue)

    def open(self) -> None:
        self.player.phase = "frequent_flier"
        self._window.start(self.tuning.lasts)
        self._revalue()
        self.post("frequent_flier_began")

    def ball_over(self) -> None:
        self._close()

    @on_hit("number")
    def _number(self, hit: Hit) -> None:
        if hit.phase != "frequent_flier":
            return
        hit.claimed = True
        if int(digit_of(hit)) == self.tuning.number:
            self._revalue()
            points = self.player.super_jackpot
            self._close()
            self.score(points, "frequent_flier", big=True)
            self.post("frequent_flier_collected", points=points)
            self._boarding.board(int(min(set(DIGITS) - set(self.player.flights_landed))))

    def _revalue(self, **kwargs: Any) -> None:
        if self._window.running:
            units_a_second = len(self.player.flights_landed) * self.player.multiplier
            units, thousandths = divmod(self._window.left * units_a_second, 1000)
            self.player.super_jackpot = (units + 1) * self.tuning.unit
            self.timers.start("revalue", thousandths // units_a_second + 1, self._revalue)

    def _missed(self) -> None:
        self._close()
        self.post("frequent_flier_missed")
        enter_lobby(self)

    def _close(self) -> None:
        self.stop_timers()
        self.player.super_jackpot = 0
