"""The high score and the ten best, and the initials that a player may put to one that was just made."""

from datetime import date
from typing import Any

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.money.credits import Credits
from liftoff.names import printable

BEST_SCORES_KEPT = 10
HIGH_SCORE_CREDITS = 3
INITIALS = 3


class Records(Part):
    credits: Credits

    def setup(self) -> None:
        self._unsigned: dict[int, dict[str, Any]] = {}  # by player
        self._publish()
        self.machine.events.add_handler("game_start", self._game_starts)

    def enter(self, scores: list[int]) -> None:
        if self.variables["practice"]:
            return
        today = date.today().isoformat()
        entries = {player: {"score": score, "date": today} for player, score in enumerate(scores, 1) if score}
        best: list[dict[str, Any]] = [*self.variables["best_scores"], *entries.values()]
        best = self.variables["best_scores"] = sorted(best, key=lambda entry: -entry["score"])[:BEST_SCORES_KEPT]
        self._unsigned = {player: entry for player, entry in entries.items() if any(entry is one for one in best)}
        self._publish()

    def pay_for_high_score(self, scores: list[int]) -> None:
        if (top := max(scores)) > self.variables["high_score"] and not self.variables["practice"]:
            self.variables["high_score"] = top
            self.variables["audit_high_scores"] += 1
            self.credits.win(HIGH_SCORE_CREDITS)
            self.post("high_score_beaten", score=top, number=scores.index(top) + 1)

    def sign(self, player: int, initials: str) -> None:
        """Once, and before the next game. With no initials the score stays as it is."""
        entry, initials = self._unsigned.pop(player, None), printable(initials).strip()[:INITIALS]
        if entry and initials:
            best = self.variables["best_scores"]
            self.variables["best_scores"] = [one | {"initials": initials} if one is entry else one for one in best]
        self._publish()

    def _game_starts(self, **kwargs: Any) -> None:
        self._unsigned = {}
        self._publish()

    def _publish(self) -> None:
        self.variables["unsigned_scores"] = [[player, entry["score"]] for player, entry in self._unsigned.items()]
