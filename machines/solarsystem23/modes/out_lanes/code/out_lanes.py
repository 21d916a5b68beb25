"""The out lanes and their value lamp."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Points, Tuning
from machines.solarsystem23.modes.common import across, side_of


class OutLanesTuning(Tuning):
    points: Points
    lit_points: Points


class OutLanes(Rules):
    tuning: OutLanesTuning

    def mode_init(self) -> None:
        self.listen("planet_select_began", self._light)
        self.listen("normal_play_began", self._put_out)

    def ball_begins(self) -> None:
        self._put_out()

    @on_hit("out_lane")
    def _pay(self, hit: Hit) -> None:
        lit = self.player.out_lane_lit == side_of(hit.switch)
        self.score((self.tuning.lit_points if lit else self.tuning.points) * hit.multiplier, self.name)

    @on_hit("lower_pop")
    def _move(self, hit: Hit) -> None:
        self.player.out_lane_lit = across(self.player.out_lane_lit)

    def _light(self, **kwargs: Any) -> None:
        self.player.out_lane_lit = "left"

    def _put_out(self, **kwargs: Any) -> None:
        self.player.out_lane_lit = ""
