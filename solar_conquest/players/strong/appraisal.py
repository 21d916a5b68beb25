"""What `strong` thinks things are worth, in dollars: property, ready cash, its own life and a rival's."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from solar_conquest.engine import Game, Player
from solar_conquest.engine.board import BANK, DECK, MONOPOLIES, POSITIONS, PROPERTIES, TOW_FEE
from solar_conquest.engine.routes import DOUBLES_ODDS, FLIGHTS, TOTAL_ODDS

HORIZON = 50  # turns of rent that a property is expected to earn
CLAIMED = 0.6  # the share of the Bank's properties that find an owner in time to matter
GROWTH = 0.15  # the chance of one more property of a monopoly, from a dispute or a rival's debt
UNITS_PER_VISIT = 8  # of fuel, taken by a ship that lands where it is sold
TRAP = 200  # the cost of landing on a rival's planet or satellite that has no fuel
CASH_CRUNCH = 800  # the cost of holding no cash at all, in missed purchases...
CASH_COMFORT = 500  # ...which shrinks e-fold with each such sum in hand
WORTH_GROWTH = 0.045  # of the leader, in a round
RESERVE = 0.06  # the share of its life that an empty purse risks, when rivals own half the board...
RESERVE_CASH = 800  # ...which shrinks e-fold with each such sum in hand
BASE_STRENGTH = 1500  # what being in the game counts for, beside worth and rents to come
LEAD_POWER = 1.4  # chances of winning go as strength to this power
CAUTION = 2.0  # survival decides more games than the dollars alone would suggest
MOST_LIFE = 200_000  # keeps single dollars visible in the voyage tables' 32-bit floats


def _expected_visits() -> list[list[float]]:
    moves = np.zeros((len(POSITIONS), len(POSITIONS)))
    for start, flights in FLIGHTS.items():
        for total, flight in flights.items():
            moves[start, flight.landing] += TOTAL_ODDS[total]
        for card in DECK:
            moves[start, card.to if card.effect == "move" else start] += DOUBLES_ODDS / len(DECK)
    return np.linalg.solve(np.eye(len(POSITIONS)) - (1 - 1 / HORIZON) * moves, moves).tolist()


VISITS = _expected_visits()  # VISITS[a][b]: landings on b by a ship now on a, the later ones counting for less


@lru_cache(maxsize=20_000)
def _expected_rents(held: tuple[int, ...], unowned: tuple[int, ...], players: int) -> list[tuple[int, float]]:
    """What a landing on each property of a monopoly will pay one owner, allowing for the holding to grow."""
    luck, free = CLAIMED / players, len(unowned)
    rents = dict.fromkeys(held + unowned, 0.0)
    for gained in range(0 if held else 1, free + 1):
        odds = math.comb(free, gained) * luck**gained * (1 - luck) ** (free - gained)
        rung = len(held) + gained - 1
        for position in rents:
            ladder = POSITIONS[position].rent
            rent = (1 - GROWTH) * ladder[rung] + GROWTH * ladder[min(rung + 1, len(ladder) - 1)]
            rents[position] += odds * rent * (1 if position in held else gained / free)
    return list(rents.items())


def net_rent(me: Player, players: Sequence[Player], owners: dict[int, int]) -> float:
    """Rent to come in less rent to go out, over one monopoly with these owners."""
    unowned = tuple(position for position, owner in owners.items() if owner == BANK)
    net = 0.0
    for landlord in players:
        held = tuple(position for position, owner in owners.items() if owner == landlord.number)
        rents = _expected_rents(held, unowned, len(players))
        for visitor in players:
            if (visitor is me) != (landlord is me):
                visits = VISITS[visitor.position]
                paid = sum([visits[position] * rent for position, rent in rents])
                net += paid if landlord is me else -paid
    return net


def _trap_value(me: Player, players: Sequence[Player], position: int, owner: int) -> float:
    """Only the owner, or a buyer, can place a pod: everyone else risks being stranded there."""
    if owner == BANK:
        return 0
    shares = ((player, -1 if player is me else 1 / (len(players) - 1)) for player in players if player.number != owner)
    return TRAP * sum(share * VISITS[player.position][position] for player, share in shares)


def advantage(game: Game, me: Player, position: int, new_owner: int) -> float:
    """What `me` gains in rent and fuel if the property goes to `new_owner`, whatever is paid for it."""
    place, players = POSITIONS[position], game.players_in()
    owners = {member: game.owner[member] for member in MONOPOLIES[place.monopoly]}
    gain = net_rent(me, players, owners | {position: new_owner}) - net_rent(me, players, owners)
    gain *= rent_growth(game)
    if place.fuel:
        units = UNITS_PER_VISIT * (1 if game.fuel_price(position) else 0.3)  # a bare site may yet take a pod
        trade = units * place.fuel[0] * sum(VISITS[player.position][position] for player in players)
        gain += trade * ((new_owner == me.number) - (game.owner[position] == me.number))
    if place.takes_pod and not game.has_pod[position]:
        gain += _trap_value(me, players, position, new_owner) - _trap_value(me, players, position, owners[position])
    return gain * rounds_left(game) / HORIZON


def rounds_left(game: Game) -> float:
    """About how many, up to the horizon."""
    left, settings = float(HORIZON), game.settings
    if settings.round_limit:
        left = min(left, settings.round_limit - game.round + 1)
    if settings.target_worth:
        lead = max(1, *map(game.worth, game.players))
        left = min(left, max(1, math.log(settings.target_worth / lead) / (WORTH_GROWTH + settings.rent_rise / 400)))
    return left


def rent_growth(game: Game) -> float:
    """What a printed dollar of rent will come to, on average over the rest of the game."""
    rise = game.settings.rent_rise
    return 1 + rise / 100 * (game.round - 1 + rounds_left(game) / 2) if rise else 1


def cash_comfort(cash: float) -> float:
    """Property and pods repay a debt at full value, so cash is needed only to buy things. This prices its lack."""
    return -CASH_CRUNCH * math.exp(-max(cash, 0) / CASH_COMFORT)


def transfer_weight(game: Game) -> float:
    """A dollar paid to a rival hurts more than one paid to the Bank."""
    return 1 + 1 / max(1, len(game.players_in()) - 1)


class Stakes:
    """Each player's chance of winning, and changes in one player's chance expressed in dollars."""

    def __init__(self, game: Game, me: Player) -> None:
        players = game.players_in()
        self.me = me.number
        self.strength = {player.number: float(BASE_STRENGTH + game.worth(player)) for player in players}
        share = rounds_left(game) / HORIZON
        for position in PROPERTIES:
            if owner := game.owner[position]:
                visits = sum([VISITS[player.position][position] for player in players if player.number != owner])
                self.strength[owner] += share * visits * game.rent(position)
        self.chance = self._chance(self.strength)
        self.own_life = min(MOST_LIFE, CAUTION * self.strength[self.me] / (LEAD_POWER * max(0.1, 1 - self.chance)))
        if game.round + 2 < game.settings.safe_rounds:
            self.own_life = 2 * TOW_FEE
        self._reserve = (
            RESERVE
            * self.own_life
            * sum(game.owner[n] not in (BANK, self.me) for n in PROPERTIES)
            / (len(PROPERTIES) / 2)
        )

    def comfort(self, cash: float) -> float:
        """As `cash_comfort`, and more: where rivals own the board, a ship with no cash cannot buy fuel to live on."""
        return cash_comfort(cash) - self._reserve * math.exp(-max(cash, 0) / RESERVE_CASH)

    def _chance(self, strength: dict[int, float]) -> float:
        powers = {number: max(1.0, value) ** LEAD_POWER for number, value in strength.items()}
        return powers[self.me] / sum(powers.values())

    def conquest(self, rival: int) -> float:
        """The worth of putting a rival out and taking the estate."""
        after = dict(self.strength)
        after[self.me] += after.pop(rival) - BASE_STRENGTH
        return self.own_life * (self._chance(after) / self.chance - 1)
