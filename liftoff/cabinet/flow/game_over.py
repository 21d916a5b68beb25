"""After the last ball: the high score, the ten best scores, and the match."""

from collections.abc import Callable
from functools import partial

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.flow.records import Records
from liftoff.cabinet.money.credits import Credits

MATCH_AFTER_MS = 1500
MATCH_STEPS = 40
FIRST_GAP_MS, GAP_GROWTH_MS = 50, 4
WINNER_GAP_MS = 1000
ATTRACT_AFTER_MS = 5000


class GameOver(Part):
    credits: Credits
    records: Records

    def setup(self) -> None:
        self.stop()

    def run(self, done: Callable[[], None]) -> None:
        self._done = done
        players = self.machine.game.player_list
        self._scores = [player.score for player in players]
        self.variables["last_game"] = [self.cabinet.shown_score(player) for player in players]
        self.records.enter(self._scores)
        self.post("game_over")
        self.records.pay_for_high_score(self._scores)
        self._first = self.cabinet.timeline.dice.randrange(10)
        self.timers.start("match", MATCH_AFTER_MS, partial(self._step, 0))

    def stop(self) -> None:
        self.timers.clear()
        self.variables["match_number"] = -1
        self.variables["match_lamp"] = 0
        self.variables["match_winners"] = []

    def _step(self, step: int) -> None:
        number = self.variables["match_number"] = (self._first + step) % 10 * 10
        self.variables["match_lamp"] = int(step % 2 == 0)
        self.post("match_stepped", number=number)
        if step + 1 < MATCH_STEPS:
            self.timers.start("match", FIRST_GAP_MS + GAP_GROWTH_MS * step, partial(self._step, step + 1))
            return
        winners = [seat for seat, score in enumerate(self._scores, 1) if score % 100 // 10 * 10 == number]
        self.post("match_decided", number=number, won=bool(winners))
        self._pay(winners)

    def _pay(self, winners: list[int]) -> None:
        if winners:
            self.variables["match_lamp"] = 1
            self.variables["match_winners"] = [*self.variables["match_winners"], winners[0]]
            self.credits.win(1)
            self.post("match_won", number=winners[0])
        if winners[1:]:
            self.timers.start("match", WINNER_GAP_MS, partial(self._pay, winners[1:]))
        else:
            self.timers.start("match", ATTRACT_AFTER_MS, self._done)
