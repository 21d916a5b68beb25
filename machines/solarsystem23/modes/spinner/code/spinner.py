"""The spinner and its streak."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Goal, Ms, Points, Tuning


class SpinnerTuning(Tuning):
    points: Points
    streak_goal: Goal
    streak_points: Points
    streak_breaks_after: Ms
    refueling_streak_step: Goal


class Spinner(Rules):
    tuning: SpinnerTuning

    def ball_begins(self) -> None:
        self._streak = self._spun_at = 0

    @on_hit("spinner")
    def _spin(self, hit: Hit) -> None:
        tuning = self.tuning
        if self.now - self._spun_at > tuning.streak_breaks_after:
            self._streak = 0
        self._spun_at = self.now
        if hit.claimed:
            return
        if self._streak >= tuning.streak_goal:
            self._streak = 0
            self.score(tuning.streak_points, "spinner_streak", big=True)
            self.post("spinner_streak_paid", points=tuning.streak_points)
        else:
            self.score(tuning.points * hit.multiplier, self.name)
            self.post("spun", streak=self._streak)
        self._streak += tuning.refueling_streak_step if self.player.refueling_state == "running" else 1
