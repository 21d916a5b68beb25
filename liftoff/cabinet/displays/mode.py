"""The `displays` mode: works out what the five score displays show. It only listens."""

from collections.abc import Callable
from typing import Any

from pydantic import Field

from liftoff import __version__
from liftoff.cabinet.cabinet import Cabinet
from liftoff.cabinet.core.digits import lit, status, without_last
from liftoff.cabinet.displays.roll_up import RollUp
from liftoff.cabinet.displays.takeovers import Takeover, TakeoverOptions
from liftoff.cabinet.tuning import Ms, TunedMode, Tuning

NAMES = ("score_1", "score_2", "score_3", "score_4", "credit_ball")
FRAME_MS = 50
VERSION_MS = 16_000
ATTRACT_PAGE_MS = 8000
WIPE_EVERY_MS = 2000


class DisplayOptions(Tuning):
    scroll_after: Ms = 2000
    scroll_step: Ms = Field(default=125, gt=0)
    scroll_every: Ms = 0
    big_awards_join: bool = False  # or else a new one cuts the last one short
    takeovers: list[TakeoverOptions] = []  # for each place, the first that applies


class Displays(TunedMode):
    tuning: DisplayOptions
    presents = "displays"
    borrowed: Callable[[int], list[str]] | None = None  # between games: gives the displays' texts at a time

    def mode_init(self) -> None:
        self._cabinet: Cabinet = self.machine.cabinet
        self._digits = self._cabinet.digits
        self._variables = self.machine.variables
        self._displays = [self.device("segment_displays", name) for name in NAMES]
        self._texts = [""] * len(NAMES)
        self._values: dict[int, tuple[int, int]] = {}  # by display: the number, and since when
        self._version = [self._digits.plain(int(part)) for part in __version__.split(".")[:3]]
        self._roll_up: RollUp | None = None
        self._counted = 0
        self._takeovers = [Takeover(self.machine, options) for options in self.tuning.takeovers]

    def mode_start(self, **kwargs: Any) -> None:
        self._booted_at = self._state_since = self._clock = self._cabinet.timeline.clock
        self.add_mode_event_handler("machine_var_cabinet_state", self._state_changed)
        self.add_mode_event_handler("big_award", self._big_award)
        self.add_mode_event_handler("ball_saved", self._end_roll_up)
        self.machine.clock.schedule_interval(self._refresh, FRAME_MS / 1000)
        self._refresh()

    def _state_changed(self, **kwargs: Any) -> None:
        self._state_since = self._cabinet.timeline.clock
        self._booted_at = self._state_since - VERSION_MS
        self._values.clear()
        self._end_roll_up()
        for takeover in self._takeovers:
            takeover.reset()

    def _big_award(self, points: int, source: str, **kwargs: Any) -> None:
        clock = self._cabinet.timeline.clock
        if self._roll_up and self.tuning.big_awards_join:
            points += self._roll_up.uncounted(clock)
        self._roll_up, self._counted = RollUp(points, source, clock), 0

    def _end_roll_up(self, **kwargs: Any) -> None:
        self._roll_up = None

    def _refresh(self) -> None:
        self._clock = self._cabinet.timeline.clock
        state, game = self._cabinet.state, self.machine.game
        if self.borrowed:
            texts = [*self.borrowed(self._clock), self._status()][: len(NAMES)]
        elif state == "self_test":
            texts = self._self_test()
        elif state == "attract":
            texts = [*self._attract(), self._status()]
        elif game and game.player:
            texts = self._game(state)
        else:
            texts = [*[self._digits.blank] * 4, self._status()]
        for index, text in enumerate(texts):
            if text != self._texts[index]:
                self._texts[index] = text
                self._displays[index].add_text(text.rjust(self._displays[index].size))

    def _number(self, index: int, value: int) -> str:
        """A number on this display, scrolling if it is too long."""
        if self._values.get(index, (None,))[0] != value:
            self._values[index] = value, self._clock
        scrolling_for = self._clock - self._values[index][1] - self.tuning.scroll_after
        if value > self._digits.largest and scrolling_for >= 0 and self.machine.settings.scroll_scores:
            return self._digits.scrolled(value, scrolling_for, self.tuning.scroll_step, self.tuning.scroll_every)
        return self._digits.plain(value)

    def _score(self, index: int, value: int) -> str:
        text = self._number(index, value)
        ones_flash = self._cabinet.tuning.ones_digit and value % 10 and text == self._digits.plain(value)
        return without_last(text, 1) if ones_flash and not lit(self._clock, 200) else text

    def _scores(self, values: list[int]) -> list[str]:
        scores = [self._score(index, value) for index, value in enumerate(values)]
        return scores + [self._digits.blank] * (4 - len(values))

    def _status(self, credits: str | None = None) -> str:
        variables = self._variables
        if credits is None:
            credits = "" if self.machine.settings.free_play else self._digits.plain(variables["credits"])
        ball = variables["match_number"] if self._cabinet.state == "game_over" else variables["ball_number"] or -1
        return status(credits, self._digits.plain(ball) if ball >= 0 else "")

    def _attract(self) -> list[str]:
        if self._clock - self._booted_at < VERSION_MS:
            page, texts = "version", [*self._version, self._digits.blank]
        elif lit(self._clock - self._state_since, ATTRACT_PAGE_MS):
            page, texts = "high_score", [self._number(index, self._variables["high_score"]) for index in range(4)]
        else:
            page, texts = "last_game", self._scores(self._variables["last_game"] or [0])
        self._variables["attract_page"] = page
        return texts

    def _self_test(self) -> list[str]:
        self_test = self._cabinet.self_test
        assert self_test.step
        shown = self_test.step.digits()
        texts = [v if isinstance(v, str) else self._number(index, v) for index, v in enumerate(shown)]
        credits, ball = ("" if number is None else self._digits.plain(number) for number in self_test.status_digits())
        return [*texts, *[self._digits.blank] * (4 - len(texts)), status(credits, ball)][: len(NAMES)]

    def _game(self, state: str) -> list[str]:
        game, clock = self.machine.game, self._clock
        up = game.player.index
        values = [self._cabinet.shown_score(player) for player in game.player_list]
        texts = self._scores(values)
        if state == "game_over" and not lit(clock, 200):
            for number in self._variables["match_winners"]:
                texts[number - 1] = without_last(texts[number - 1], 2)
        if state != "play":
            return [*texts, self._status()]
        taken: dict[str, str] = {}
        for takeover in self._takeovers:
            if takeover.options.where not in taken and (text := takeover.text(clock)) is not None:
                taken[takeover.options.where] = text
        own = taken.get("own") or self._own_score(texts[up], values[up])
        texts = [own if index == up else taken.get("others", text) for index, text in enumerate(texts)]
        return [*(self._rolling_up(up, values[up]) or texts), self._status(taken.get("credits"))]

    def _own_score(self, text: str, value: int) -> str:
        player = self.machine.game.player
        if player.skill_shot:
            return text if lit(self._clock - self._state_since, 250) else self._digits.blank
        idle = self._clock - self._values[player.index][1]
        wipes = idle >= WIPE_EVERY_MS and not (value > self._digits.largest and self.machine.settings.scroll_scores)
        return self._digits.wiped(text, idle % WIPE_EVERY_MS) if wipes else text

    def _rolling_up(self, up: int, value: int) -> list[str] | None:
        roll_up, clock = self._roll_up, self._clock
        if not roll_up:
            return None
        uncounted = roll_up.uncounted(clock)
        if (counted := roll_up.points - uncounted) > self._counted:
            self.machine.events.post(
                "big_award_counted", points=roll_up.points, source=roll_up.source, before=self._counted, after=counted
            )
            self._counted = counted
        if roll_up.over(clock):
            self._end_roll_up()
            return None
        texts = [self._digits.blank] * 4
        texts[up], texts[(up + 1) % 4] = self._digits.plain(value - uncounted), roll_up.text(self._digits, clock)
        return texts
