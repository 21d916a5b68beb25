"""The Sun: window, countdown, mission and landing."""

from functools import partial
from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Goal, Ms, Points, Tuning
from machines.solarsystem23.modes.common import begin_normal_play
from machines.solarsystem23.modes.drop_targets.code.drop_targets import TARGETS, DropTargets
from machines.solarsystem23.modes.saucer.code.saucer import LAMPS, Saucer


class StartPoints(Tuning):
    saucer: Points
    turnaround: Points


class JackpotFactor(Tuning):
    saucer: Goal
    turnaround: Goal


class SunTuning(Tuning):
    window: Duration
    window_reminder: Ms
    start_points: StartPoints
    countdown: Duration
    saucer_start_steps_down_after: Duration
    mission: Duration
    mission_reminder: Ms
    target_stands: Duration
    first_jackpot: Points
    jackpot_per_target: Points
    jackpot_factor: JackpotFactor
    jackpot_holds: Ms
    landing: Ms


class SunMission(Rules):
    tuning: SunTuning

    def mode_init(self) -> None:
        self._targets, self._saucer = self.peer(DropTargets), self.peer(Saucer)
        self._clock = self.countdown("sun", self._time_up)
        self._launched_from = ""
        self._stagings = 0
        self.listen("landed", self._after_landing)
        self.listen("progress_resumed", self._resume)
        if self.tuning.target_stands < 1000:
            raise self.mistake("target_stands: less than 1s would overwork the drop bank's coils")

    def ball_over(self) -> None:
        self.player.sun_jackpot = 0

    @on_hit("saucer", "turnaround")
    def _kicker_shot(self, hit: Hit) -> None:
        shot = hit.switch.removeprefix("s_")
        if hit.phase == "sun_window":
            hit.claimed = True
            self._count_down(shot)
        elif hit.phase == "sun_mission" and self.player.sun_jackpot:
            hit.claimed = True
            self._pay_jackpot(shot)

    @on_hit("drop")
    def _grow_jackpot(self, hit: Hit) -> None:
        if hit.phase == "sun_mission":
            self.player.sun_jackpot += self.tuning.jackpot_per_target
            self.post("sun_jackpot_grew", jackpot=self.player.sun_jackpot)
            self._stage_next()

    def _after_landing(self, sun_follows: bool, **kwargs: Any) -> None:
        if sun_follows:
            self._open_window()

    def _resume(self, phase: str, **kwargs: Any) -> None:
        if phase == "sun_window":
            self._open_window()

    def _open_window(self) -> None:
        self.player.sun_earned = 0
        self._enter("sun_window", self.tuning.window)
        self.post("sun_window_opened")
        self.timers.start("reminder", self.tuning.window_reminder, partial(self.post, "sun_window_reminder"))

    def _count_down(self, shot: str) -> None:
        points = getattr(self.tuning.start_points, shot)
        self.score(points, "sun_start", big=True)
        self._launched_from = shot
        self.cabinet.kickers[shot].hold()
        if shot == "saucer":
            self._saucer.light(LAMPS, self.tuning.saucer_start_steps_down_after)
        self._enter("sun_countdown", self.tuning.countdown)
        self.post("sun_countdown_began", shot=shot, points=points)

    def _begin_mission(self) -> None:
        self.cabinet.kickers[self._launched_from].eject()
        self.player.sun_jackpot = self.tuning.first_jackpot
        self._enter("sun_mission", self.tuning.mission)
        self.post("sun_mission_began")
        self.timers.start("reminder", self.tuning.mission_reminder, partial(self.post, "sun_mission_reminder"))
        self._stagings = 0
        self._stage_next()

    def _stage_next(self) -> None:
        self._targets.stage(TARGETS[self._stagings % len(TARGETS)])
        self._stagings += 1
        self.timers.start("target", self.tuning.target_stands, self._stage_next)

    def _pay_jackpot(self, shot: str) -> None:
        points = self.player.sun_jackpot * getattr(self.tuning.jackpot_factor, shot)
        self.player.sun_jackpot = 0
        self.score(points, "sun_jackpot", big=True)
        self.cabinet.kickers[shot].eject(self.tuning.jackpot_holds)
        self.post("sun_jackpot_won", shot=shot, points=points)

    def _end_mission(self) -> None:
        self.player.phase = "sun_landing"
        self.player.sun_jackpot = 0
        self._targets.raise_all()
        self.post("sun_mission_ended")
        self.timers.start("landing", self.tuning.landing, self._land)

    def _land(self) -> None:
        self.post("landed", sun_follows=False)
        begin_normal_play(self)

    def _enter(self, phase: str, ms: int) -> None:
        self.timers.clear()
        self.player.phase = phase
        self._clock.start(ms)

    def _time_up(self) -> None:
        self.timers.clear()
        if self.player.phase == "sun_window":
            self.post("sun_window_missed")
            begin_normal_play(self)
        elif self.player.phase == "sun_countdown":
            self._begin_mission()
        else:
            self._end_mission()
