"""The skill shot, and the way from it into a flight or the lobby."""

from functools import partial

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Ms, Points, Tuning
from machines.supersonic2022.modes.boarding.code.boarding import Boarding
from machines.supersonic2022.modes.common import DIGITS, digit_of, enter_lobby
from machines.supersonic2022.modes.legs.code.legs import Legs

SHOW_EVERY_MS = 50  # as often as the displays change; the award itself is exact


class SkillShotTuning(Tuning):
    value: Points
    ceiling: Points
    climb: Points
    climb_every: Duration
    wrong_number: Points
    first_reminder: Ms
    reminder_every: Duration


class SkillShot(Rules):
    tuning: SkillShotTuning

    def mode_init(self) -> None:
        if self.tuning.ceiling < self.tuning.value:
            raise self.mistake("ceiling is below value")
        self._boarding, self._legs = self.peer(Boarding), self.peer(Legs)
        self._climb_began = 0

    def ball_begins(self) -> None:
        player = self.player
        player.phase = "skill_shot"
        player.skill_shot_lane = (player.ball - 1) % len(DIGITS) + 1
        player.skill_shot_value = self.tuning.value
        remind = partial(self.post, "player_awaited", number=player.number)
        self.timers.repeat("reminder", self.tuning.first_reminder, self.tuning.reminder_every, remind)
        self.post("skill_shot_began", lane=player.skill_shot_lane)

    def ball_over(self) -> None:
        self.player.phase = ""
        self.player.skill_shot_climbing = 0

    @on_hit("playfield")
    def _touched(self, hit: Hit) -> None:
        if not hit.in_skill_shot:
            return
        self.timers.cancel("reminder")
        if hit.ends_skill_shot:
            self._end(hit)
        elif "top_rollover" in hit.tags:
            hit.claimed = True
            if not self.player.skill_shot_climbing:
                self.player.skill_shot_climbing, self._climb_began = 1, self.now
                self._climb()
                self.post("skill_shot_climb_began")

    def _end(self, hit: Hit) -> None:
        if "number" in hit.tags:
            self._pay(hit)
        self.timers.clear()
        self.player.skill_shot_climbing = 0
        if self.player.flight:
            self._legs.resume()
        elif "number" in hit.tags:
            self._boarding.board(int(digit_of(hit)))
        else:
            enter_lobby(self)

    def _pay(self, hit: Hit) -> None:
        hit.claimed = True
        if int(digit_of(hit)) == self.player.skill_shot_lane:
            points = self.player.skill_shot_value = self._value()
            self.score(points, "skill_shot", big=True)
            self.post("skill_shot_made", points=points)
        else:
            self.score(self.tuning.wrong_number, "numbers")

    def _value(self) -> int:
        tuning = self.tuning
        steps = (self.now - self._climb_began) // tuning.climb_every if self.player.skill_shot_climbing else 0
        return min(tuning.ceiling, tuning.value + steps * tuning.climb)

    def _climb(self) -> None:
        self.player.skill_shot_value = self._value()
        if self.player.skill_shot_value < self.tuning.ceiling:
            self.timers.start("climb", SHOW_EVERY_MS, self._climb)
