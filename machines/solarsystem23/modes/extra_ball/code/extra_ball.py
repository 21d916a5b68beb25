"""Extra Ball on the mid lanes. The cabinet limits it to one a ball."""

from liftoff.cabinet.rules import Hit, on_hit
from machines.solarsystem23.modes.rank.code.lane_award import LaneAward


class ExtraBall(LaneAward):
    @on_hit("sling")
    def _move(self, hit: Hit) -> None:
        self.move()

    @on_hit("mid_lane")
    def _award(self, hit: Hit) -> None:
        if self.collect(hit):
            self.cabinet.awards.extra_ball(hit.multiplier)
