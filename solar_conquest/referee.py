"""The one way into a game that people play. Someone at this screen, a guest and a computer all act through it."""

from typing import NamedTuple

from solar_conquest.engine import Action, Game, Refused
from solar_conquest.engine.entries import parse_amount
from solar_conquest.players import Computers

THROWS_DICE = ("roll", "fire")
MOST_UNDOS = 100


class Moment(NamedTuple):
    game: Game
    events: int
    points: int
    seat: int  # who acted next


class Referee:
    def __init__(self, game: Game) -> None:
        self.game, self.computers = game, Computers()
        self.bids: dict[int, int] = {}  # people's, in the open sale
        self._moments: list[Moment] = []

    def awaited(self) -> list[int]:
        """The seats that may act now. A computer that is selling waits for everyone who could afford to bid."""
        game = self.game
        if game.stage == "over":
            return []
        if game.sale is None:
            return [game.actor.number]
        people = (rival for rival in game.rivals(game.actor) if not rival.level and rival.number not in self.bids)
        bidders = [rival.number for rival in people if rival.cash >= game.least_offer(game.sale)]
        return bidders if bidders and game.actor.level else [game.actor.number, *bidders]

    def computers_turn(self) -> bool:
        return bool(self.game.actor.level) and self.game.actor.number in self.awaited()

    def offers(self) -> dict[int, int]:
        return self.bids | self.computers.offers(self.game) if self.game.sale is not None else {}

    def decide(self) -> Action:
        """For the computer whose turn it is."""
        return self.computers.decide(self.game, self.offers() or None)

    def act(self, seat: int, action: Action) -> None:
        """Or raise Refused, and change nothing."""
        game = self.game
        if action.kind == "bid":
            self._take_bid(seat, action.price)
            return
        if game.stage != "over" and seat != game.actor.number:
            raise Refused(f"It is {game.actor.name}'s turn to act.")
        if action.kind == "accept" and not game.refusal(action) and self.offers().get(action.number) != action.price:
            raise Refused("Nobody has made that offer.")
        before = None if game.actor.level else Moment(game.copy(), len(game.log), len(game.history), seat)
        game.apply(action)
        self.bids = {}
        if action.kind in THROWS_DICE or game.stage == "over":
            self._moments.clear()
        elif before:
            self._moments = [*self._moments[-MOST_UNDOS:], before]

    def undoer(self) -> int:
        """The seat whose action an undo would take back, or 0 if dice have been thrown since any person acted."""
        return self._moments[-1].seat if self._moments else 0

    def undo(self, seat: int) -> None:
        if not seat or seat != self.undoer():
            raise Refused("There is nothing of yours to undo since the last throw of the dice.")
        self.game.go_back_to(*self._moments.pop()[:3])
        self.bids = {}

    def forget(self, keep_bids: bool = False) -> None:
        """The players have been changed behind the referee's back."""
        self._moments.clear()
        self.bids = self.bids if keep_bids else {}

    def copy(self) -> Referee:
        """To think with, on another thread."""
        twin = Referee(self.game.copy())
        twin.computers, twin.bids = self.computers, dict(self.bids)
        return twin

    def _take_bid(self, seat: int, price: int) -> None:
        game = self.game
        if game.sale is None or game.player(seat) not in game.rivals(game.actor):
            raise Refused("There is no sale for you to bid in.")
        self.bids[seat] = parse_amount(price, 0, game.player(seat).cash, f"{game.player(seat).name}'s offer")
