"""Everything that a game consists of, and the questions that can be asked of it."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from random import Random
from typing import Literal, NamedTuple, Self, get_args

from solar_conquest.engine.actions import Deal, Refused
from solar_conquest.engine.board import (
    BANK,
    BANK_DOCK_FUEL_PRICE,
    DECK,
    EARTH,
    EARTH_FUEL_PRICE,
    LASER_FUEL,
    LATE_START,
    MAX_PLAYERS,
    MONOPOLIES,
    POD_COUNT,
    POD_PRICE,
    POSITIONS,
    PROPERTIES,
    SINOPE,
    SINOPE_DIVERSION,
    STARTING_CASH,
    STARTING_PODS,
    STRANDED_BELOW,
    TANK,
)
from solar_conquest.engine.entries import parse_amount, parse_name
from solar_conquest.engine.events import Cause, Event, sentence
from solar_conquest.engine.routes import RANGES, Dice
from solar_conquest.engine.settings import Settings

Level = Literal["strong", "steady", "random-legal"]
LEVELS: tuple[Level, ...] = get_args(Level)
Stage = Literal["play", "sinope", "win_bank", "win_player", "lose_bank", "debt", "sale", "trade", "over"]
CHOICE_STAGES: tuple[Stage, ...] = ("sinope", "win_bank", "win_player", "lose_bank")
DEALT_FROM = [n for n in PROPERTIES if len(MONOPOLIES[POSITIONS[n].monopoly]) > 1]  # the others' rents decide games
OTHER_DICE = Random(0)
MAX_HISTORY = 2000  # points; beyond it every other one is dropped, so that an endless game still fits in a save


class Seat(NamedTuple):
    name: str
    level: Level | None = None  # None for a human


class Elimination(NamedTuple):
    cause: Cause
    round: int


@dataclass(slots=True)
class Player:
    number: int
    name: str
    level: Level | None
    cash: int = STARTING_CASH
    fuel: int = TANK
    pods: int = STARTING_PODS
    position: int = EARTH
    out: Elimination | None = None
    held: dict[str, int] = field(default_factory=lambda: dict.fromkeys(MONOPOLIES, 0))  # properties, by monopoly


class Debt(NamedTuple):
    debtor: int
    creditor: int
    charge: int


class Talks(NamedTuple):
    """A trade on offer. The actor is the one who must answer."""

    proposer: int
    partner: int
    deal: Deal  # as the proposer sees it
    counters: int = 0


class Pitch(NamedTuple):
    """An offer that opened talks. Everyone has seen it, and the computers go by these so as not to pester."""

    round: int
    proposer: int
    partner: int
    wanted: tuple[int, ...]


class Target(NamedTuple):
    range: int
    player: int
    fuel: int


class WorthPoint(NamedTuple):
    round: int  # rounds completed
    worths: tuple[int, ...]  # in the order of the players


class State:
    """Read these fields freely. Only the rules and the Players-window edits write them, `settings` apart."""

    __slots__ = (  # noqa: RUF023 - grouped by meaning
        "players", "settings", "owner", "has_pod", "pod_supply",
        "first", "round", "current", "actor", "stage", "debt", "sale", "talks", "pitches",
        "rolled", "fuelled", "pod_banned", "put_up", "dice",
        "deck", "random", "loaded_dice", "recording", "log", "history",
    )  # fmt: skip

    def __init__(
        self, seats: Sequence[Seat], settings: Settings | None = None, seed: int | None = None, recording: bool = True
    ) -> None:
        parse_amount(len(seats), 1, MAX_PLAYERS, "The number of players")
        self.settings = replace(settings) if settings else Settings()
        self.settings.check()
        self.players = [
            Player(number, parse_name(name, f"Player {number}'s name"), checked_level(level, number))
            for number, (name, level) in enumerate(seats, 1)
        ]
        self.owner = [BANK] * len(POSITIONS)
        self.has_pod = [False] * len(POSITIONS)
        self.pod_supply = POD_COUNT - STARTING_PODS * len(seats)

        self.random = Random(seed)
        self.first = self.random.randint(1, len(seats))
        self.deck = self.random.sample(range(len(DECK)), len(DECK))  # indexes in DECK; the last is the top card
        self.loaded_dice: list[Dice] = []  # thrown first, in order, to stage a situation

        self.round = 1
        self.current = self.player(self.first)  # whose turn it is
        self.actor = self.current  # who must act now: the debtor, if there is one
        self.stage: Stage = "play"
        self.debt: Debt | None = None
        self.sale: int | None = None  # the property on offer
        self.talks: Talks | None = None
        self.pitches: tuple[Pitch, ...] = ()  # the latest ones
        self.rolled = False
        self.fuelled = False
        self.pod_banned: int | None = None  # the property won from the Bank this turn
        self.put_up: tuple[int, ...] = ()  # the properties offered this turn
        self.dice: Dice | None = None  # the last throw

        self.recording = recording  # whether `log` and `history` are kept
        dealt = self._deal_properties() if self.settings.dealt else []
        self.log = [*dealt, Event("turn", self.first, amount=1)] if recording else []
        self.history: list[WorthPoint] = []
        self.record_worths(0)

    def _deal_properties(self) -> list[Event]:
        """By price, to and fro round the table, so that the hands are about equal. Later seats get cash too."""
        count = len(self.players)
        drawn = sorted(self.random.sample(DEALT_FROM, self.settings.dealt * count), key=lambda n: -POSITIONS[n].price)
        order = [(self.first - 2 - place) % count + 1 for place in range(count)]  # the last to move is first
        for position, owner in zip(drawn, cycle([*order, *reversed(order)])):
            self.set_owner(position, owner)
        hands = [
            Event("dealt", n, 0, LATE_START * place, path=tuple(self.properties(n)))
            for place, n in enumerate(order[::-1])
        ]
        for hand in hands:
            self.player(hand.player).cash += hand.amount
        return hands

    def copy(self) -> Self:
        """An independent game with the same future, and no log or history."""
        twin = self.as_seen()
        twin.random, twin.deck, twin.loaded_dice = copy.copy(self.random), self.deck.copy(), self.loaded_dice.copy()
        return twin

    def as_seen(self) -> Self:
        """A copy that knows nothing of the dice and cards to come."""
        twin = copy.copy(self)
        twin.players = [replace(player, held=player.held.copy()) for player in self.players]
        twin.current, twin.actor = twin.player(self.current.number), twin.player(self.actor.number)
        twin.settings, twin.random = replace(self.settings), OTHER_DICE
        twin.owner, twin.has_pod = self.owner.copy(), self.has_pod.copy()
        twin.deck, twin.loaded_dice = [], []
        twin.recording, twin.log, twin.history = False, [], []
        return twin

    def go_back_to(self, earlier: State, events: int, points: int) -> None:
        """Become an earlier copy, whose log and history were this long. The settings stay as they are."""
        for name in State.__slots__:
            if name not in ("settings", "recording", "log", "history"):
                setattr(self, name, getattr(earlier, name))
        del self.log[events:], self.history[points:]

    def player(self, number: int) -> Player:
        return self.players[number - 1]

    def players_in(self) -> list[Player]:
        return [player for player in self.players if not player.out]

    def rivals(self, player: Player) -> list[Player]:
        """The other players still in."""
        return [other for other in self.players if other is not player and not other.out]

    def properties(self, owner: int) -> list[int]:
        owners = self.owner
        return [position for position in PROPERTIES if owners[position] == owner]

    def value(self, position: int) -> int:
        return POSITIONS[position].price + POD_PRICE * self.has_pod[position]

    def property_value(self, player: Player) -> int:
        return sum(map(self.value, self.properties(player.number)))

    def worth(self, player: Player) -> int:
        owed = self.debt.charge if self.debt and self.debt.creditor == player.number else 0
        return player.cash + owed + POD_PRICE * player.pods + self.property_value(player)

    def winners(self) -> list[Player]:
        """Those who win if the game ends now."""
        worths = [(self.worth(player), player) for player in self.players_in()]
        best = max((worth for worth, _ in worths), default=0)
        return [player for worth, player in worths if worth == best]

    def rent(self, position: int) -> int:
        """What a visitor pays the owner; 0 if there is none."""
        owner = self.owner[position]
        if owner == BANK:
            return 0
        place = POSITIONS[position]
        rent = place.rent[self.players[owner - 1].held[place.monopoly] - 1]
        return self.risen(rent) if self.settings.rent_rise else rent

    def risen(self, printed_rent: int) -> int:
        """What it has come to by this round, in whole $5."""
        return printed_rent + printed_rent * self.settings.rent_rise * (self.round - 1) // 500 * 5

    def is_safe(self) -> bool:
        """Whether this is one of the first rounds, in which nobody can be put out."""
        return self.round <= self.settings.safe_rounds

    def target_reached(self) -> bool:
        target = self.settings.target_worth
        return bool(target) and any(self.worth(player) >= target for player in self.players)

    def rent_due(self, position: int, visitor: int) -> int:
        return 0 if self.owner[position] == visitor else self.rent(position)

    def fuel_price(self, position: int, buyer: int = BANK) -> int | None:
        """What a unit costs the buyer (by default, any visitor), or None if no fuel is sold there."""
        place = POSITIONS[position]
        if not self.has_pod[position] and place.kind != "dock":
            return EARTH_FUEL_PRICE if position == EARTH else None
        owner = self.owner[position]
        if owner == BANK:
            return place.fuel[0] if place.takes_pod else BANK_DOCK_FUEL_PRICE
        return 0 if owner == buyer else place.fuel[self.players[owner - 1].held[place.monopoly] - 1]

    def most_fuel(self) -> int:
        """The most units that the actor's tank and cash allow here."""
        player = self.actor
        price = self.fuel_price(player.position, player.number)
        if price is None or player.cash < 0:
            return 0
        return min(TANK - player.fuel, player.cash // price) if price else TANK - player.fuel

    def most_pods(self) -> int:
        """The most pods that the actor's cash and the supply allow."""
        return max(0, min(self.actor.cash // POD_PRICE, self.pod_supply))

    def bank_buys(self) -> bool:
        """Whether the Bank takes the actor's pods and properties now."""
        return self.debt is not None or POSITIONS[self.actor.position].kind == "station"

    def bank_offer(self, position: int) -> int:
        return self.value(position) if self.bank_buys() else 0

    def least_offer(self, position: int) -> int:
        """The lowest offer that the actor may accept."""
        return self.value(position) if self.debt else 1

    def roll_would_strand(self) -> bool:
        return self.current.fuel < STRANDED_BELOW and POSITIONS[self.current.position].is_surface

    def targets(self) -> list[Target]:
        """The ships in the actor's laser range, whether or not the fuel reaches."""
        player = self.actor
        if player.position == EARTH:
            return []
        ranges = RANGES[player.position]
        return [
            Target(steps, other.number, LASER_FUEL[steps])
            for other in self.players
            if (steps := ranges[other.position]) < len(LASER_FUEL)
            and other is not player
            and not other.out
            and other.position != EARTH
        ]

    def choices(self) -> list[int]:
        """The positions to pick from at Sinope or in a dispute."""
        match self.stage:
            case "sinope":
                return [SINOPE, SINOPE_DIVERSION]
            case "win_bank":
                return self.properties(BANK)
            case "lose_bank":
                return self.properties(self.actor.number)
            case "win_player":
                return [position for position in PROPERTIES if self.owner[position] not in (BANK, self.actor.number)]
        return []

    def describe(self, event: Event) -> str:
        """The event as a line of plain text for the log, or "" if it needs none."""
        return sentence(event, ["the Bank", *(player.name for player in self.players)])

    def set_owner(self, position: int, owner: int) -> None:
        monopoly = POSITIONS[position].monopoly
        if self.owner[position] != BANK:
            self.player(self.owner[position]).held[monopoly] -= 1
        if owner != BANK:
            self.player(owner).held[monopoly] += 1
        self.owner[position] = owner

    def record_worths(self, rounds_completed: int) -> None:
        if self.recording:
            if len(self.history) >= MAX_HISTORY:
                del self.history[1::2]
            self.history.append(WorthPoint(rounds_completed, tuple(map(self.worth, self.players))))


def checked_level(level: Level | None, number: int) -> Level | None:
    if level is not None and level not in LEVELS:
        raise Refused(f"Player {number}'s level must be one of {', '.join(LEVELS)}.")
    return level
