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
]


class Action(NamedTuple):
    kind: ActionKind
    number: int = 0
    price: int = 0


ROLL = Action("roll")
GO = Action("go")
BUY = Action("buy")
PLACE_POD = Action("place_pod")
CANCEL_SALE = Action("cancel_sale")
DECLARE_BANKRUPTCY = Action("declare_bankruptcy")


class Refused(UserError):
    """An action, entry or edit that the rules do not allow. The message says why, and nothing has changed."""
