"""Qualifying, starting and timing the quests."""

from typing import Any

from pydantic import Field

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Goal, Ms, Tuning
from machines.solarsystem23.modes.side_quests.code.quest import Quest

TOP_POP_STARTS, A_ROLLOVER_STARTS = 1, 2  # the bits of page 33


class SideQuestsTuning(Tuning):
    window: Duration
    reminder_with: Ms
    top_pops_to_start: Goal
    run_for: list[Duration] = Field(min_length=4)


class SideQuests(Rules):
    tuning: SideQuestsTuning

    def mode_init(self) -> None:
        self._quests = [mode for mode in self.machine.modes.values() if isinstance(mode, Quest)]
        if len(self.tuning.run_for) < len(self._quests):
            raise self.mistake(f"run_for: it needs a time for each number of quests, up to {len(self._quests)}")
        self._window = self.countdown("quest_window", self._window_missed)
        self._clock = self.countdown("quest", self._time_up)
        self._top_pops = 0
        self._reminded = False
        self.listen("quest_goal_reached", self._qualify)
        self.listen("normal_play_began", self._carry_on)
        self.listen("planet_select_began", self._suspend)
        self.listen("skill_shot_made", self._skill_shot_made)

    def ball_begins(self) -> None:
        self._qualify()

    def ball_over(self) -> None:
        self._move("running", "idle")

    @on_hit("saucer")
    def _start_at_saucer(self, hit: Hit) -> None:
        if self._window.running:
            self._start()

    @on_hit("top_pop")
    def _start_at_top_pop(self, hit: Hit) -> None:
        if self._window.running and self.settings.quest_start & TOP_POP_STARTS:
            self._top_pops += 1
            if self._top_pops == self.tuning.top_pops_to_start:
                self._start()

    @on_hit("s_a_rollover")
    def _start_at_rollover(self, hit: Hit) -> None:
        if self._window.running and self.settings.quest_start & A_ROLLOVER_STARTS:
            self.timers.start("start", 0, self._start)  # once its letter has had the chance to qualify Passengers

    def _skill_shot_made(self, starts_quests: bool, **kwargs: Any) -> None:
        if starts_quests:
            self._start()

    def _qualify(self, **kwargs: Any) -> None:
        if self.player.quests_running:
            return
        for quest in self._quests:
            if quest.goal_reached:
                quest.restart()
                quest.state = "qualified"
                self.post("quest_qualified", quest=quest.name)
                if self._window.running:
                    self._lengthen_window()
        self._count()
        self._open_window()

    def _open_window(self) -> None:
        if self.player.phase == "normal" and self.player.quests_qualified and not self._window.running:
            self._top_pops, self._reminded = 0, False
            self._lengthen_window()
            self.post("quest_window_opened")

    def _lengthen_window(self) -> None:
        self._window.extend(self.tuning.window)
        if not self._reminded:
            self.timers.start("reminder", max(0, self._window.left - self.tuning.reminder_with), self._remind)

    def _remind(self) -> None:
        self._reminded = True
        self.post("quest_window_reminder")

    def _close_window(self) -> None:
        self._window.cancel()
        self.timers.cancel("reminder")

    def _window_missed(self) -> None:
        self._close_window()
        self._move("qualified", "idle")
        self.post("quest_window_missed")

    def _start(self) -> None:
        self._close_window()
        count = self.player.quests_qualified
        self.post("quests_started", count=count, **{q.name: int(q.state == "qualified") for q in self._quests})
        self._move("qualified", "running")
        self._clock.start(self.tuning.run_for[count - 1])

    def _suspend(self, **kwargs: Any) -> None:
        self._close_window()
        self._clock.pause()

    def _carry_on(self, **kwargs: Any) -> None:
        self._clock.resume()
        self._open_window()

    def _time_up(self) -> None:
        self.post("quests_ended", count=self.player.quests_running)
        self._move("running", "idle")
        self._qualify()

    def _move(self, old: str, new: str) -> None:
        for quest in self._quests:
            if quest.state == old:
                quest.state = new
        self._count()

    def _count(self) -> None:
        states = [quest.state for quest in self._quests]
        self.player.quests_qualified, self.player.quests_running = states.count("qualified"), states.count("running")
