"""The mid lanes and Spot Target."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Points, Tuning
from machines.solarsystem23.modes.drop_targets.code.drop_targets import TARGETS, DropTargets


class MidLanesTuning(Tuning):
    points: Points
    lit_points: Points


class MidLanes(Rules):
    tuning: MidLanesTuning

    def mode_init(self) -> None:
        self._targets = self.peer(DropTargets)
        self.listen("leg_began", self._light)

    def ball_begins(self) -> None:
        self.player.spot_target_lit = 0

    @on_hit("mid_lane")
    def _pay(self, hit: Hit) -> None:
        lit = bool(self.player.spot_target_lit)
        self.score((self.tuning.lit_points if lit else self.tuning.points) * hit.multiplier, self.name)
        self.post("mid_lane_passed", spotted=lit)
        if lit:
            self.player.spot_target_lit = 0
            self._targets.spot(*TARGETS)

    def _light(self, leg: int, **kwargs: Any) -> None:
        if leg == 2:
            self.player.spot_target_lit = 1
