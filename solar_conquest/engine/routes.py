"""The board's geometry, worked out once: where each roll leads, laser ranges and the way out of an orbit."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from solar_conquest.engine.board import EARTH, LAND_ON_EARTH, ORBITS, PASS_EARTH, POSITIONS, SINOPE

Dice = tuple[int, int]

THROWS: tuple[Dice, ...] = tuple((a, b) for a, b in product(range(1, 7), repeat=2))
TOTAL_ODDS = {total: ways / 36 for total, ways in sorted(Counter(a + b for a, b in THROWS if a != b).items())}
DOUBLES_ODDS = 1 / 6
STOPS = tuple(place.number for place in POSITIONS if place.kind != "gravity")


class Flight(NamedTuple):
    landing: int
    earth_money: int
    path: tuple[int, ...]  # from the start to the landing; a ship that falls back visits Gravity on the way


def _walk(start: int, steps: int, escape: bool) -> list[int]:
    path = [start]
    for _ in range(steps):
        path.append(POSITIONS[path[-1]].successors[-1 if escape else 0])
    return path


def _flight(start: int, total: int) -> Flight:
    path = _walk(start, total, escape=True)
    end = POSITIONS[path[-1]]
    if end.kind == "gravity":
        if any(orbit.fork in path and orbit.last < end.number < orbit.exit for orbit in ORBITS.values()):
            path = _walk(start, total, escape=False)
        else:
            assert end.fall_back is not None
            path.append(end.fall_back)
    money = LAND_ON_EARTH if path[-1] == EARTH else PASS_EARTH if EARTH in path[1:] else 0
    return Flight(path[-1], money, tuple(path))


FLIGHTS = {start: {total: _flight(start, total) for total in TOTAL_ODDS} for start in STOPS}


def orbit_of(position: int) -> str | None:
    """The planet whose loop holds the position."""
    return next((name for name, orbit in ORBITS.items() if orbit.first <= position <= orbit.last), None)


_ORBIT_OF = [orbit_of(place.number) for place in POSITIONS]


def shift_money(start: int, destination: int) -> int:
    """What a move card pays for passing Earth."""
    same_loop = _ORBIT_OF[start] is not None and _ORBIT_OF[start] == _ORBIT_OF[destination]
    return PASS_EARTH if destination < start and not same_loop else 0


def _distances(start: int, neighbours: Callable[[int], Iterable[int]]) -> dict[int, int]:
    steps = {start: 0}
    queue = [start]
    for here in queue:
        for there in neighbours(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


_ADJACENT = [
    [*place.successors, *(other.number for other in POSITIONS if place.number in other.successors)]
    for place in POSITIONS
]
RANGES = [_distances(place.number, _ADJACENT.__getitem__) for place in POSITIONS]  # RANGES[a][b], in steps


def spaces_to_escape(position: int) -> int:
    """Steps to the first position clear of this orbit's Gravity; 0 when not in orbit."""
    planet = "Jupiter" if position == SINOPE else _ORBIT_OF[position]
    if planet is None:
        return 0
    return _distances(position, lambda here: POSITIONS[here].successors)[ORBITS[planet].exit]


def way_ahead(position: int, steps: int = 11) -> list[int]:
    """The position and those that follow it, leaving the orbit at each fork."""
    return _walk(position, steps, escape=True)
