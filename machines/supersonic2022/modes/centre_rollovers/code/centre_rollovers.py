"""The centre rollovers' ordinary value."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Points, Tuning
from machines.supersonic2022.modes.common import digit_of


class CentreTuning(Tuning):
    before_a_set: Points
    per_set: Points
    windy: Points
    steps_if_flying: Count
    steps_if_landed: Count


class CentreRollovers(Rules):
    tuning: CentreTuning

    @on_hit("centre_rollover")
    def _rolled_over(self, hit: Hit) -> None:
        if hit.claimed:
            return
        player, tuning, digit = self.player, self.tuning, digit_of(hit)
        if player.air == "calm":
            points = tuning.per_set * player.sets if player.sets else tuning.before_a_set
            if int(digit) == player.flight:
                self.cabinet.bonus.add(tuning.steps_if_flying)
            elif digit in player.flights_landed:
                self.cabinet.bonus.add(tuning.steps_if_landed)
        else:
            points = tuning.windy
        self.score(points * hit.multiplier, "centre_rollovers")
        self.post("centre_rollover_scored", air=player.air, sets=player.sets)
