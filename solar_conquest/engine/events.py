"""The record of what happened, as data for animations and as sentences for the log."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solar_conquest.engine.actions import Deal
from solar_conquest.engine.board import DECK, POSITIONS
from solar_conquest.engine.routes import Dice

Cause = Literal["bankrupt", "stranded", "card_fuel", "laser", "edited"]
EventKind = Literal[
    "turn",  # amount: the round
    "rolled",  # dice
    "flew",  # path, position: the landing, amount: fuel burnt
    "grounded",  # position, amount: the total that the fuel could not cover
    "card",  # amount: index in DECK
    "shifted",  # path: (from, to), position
    "diverted",  # path: (Sinope, the lab), position
    "landed",  # position; comes after any Sinope choice and before the rent or bonus
    "passed_earth",  # amount
    "bonus",  # position, amount: Earth's or a station's money
    "bonus_pod",  # position
    "windfall",  # amount
    "rent",  # other: the owner, position, amount
    "bought",  # position, amount
    "pod_placed",  # position
    "fuelled",  # position, other: the seller, quantity: units, amount: their cost
    "pods_bought",  # quantity, amount
    "pods_sold",  # quantity, amount
    "missed",  # other: the target, dice, quantity: fuel burnt
    "hit",  # as missed, with amount: the damage
    "destroyed",  # as missed
    "dispute_won",  # other: the former owner, position
    "dispute_lost",  # position
    "no_dispute",
    "put_up",  # position
    "sold",  # other: the buyer, position, amount
    "sale_cancelled",  # position
    "debt",  # other: the creditor, amount: the shortfall
    "debt_paid",  # other: the creditor, amount: the whole charge
    "out",  # cause, other: who gets the estate, position
    "edited",
    "game_over",
    "dealt",  # path: the properties
    "towed",  # path: (from, Earth), amount: the fee
    "spared",  # other: the creditor, amount: what is let off
    "offered",  # other: the partner, deal
    "countered",  # as offered
    "traded",  # as offered
    "refused",  # other: who made the offer
]


class Event(NamedTuple):
    kind: EventKind
    player: int = 0
    position: int = 0
    amount: int = 0
    other: int = 0
    quantity: int = 0
    dice: Dice | None = None
    path: tuple[int, ...] = ()
    cause: Cause | None = None
    deal: Deal | None = None


CAUSES: dict[Cause, str] = {
    "bankrupt": "went bankrupt",
    "stranded": "was stranded without fuel",
    "card_fuel": "had too little fuel for a Shift card",
    "laser": "was destroyed by a laser",
    "edited": "was taken out in the Players window",
}

_SENTENCES: dict[EventKind, str] = {
    "turn": "Round {amount}: {player}'s turn.",
    "rolled": "{player} rolls {dice}.",
    "flew": "{player} flies to {place}{burning}.",
    "grounded": "{player} has too little fuel to fly {amount} and stays on {place}.",
    "card": "{player} draws a Shift card: {card}.",
    "shifted": "{player} shifts to {place}.",
    "diverted": "{player} stays in orbit and goes on to {place}.",
    "landed": "",
    "passed_earth": "{player} collects {money} for passing Earth.",
    "bonus": "{player} collects {money} at {place}.",
    "bonus_pod": "{player} is given a Fuel Pod at {place}.",
    "windfall": "{player} collects {money} and must roll again.",
    "rent": "{player} is charged {money} rent by {other} for {place}.",
    "bought": "{player} buys {place} for {money}.",
    "pod_placed": "{player} places a Fuel Pod on {place}.",
    "fuelled": "{player} takes {quantity} fuel for {money}.",
    "pods_bought": "{player} buys {pods} for {money}.",
    "pods_sold": "{player} sells {pods} for {money}.",
    "missed": "{player} fires at {other}, throws {dice} and misses.",
    "hit": "{player} fires at {other}, throws {dice} and does {money} of damage.",
    "destroyed": "{player} fires at {other} and throws {dice}: a direct hit!",
    "dispute_won": "{player} wins {place} from {other}.",
    "dispute_lost": "{player} loses {place} to the Bank.",
    "no_dispute": "There is no property to dispute.",
    "put_up": "{player} asks for offers on {place}.",
    "sold": "{player} sells {place} to {other} for {money}.",
    "sale_cancelled": "{player} keeps {place}.",
    "debt": "{player} is {money} short of paying {other}.",
    "debt_paid": "{player} pays {other} the {money} owed.",
    "out": "{player} {cause} and is out. The estate goes to {other}.",
    "edited": "{player}'s details were changed in the Players window.",
    "game_over": "The game is over.",
    "dealt": "{player} is dealt {places}.",
    "towed": "{player} has no fuel, and pays {money} for a tow to Earth and a full tank.",
    "spared": "{player} is let off {money}, since nobody pays more than their cash in the safe rounds.",
    "offered": "{player} makes {other} an offer: {terms}.",
    "countered": "{player} offers instead {terms}.",
    "traded": "{player} trades with {other}: {terms}.",
    "refused": "{player} refuses {other}'s offer.",
}


def dollars(amount: int) -> str:
    return f"-${-amount:,}" if amount < 0 else f"${amount:,}"


def pods_in_words(count: int) -> str:
    return "a Fuel Pod" if count == 1 else f"{count} Fuel Pods"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]])) or "nothing"


def given_in(deal: Deal) -> str:
    """What this side hands over."""
    parts = [POSITIONS[position].name for position in deal.gives]
    return listed([*parts, *[pods_in_words(deal.pods)] * (deal.pods > 0), *[dollars(deal.cash)] * (deal.cash > 0)])


def sentence(event: Event, names: Sequence[str]) -> str:
    """The event in plain text, or "" if it needs no line. `names` is indexed by owner number."""
    card = DECK[event.amount] if event.kind == "card" else None
    return _SENTENCES[event.kind].format(
        player=names[event.player],
        other=names[event.other],
        place=POSITIONS[event.position].name,
        amount=event.amount,
        money=dollars(event.amount),
        quantity=event.quantity,
        pods=pods_in_words(event.quantity),
        places=event.kind == "dealt" and given_in(Deal(event.path, cash=event.amount)),
        terms=event.deal and f"{given_in(event.deal)} for {given_in(event.deal.turned())}",
        burning=f", burning {event.amount} fuel" if event.amount else "",
        dice=event.dice and f"{event.dice[0]} and {event.dice[1]}",
        card=card and f"{card.title} ({card.fuel or 'no'} fuel)",
        cause=event.cause and CAUSES[event.cause],
    )
