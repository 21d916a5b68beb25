"""Points, extra balls, specials and replay levels."""

from typing import Any

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.money.credits import Credits

LEVELS = (1, 2, 3)


class Awards(Part):
    credits: Credits

    def setup(self) -> None:
        self._extra_balls_this_ball = 0
        self.machine.events.add_handler("player_score", self._score_changed)
        self.machine.events.add_handler("extra_ball_awarded", self._awarded_by_mpf, priority=10**6)

    def ball_begins(self) -> None:
        self._extra_balls_this_ball = 0

    def score(self, points: int, source: str, big: bool = False) -> None:
        if points > 0:
            self.player.add_with_kwargs("score", points, source=source)
            if big:
                self.post("big_award", points=points, source=source)

    def extra_ball(self, multiplier: int = 1, big: bool = False) -> None:
        """Award an extra ball, or in a tournament its points times `multiplier`."""
        if self._extra_balls_this_ball == self.options.extra_balls_per_ball:
            return
        self._extra_balls_this_ball += 1
        if self.settings.tournament:
            self.score(self.settings.extra_ball_points * multiplier, "extra_ball", big)
        else:
            self.player.extra_balls += 1
        self.post("extra_ball_won", as_points=bool(self.settings.tournament))

    def special(self, multiplier: int = 1, big: bool = False) -> None:
        """Award a credit, or in a tournament the special's points times `multiplier`."""
        if self.settings.tournament:
            self.score(self.settings.special_points * multiplier, "special", big)
        else:
            self.credits.win(1)
        self.post("special_won", as_points=bool(self.settings.tournament))

    def _awarded_by_mpf(self, **kwargs: Any) -> None:
        """One from `extra_balls:` is subject to the same limit, and is points in a tournament."""
        self.player.extra_balls -= 1
        self.extra_ball(self.player.multiplier)

    def _score_changed(self, value: int, prev_value: int, **kwargs: Any) -> None:
        for level in LEVELS:
            if prev_value < self.variables[f"replay_level_{level}"] <= value and not self.settings.tournament:
                self.post("replay_level_reached", level=level)
                if self.settings.level_awards >> (level - 1) & 1:
                    self.special()
                else:
                    self.extra_ball()
