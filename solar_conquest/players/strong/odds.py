"""Where ships will be in the turns to come, by the exact odds of the dice and the deck. Tables are by position."""

import numpy as np
from numpy.linalg import matrix_power

from solar_conquest.engine.board import DECK, EARTH, LASER_FUEL, ORBITS, POSITIONS, STRANDED_BELOW, TANK
from solar_conquest.engine.routes import DOUBLES_ODDS, FLIGHTS, RANGES, TOTAL_ODDS, orbit_of, shift_money

HORIZON = 50  # turns of rent that a property is expected to earn
CARD_ODDS = DOUBLES_ODDS / len(DECK)
OUT_OF_RANGE = 100  # as the fuel for a shot

PLACES = range(len(POSITIONS))
ODDS = np.array(list(TOTAL_ODDS.values()), dtype=np.float32)
IS_SURFACE = np.array([place.is_surface for place in POSITIONS])
_LANDINGS = np.array([[FLIGHTS[n][total].landing if n in FLIGHTS else n for total in TOTAL_ODDS] for n in PLACES])

# A state is a position and a load of fuel, as one number.
FUELS = TANK + 1
STATES = np.arange(len(PLACES) * FUELS)
STATE_POSITION, STATE_FUEL = np.divmod(STATES, FUELS)
_LEFT = STATE_FUEL[:, None] - np.outer(IS_SURFACE[STATE_POSITION], list(TOTAL_ODDS))
NEXT_STATES = np.where(_LEFT >= 0, _LANDINGS[STATE_POSITION] * FUELS + _LEFT, STATES[:, None])  # for each total


def _moves_and_earth_money() -> tuple[np.ndarray, np.ndarray]:
    moves, money = np.zeros((len(PLACES), len(PLACES))), np.zeros(len(PLACES))
    for start, flights in FLIGHTS.items():
        for total, flight in flights.items():
            moves[start, flight.landing] += TOTAL_ODDS[total]
            money[start] += TOTAL_ODDS[total] * flight.earth_money
        for card in DECK:
            moves[start, card.to if card.effect == "move" else start] += CARD_ODDS
            money[start] += CARD_ODDS * shift_money(start, card.to) if card.effect == "move" else 0
    return moves, money


MOVES, _EARTH_MONEY = _moves_and_earth_money()
_AFTER = [matrix_power(MOVES, turns) for turns in range(16)]
# VISITS[a][b]: landings on b by a ship now on a, the later ones counting for less.
VISITS = np.linalg.solve(np.eye(len(PLACES)) - (1 - 1 / HORIZON) * MOVES, MOVES)
USUAL_VISITS = matrix_power(MOVES, 256)[EARTH].astype(np.float32)
# AHEAD[a, span, b]: the same for each turn of a span: the next, the one after, the third to sixth, and all.
AHEAD = np.stack([_AFTER[1], _AFTER[2], sum(_AFTER[3:7]) / 4, VISITS / HORIZON], axis=1).astype(np.float32)


def _scenery() -> np.ndarray:
    """What is true of each position whoever owns what: its kind and orbit, and the bonuses and burns ahead."""
    is_station = np.array([place.kind == "station" for place in POSITIONS])
    bonuses = np.array([place.bonus_cash for place in POSITIONS]) + _EARTH_MONEY
    orbits = [[orbit_of(n) == name for n in PLACES] for name in ORBITS]
    here = np.array([IS_SURFACE, is_station, np.equal(PLACES, EARTH), _EARTH_MONEY / 500, *orbits]).T
    return np.hstack([here, AHEAD @ bonuses / 200, AHEAD @ is_station, AHEAD @ IS_SURFACE]).astype(np.float32)


def _dry_risks() -> np.ndarray:
    """[state, rolls - 1]: the chance of being lost within one, two and three rolls, if no more fuel is found."""
    risks = [np.zeros(len(STATES))]
    for _ in range(3):
        risk = (risks[-1][NEXT_STATES] * ODDS).sum(axis=1)
        for card in DECK:
            drawn = (card.to if card.effect == "move" else STATE_POSITION) * FUELS + STATE_FUEL - card.fuel
            risk += CARD_ODDS * np.where(card.fuel > STATE_FUEL, 1, risks[-1][drawn])
        risks.append(np.where(IS_SURFACE[STATE_POSITION] & (STATE_FUEL < STRANDED_BELOW), 1, risk))
    return np.column_stack(risks[1:])


def _shot_fuel(a: int, b: int) -> int:
    steps = RANGES[a][b]
    return LASER_FUEL[steps] if steps < len(LASER_FUEL) and EARTH not in (a, b) else OUT_OF_RANGE


SCENERY = _scenery()
DRY_RISKS = _dry_risks()
SHOT_FUEL = np.array([[_shot_fuel(a, b) for b in PLACES] for a in PLACES])


def _encounters() -> np.ndarray:
    """[a, b, when]: the shots that a full tank would give, after one ship has moved, the other, and both for longer."""
    shots = TANK // SHOT_FUEL
    both = [after @ shots @ after.T for after in _AFTER]
    spans = [MOVES @ shots, shots @ MOVES.T, both[1], both[2], sum(both[3:7]) / 4, sum(both[7:]) / 9]
    return np.stack(spans, axis=2).astype(np.float32)


ENCOUNTERS = _encounters()
