"""The high score and the ten best, and the initials that a player may put to one that was just made."""

import secrets
from datetime import date
from typing import Any, NamedTuple

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.money.credits import Credits
from liftoff.names import printable

BEST_SCORES_KEPT = 10
HIGH_SCORE_CREDITS = 3
INITIALS = 3
SIGN_WITHIN_MS = 10 * 60_000


class Unsigned(NamedTuple):
    entry: dict[str, Any]  # as it stands in the ten best, if it is one of them
    made_at: int


class Records(Part):
    credits: Credits

    def setup(self) -> None:
        self.last_key = ""  # a key names a finished game
        self._unsigned: dict[tuple[str, int], Unsigned] = {}  # by key and player
        self._ask_for({})
        self.machine.events.add_handler("game_start", lambda **kwargs: self._ask_for({}))

    def enter(self, scores: list[int]) -> None:
        if self.variables["practice"]:
            return
        today, self.last_key = date.today().isoformat(), secrets.token_hex(8)
        entries = {player: {"score": score, "date": today} for player, score in enumerate(scores, 1) if score}
        best: list[dict[str, Any]] = [*self.variables["best_scores"], *entries.values()]
        best = self.variables["best_scores"] = sorted(best, key=lambda entry: -entry["score"])[:BEST_SCORES_KEPT]
        made = {(self.last_key, player): Unsigned(entry, self.now) for player, entry in entries.items()}
        self._unsigned = self.just_made() | made
        self._ask_for({player: scores[player - 1] for player, e in entries.items() if any(e is one for one in best)})
        self.post("scores_entered", key=self.last_key, scores=scores)

    def just_made(self) -> dict[tuple[str, int], Unsigned]:
        return {whose: one for whose, one in self._unsigned.items() if self.now - one.made_at < SIGN_WITHIN_MS}

    def forget_unsigned(self) -> None:
        self._unsigned = {}
        self._ask_for({})

    def pay_for_high_score(self, scores: list[int]) -> None:
        if (top := max(scores)) > self.variables["high_score"] and not self.variables["practice"]:
            self.variables["high_score"] = top
            self.variables["audit_high_scores"] += 1
            self.credits.win(HIGH_SCORE_CREDITS)
            self.post("high_score_beaten", score=top, number=scores.index(top) + 1)

    def sign(self, player: int, initials: str, key: str = "") -> None:
        """Once. With no key it is a best score of the last game, and with no initials the score stays as it is."""
        if not key and player not in self._asked:
            return
        key, initials = key or self.last_key, printable(initials).strip()[:INITIALS]
        if key == self.last_key:
            self._ask_for({other: score for other, score in self._asked.items() if other != player})
        if initials and (unsigned := self._unsigned.pop((key, player), None)):
            best = self.variables["best_scores"]
            self.variables["best_scores"] = [e | {"initials": initials} if e is unsigned.entry else e for e in best]
            self.post("score_signed", key=key, number=player, initials=initials)

    def _ask_for(self, scores: dict[int, int]) -> None:
        """The desktop asks these players for their initials."""
        self._asked = scores
        self.variables["unsigned_scores"] = [list(pair) for pair in scores.items()]
