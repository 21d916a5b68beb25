"""What every computer player can be asked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from solar_conquest.engine import CANCEL_SALE, Action, Game, Player

Offers = Mapping[int, int]  # dollars by bidder's number; 0 is no offer


class Computer(ABC):
    """It reads only what the whole table can see, and never changes the game."""

    @abstractmethod
    def decide(self, game: Game) -> Action:
        """The actor's next action, at any stage but "sale", "trade" and "over"."""

    @abstractmethod
    def offer(self, game: Game, bidder: Player, position: int) -> int:
        """The bidder's offer for a property that its owner has put up; 0 for none."""

    def close_sale(self, game: Game, offers: Offers) -> Action:
        """The seller's answer to the offers. By default it takes the highest, and the first of equals."""
        return max(acceptable(game, offers), key=lambda action: action.price, default=CANCEL_SALE)


def acceptable(game: Game, offers: Offers) -> list[Action]:
    """The offers that the seller may take, by bidder's number."""
    actions = (Action("accept", bidder, price) for bidder, price in sorted(offers.items()))
    return [action for action in actions if not game.refusal(action)]
