"""Ball save: a lit countdown (the player variable `ball_save_seconds`), then an unlit grace."""

from liftoff.cabinet.ball.countdown import Countdown
from liftoff.cabinet.core.part import Part

GRACE_MS = 1500
OUT_LANE_EXTRA_MS = 3000


class BallSave(Part):
    def setup(self) -> None:
        self._lit = Countdown(self.machine, self.timers, "ball_save", lambda: None)

    def until(self, ms: int) -> None:
        """Save the ball for this long from now, unless it is already saved for longer. 0 is no save."""
        if ms > self._lit.left:
            self._lit.start(ms)
            self.timers.start("grace", ms + GRACE_MS, lambda: None)

    def out_lane_hit(self) -> None:
        if "grace" in self.timers:
            self.until(self.timers.left("grace") - GRACE_MS + OUT_LANE_EXTRA_MS)

    def use(self) -> bool:
        saved = "grace" in self.timers
        self.clear()
        return saved

    def clear(self) -> None:
        self._lit.cancel()
        self.timers.clear()
