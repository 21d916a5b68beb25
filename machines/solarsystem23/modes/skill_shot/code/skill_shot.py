"""The two skill shots."""

from functools import partial
from typing import Any

from pydantic import Field

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Goal, Ms, Points, Tuning
from machines.solarsystem23.modes.saucer.code.saucer import LAMPS, Saucer


class SaucerStep(Tuning):
    lamp: int = Field(ge=1, le=LAMPS)
    lasts: Duration


class SkillShotTuning(Tuning):
    saucer_factor: Goal
    saucer_cycle: list[SaucerStep] = Field(min_length=1)
    turnaround_cycle: list[Points] = Field(min_length=1)
    turnaround_step: Duration
    turnaround_holds: Ms
    first_reminder: Ms
    reminder_every: Duration


class SkillShot(Rules):
    tuning: SkillShotTuning

    def mode_init(self) -> None:
        self._saucer = self.peer(Saucer)
        self._clock_runs = False
        self.listen("outhole_opened", self._start_clock)

    def ball_begins(self) -> None:
        self.player.phase = "skill_shot"
        self._clock_runs = False
        self._step_saucer(0)
        self._step_turnaround(0)
        self.post("skill_shot_began")
        if not self.cabinet.outhole.occupied:
            self._start_clock()

    @on_hit("playfield")
    def _judge(self, hit: Hit) -> None:
        if not hit.ends_skill_shot:
            return
        self.timers.clear()
        self.cabinet.bank.ignore_for(0)
        if "saucer" in hit.tags:
            self._award(hit, "saucer", self.player.skill_saucer)
        elif "turnaround" in hit.tags:
            self._award(hit, "turnaround", self.player.skill_turnaround)
            self.cabinet.kickers["turnaround"].eject(self.tuning.turnaround_holds)

    def _award(self, hit: Hit, shot: str, points: int) -> None:
        hit.claimed = True
        self.score(points, f"skill_shot_{shot}", big=True)
        starts_quests = shot == "saucer" and self.player.phase == "normal" and self.player.quests_qualified > 0
        self.post("skill_shot_made", shot=shot, points=points, starts_quests=starts_quests)

    def _start_clock(self, **kwargs: Any) -> None:
        if self.player.skill_shot and not self._clock_runs:
            self._clock_runs = True
            self.cabinet.bank.ignore_for(self.cabinet.tuning.drop_bank.deaf_at_ball_start)
            self._step_saucer(0)
            self._step_turnaround(0)
            remind = partial(self.post, "plunge_reminder")
            self.timers.repeat("reminder", self.tuning.first_reminder, self.tuning.reminder_every, remind)

    def _step_saucer(self, index: int) -> None:
        cycle = self.tuning.saucer_cycle
        step = cycle[index % len(cycle)]
        self.player.skill_saucer_lamp = step.lamp
        self.player.skill_saucer = self._saucer.value_of(step.lamp) * self.tuning.saucer_factor
        if self._clock_runs:
            self.timers.start("saucer", step.lasts, partial(self._step_saucer, index + 1))

    def _step_turnaround(self, index: int) -> None:
        cycle = self.tuning.turnaround_cycle
        self.player.skill_turnaround = cycle[index % len(cycle)]
        if self._clock_runs:
            self.timers.start("turnaround", self.tuning.turnaround_step, partial(self._step_turnaround, index + 1))
