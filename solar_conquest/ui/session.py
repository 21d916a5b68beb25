"""Where the window's game is played: here, or on a host. The window only reads it and sends actions to it."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from kivy.clock import Clock

from solar_conquest.engine import Action, Game, Refused
from solar_conquest.referee import Referee

BATCH_SECONDS = 0.08
Move = tuple[int, Action]  # with the seat that makes it


class Session(ABC):
    game: Game
    busy = False  # an answer is on its way

    def __init__(self) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_refusal: Callable[[str], None] = lambda reason: None

    @abstractmethod
    def is_mine(self, seat: int) -> bool:
        """Whether a person at this screen plays it."""

    @abstractmethod
    def awaited(self) -> list[int]: ...

    @abstractmethod
    def offers(self) -> dict[int, int]:
        """In the open sale, as far as this screen may know them."""

    @abstractmethod
    def send(self, moves: Sequence[Move]) -> None:
        """In order, until one is refused."""

    @abstractmethod
    def undoer(self) -> int: ...

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


class LocalSession(Session):
    """Computers think on a thread of their own, so that the window stays responsive."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.referee = game, Referee(game)
        self.may_go_on: Callable[[], bool] = lambda: True
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._thought: Future[list[Move]] | None = None

    def is_mine(self, seat: int) -> bool:
        return bool(seat) and not self.game.player(seat).level

    def awaited(self) -> list[int]:
        return self.referee.awaited()

    def offers(self) -> dict[int, int]:
        return self.referee.offers()

    def send(self, moves: Sequence[Move]) -> None:
        self.interrupt()
        try:
            for move in moves:
                self.referee.act(*move)
        except Refused as refusal:
            self.on_refusal(str(refusal))
        self.on_change()

    def undoer(self) -> int:
        return self.referee.undoer()

    def undo(self) -> None:
        self.interrupt()
        self.referee.undo(self.undoer())
        self.on_change()

    def close(self) -> None:
        self.interrupt()
        self._thread.shutdown(cancel_futures=True)

    def let_computers_play(self, unseen: bool) -> None:
        if self.referee.computers_turn() and not self._thought:
            self._thought, self.busy = self._thread.submit(_plan, self.referee.copy(), unseen), True
            self._thought.add_done_callback(lambda thought: Clock.schedule_once(lambda _: self._deliver(thought)))

    def interrupt(self) -> None:
        """The game has changed, so the answer on its way is no longer wanted."""
        self._thought, self.busy = None, False

    def _deliver(self, thought: Future[list[Move]]) -> None:
        if thought is self._thought:
            self.interrupt()
            if self.may_go_on():  # otherwise it thinks again when the window closes
                self.send(thought.result())


def _plan(referee: Referee, unseen: bool) -> list[Move]:
    """One action if each is shown, and otherwise as many as there are before something must be."""
    game, deadline, moves = referee.game, time.monotonic() + BATCH_SECONDS, []
    players_in = len(game.players_in())
    while True:
        moves.append((game.actor.number, referee.decide()))
        referee.act(*moves[-1])
        news = len(game.players_in()) < players_in or (game.settings.pause and moves[-1][1].kind == "go")
        if not unseen or news or not referee.computers_turn() or time.monotonic() > deadline:
            return moves
