"""The special in the outlanes."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Tuning


class OutLaneSpecialTuning(Tuning):
    sets_to_light: Count


class OutLaneSpecial(Rules):
    tuning: OutLaneSpecialTuning

    def mode_init(self) -> None:
        self.listen("set_completed", self._light)

    def ball_begins(self) -> None:
        self._side = "right"
        self._light()

    def ball_over(self) -> None:
        self.player.out_lane_special = ""

    @on_hit("s_pop_left")
    def _change_sides(self, hit: Hit) -> None:
        self._side = "left" if self._side == "right" else "right"
        self._light()

    @on_hit("out_lane")
    def _collect(self, hit: Hit) -> None:
        if hit.switch == f"s_out_lane_{self.player.out_lane_special}":
            self.player.out_lane_special_won = 1
            self._light()
            self.cabinet.awards.special(hit.multiplier, big=True)

    def _light(self, **kwargs: Any) -> None:
        player = self.player
        lit = player.sets >= self.tuning.sets_to_light and not player.out_lane_special_won
        player.out_lane_special = self._side if lit else ""
