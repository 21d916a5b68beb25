"""How good it is to be at each position with each load of fuel and pods, by dynamic programming over exact odds.

The board is held as it stands for a few turns, in which the ship pays rent, collects bonuses, refuels and places pods
as well as it can, and may be lost for want of fuel or to a rent that it cannot pay.
It buys only what its cash will stretch to. Tables are indexed [fuel, stop, pods].
"""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solar_conquest.engine import Game, Player
from solar_conquest.engine.board import BANK, DECK, POSITIONS, SINOPE, SINOPE_DIVERSION, STRANDED_BELOW, TANK
from solar_conquest.engine.routes import DOUBLES_ODDS, FLIGHTS, STOPS, TOTAL_ODDS, shift_money
from solar_conquest.players.strong.appraisal import transfer_weight

Table = NDArray[np.float32]

TURNS = 6
MOST_PODS = 3  # a larger load is treated as this many
PLACING_COST = 650  # a placed pod ties up its price and may rescue a rival
RESTOCK_COST = 100  # of buying a pod, beyond its price, which a sale recovers
IDLE_COST = 800  # of a turn without a landing
PURCHASE_GAIN = 3.0  # for each dollar of price, on landing where the Bank is the owner
# At the horizon, as shares of the ship's life: what the pods left are worth, and the danger of an empty tank.
POD_RESERVE = (0, 0.075, 0.11, 0.125)
EMPTY_TANK = 0.4
FUEL_WORTH = 0.0002  # of a unit in the tank at each landing, for the shots that it allows
CASH_TO_COME = 250  # that it counts on having collected by the next stop
SCARCITY = 25  # fuel counts as twice its price where this many units would take all its cash

STOP_INDEX = {position: index for index, position in enumerate(STOPS)}
_FUEL = np.arange(TANK + 1, dtype=np.float32)[:, None, None]
_SURFACES = np.array([POSITIONS[position].is_surface for position in STOPS]).nonzero()[0]
_STATIONS = np.array([POSITIONS[position].kind == "station" for position in STOPS]).nonzero()[0]
_ODDS = np.array(list(TOTAL_ODDS.values()), dtype=np.float32)
_CARD_ODDS = DOUBLES_ODDS / len(DECK)
_STAY_CARDS = Counter(card.fuel for card in DECK if card.effect != "move")
_MOVE_CARDS = {
    fuel: np.array([STOP_INDEX[card.to] for card in DECK if card.effect == "move" and card.fuel == fuel])
    for fuel in {card.fuel for card in DECK if card.effect == "move"}
}
_EARTH_MONEY = np.array(
    [
        sum(TOTAL_ODDS[total] * flight.earth_money for total, flight in FLIGHTS[start].items())
        + sum(_CARD_ODDS * shift_money(start, card.to) for card in DECK if card.effect == "move")
        for start in STOPS
    ],
    dtype=np.float32,
)[:, None].repeat(MOST_PODS + 1, axis=1)


def _outcome_rows() -> NDArray[np.intp]:
    """For each total, fuel and stop, the row that the roll leads to: among landings, or among stays if grounded."""
    rows = np.empty((len(TOTAL_ODDS), TANK + 1, len(STOPS)), dtype=np.intp)
    fuel = np.arange(TANK + 1)
    for start, stop in STOP_INDEX.items():
        for index, (total, flight) in enumerate(FLIGHTS[start].items()):
            left = fuel - total * POSITIONS[start].is_surface
            flown, grounded = left * len(STOPS) + STOP_INDEX[flight.landing], (TANK + 1 + fuel) * len(STOPS) + stop
            rows[index, :, stop] = np.where(left >= 0, flown, grounded)
    return rows.reshape(len(TOTAL_ODDS), -1)


_OUTCOME_ROWS = _outcome_rows()


class _Board(NamedTuple):
    """The board as one player finds it. A stop is an index in STOPS."""

    rewards: tuple[float, ...]
    fuel_costs: tuple[tuple[int, float], ...]  # (stop, cost of a unit)
    pod_sites: tuple[int, ...]


