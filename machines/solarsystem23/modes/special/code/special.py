"""Special on the out lanes, once a ball."""

from liftoff.cabinet.rules import Hit, on_hit
from machines.solarsystem23.modes.rank.code.lane_award import LaneAward


class Special(LaneAward):
    def ball_begins(self) -> None:
        self._won = False

    @on_hit("lower_pop")
    def _move(self, hit: Hit) -> None:
        self.move()

    @on_hit("out_lane")
    def _award(self, hit: Hit) -> None:
        if self.collect(hit) and not self._won:
            self._won = True
            self.cabinet.awards.special(hit.multiplier)
