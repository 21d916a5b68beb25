"""The left lane's ordinary value."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Points, Tuning
from machines.supersonic2022.modes.common import digit_of


class LeftLaneTuning(Tuning):
    before_a_set: Points
    per_set: Points
    collected: Points
    collected_steps_per_set: Count


class LeftLane(Rules):
    tuning: LeftLaneTuning

    @on_hit("left_lane")
    def _rolled_over(self, hit: Hit) -> None:
        if hit.claimed:
            return
        tuning, sets = self.tuning, self.player.sets
        points = tuning.per_set * sets if sets else tuning.before_a_set * hit.multiplier
        if sets and digit_of(hit) in self.player.numbers:
            points += tuning.collected
            self.cabinet.bonus.add(tuning.collected_steps_per_set * sets)
        self.score(points, "left_lane")
        self.post("left_lane_scored", sets=sets)