def chart(game: Game, me: Player, own_life: float) -> Table:
    """The value of being about to roll. Only differences between its entries mean anything."""
    weight, worth = transfer_weight(game), game.worth(me)
    cash = 2 ** round(math.log2(max(0, me.cash) + CASH_TO_COME))  # roughly, so that a chart serves for a while
    rough_life = 2 ** (round(2 * math.log2(own_life)) / 2)
    rewards, fuel_costs, pod_sites = [], [], []
    for stop, position in enumerate(STOPS):
        place, owner = POSITIONS[position], game.owner[position]
        foreign = owner not in (BANK, me.number)
        if foreign:
            rewards.append(-weight * rent if (rent := game.rent(position)) <= worth else -max(rough_life, worth))
        else:
            rewards.append(place.bonus_cash + PURCHASE_GAIN * place.price * (owner == BANK))
        price = game.fuel_price(position, me.number)
        if price is not None:
            fuel_costs.append((stop, price * (weight if foreign else 1) * (1 + SCARCITY * price / cash)))
        elif place.takes_pod and not foreign and (owner != BANK or place.price <= cash):
            pod_sites.append(stop)
    return _solve(_Board(tuple(rewards), tuple(fuel_costs), tuple(pod_sites)), rough_life)


@lru_cache(maxsize=32)
def _solve(board: _Board, own_life: float) -> Table:
    shape = (TANK + 1, len(STOPS), MOST_PODS + 1)
    rewards = np.repeat(np.array(board.rewards, dtype=np.float32), MOST_PODS + 1).reshape(shape[1:])
    pumps = np.array([stop for stop, _ in board.fuel_costs])
    fuel_bill = _FUEL * np.array([[cost] * (MOST_PODS + 1) for _, cost in board.fuel_costs], dtype=np.float32)
    sites = np.array(board.pod_sites, dtype=np.intp)

    ready = np.empty(shape, dtype=np.float32)
    ready[:] = own_life * (np.array(POD_RESERVE) - EMPTY_TANK * np.exp(-_FUEL / 8))
    outcomes = np.empty((2, *shape), dtype=np.float32)
    landed, stayed = outcomes
    for _ in range(TURNS):
        # Each pass adds an earlier turn: first the best use of each stop, then the roll that leads there.
        stayed[:] = ready
        stayed[:, pumps] = np.maximum.accumulate((ready[:, pumps] - fuel_bill)[::-1])[::-1] + fuel_bill
        placed = np.full(shape[1:], -np.inf, dtype=np.float32)
        placed[sites, 1:] = ready[TANK, sites, :-1] - PLACING_COST
        np.maximum(stayed, placed, out=stayed)
        stayed[:, _STATIONS, :-1] = np.maximum(ready[:, _STATIONS, :-1], ready[:, _STATIONS, 1:] - RESTOCK_COST)
        np.add(stayed, rewards, out=landed)
        landed += FUEL_WORTH * own_life * _FUEL
        stayed -= IDLE_COST
        sinope = landed[:, STOP_INDEX[SINOPE]]
        np.maximum(sinope, landed[:, STOP_INDEX[SINOPE_DIVERSION]], out=sinope)
        outcomes += own_life - landed[TANK, :, -1].mean()  # so that a lost ship scores 0
        ready = _before_rolling(outcomes)
    return ready


def _before_rolling(outcomes: Table) -> Table:
    """Average the values of landing and of staying put over the dice and the deck."""
    landed, stayed = outcomes
    rolls = outcomes.reshape(-1, MOST_PODS + 1).take(_OUTCOME_ROWS, axis=0).reshape(len(_ODDS), -1)
    ready: Table = np.einsum("t,tn->n", _ODDS, rolls).reshape(landed.shape)  # `@` would wake a pool of threads
    ready += _EARTH_MONEY
    for fuel, count in _STAY_CARDS.items():
        ready[fuel:] += _CARD_ODDS * count * stayed[: TANK + 1 - fuel]
    shifts = np.zeros((TANK + 1, MOST_PODS + 1), dtype=np.float32)
    for fuel, stops in _MOVE_CARDS.items():
        shifts[fuel:] += np.einsum("fsp->fp", landed[: TANK + 1 - fuel].take(stops, axis=1))
    ready += np.repeat(_CARD_ODDS * shifts[:, None], len(STOPS), axis=1)
    ready[:STRANDED_BELOW, _SURFACES] = 0
    return ready
