"""The tilt bob."""

from liftoff.cabinet.ball.ball import Ball
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches

ONE_SWING_MS = 1000
SETTLED_AFTER_MS = 1300


class Tilt(Part):
    switches: Switches
    ball: Ball

    def setup(self) -> None:
        self.touched_at = -(10**9)
        self._counted_at = -(10**9)
        self._left_swinging = False
        self.switches.on_close("s_tilt", self._touched)
        self.ball.on_begin.append(self._ball_begins)

    def _ball_begins(self) -> None:
        self.player.tilt_warnings = 0
        self.variables["tilted"] = self.machine.game.tilted = False
        self._counted_at = -(10**9)
        self._left_swinging = True  # until it has been still, the bob is the last player's doing

    def _touched(self) -> None:
        self._left_swinging &= self.now - self.touched_at < SETTLED_AFTER_MS
        self.touched_at = self.now
        if self.cabinet.state not in ("play", "bonus") or self.variables["tilted"] or self._left_swinging:
            return
        if self.now - self._counted_at <= ONE_SWING_MS:
            return
        player = self.player
        if player.skill_shot and not self.options.tilt_counts_in_skill_shot:
            self.post("tilt_warning", warnings=player.tilt_warnings)
            return
        self._counted_at = self.now
        if player.tilt_warnings < self.settings.tilt_warnings:
            player.tilt_warnings += 1
            self.post("tilt_warning", warnings=player.tilt_warnings)
            return
        self.variables["tilted"] = self.machine.game.tilted = True
        if self.cabinet.state == "play":
            self.ball.finish("tilt")
        self.post("tilt")
