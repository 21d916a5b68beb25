"""Collecting the numbers."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Points, Tuning
from machines.supersonic2022.modes.common import DIGITS, digit_of, with_digit
from machines.supersonic2022.modes.legs.code.legs import Legs
from machines.supersonic2022.modes.multiplier.code.multiplier import Multiplier


class NumbersTuning(Tuning):
    before_a_set: Points
    after_a_set: Points
    per_set: Points


class Numbers(Rules):
    tuning: NumbersTuning

    def mode_init(self) -> None:
        self._multiplier, self._legs = self.peer(Multiplier), self.peer(Legs)

    @on_hit("number")
    def _collect(self, hit: Hit) -> None:
        player, digit = self.player, digit_of(hit)
        if not hit.claimed:
            points = self.tuning.after_a_set if player.sets else self.tuning.before_a_set
            self.score(points * hit.multiplier, "numbers")
        numbers = with_digit(player.numbers, digit)
        self.post(
            "number_collected",
            number=int(digit),
            new=numbers != player.numbers,
            completes_set=numbers == DIGITS,
            boarding_bonus=hit.phase == "boarding",
        )
        if numbers == DIGITS:
            self._complete(hit)
        else:
            player.numbers = numbers

    def _complete(self, hit: Hit) -> None:
        player = self.player
        player.numbers = ""
        player.sets += 1
        points = self.tuning.per_set * player.sets * hit.multiplier
        self.score(points, "number_sets", big=True)
        self.post("set_completed", sets=player.sets, points=points)
        self._multiplier.step_up()
        self._legs.spot()
