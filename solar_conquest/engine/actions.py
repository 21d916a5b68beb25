"""What a player can ask to do. People and computer players use the same values."""

from typing import Literal, NamedTuple

from liftoff.errors import UserError

ActionKind = Literal[
    "roll",
    "go",
    "buy",  # the property under the ship
    "place_pod",
    "take_fuel",  # number: units
    "buy_pods",  # number: how many
    "sell_pods",  # number: how many
    "fire",  # number: the target player
    "choose",  # number: the position picked at Sinope or in a dispute
    "put_up",  # number: the position of the property to sell
    "accept",  # number: the buyer, 0 for the Bank; price: their offer
    "cancel_sale",
    "declare_bankruptcy",
    "offer",  # number: the partner; deal
    "counter",  # deal
    "agree",
    "refuse",
    "bid",  # price: a person's offer in a sale, or 0 for none. The referee takes it, and not the game
]


class Deal(NamedTuple):
    """A trade, as one of its two sides sees it."""

    gives: tuple[int, ...] = ()  # properties
    gets: tuple[int, ...] = ()
    cash: int = 0  # that this side pays; negative if it is paid
    pods: int = 0  # likewise

    def turned(self) -> Deal:
        """As the other side sees it."""
        return Deal(self.gets, self.gives, -self.cash, -self.pods)


class Action(NamedTuple):
    kind: ActionKind
    number: int = 0
    price: int = 0
    deal: Deal | None = None


ROLL = Action("roll")
GO = Action("go")
BUY = Action("buy")
PLACE_POD = Action("place_pod")
CANCEL_SALE = Action("cancel_sale")
DECLARE_BANKRUPTCY = Action("declare_bankruptcy")
AGREE = Action("agree")
REFUSE = Action("refuse")


class Refused(UserError):
    """An action, entry or edit that the rules do not allow. The message says why, and nothing has changed."""
