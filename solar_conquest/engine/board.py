"""The fixed facts of the game: its constants, the board and the Shift deck."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from ruamel.yaml import YAML

BANK = 0  # the Bank's number as an owner, buyer or creditor
EARTH = 0
MAX_PLAYERS = 6
MAX_ROUND_LIMIT = 9999
STARTING_CASH = 1995
STARTING_PODS = 3
TANK = 25
STRANDED_BELOW = 2
POD_PRICE = 500
POD_COUNT = 46
PASS_EARTH = 500
LAND_ON_EARTH = 1000
EARTH_FUEL_PRICE = 25
BANK_DOCK_FUEL_PRICE = 5
LASER_FUEL = (4, 8, 12)  # by range
LASER_DAMAGE_PER_PIP = 100
LATE_START = 250  # where properties are dealt, for each player who moves before you
TOW_FEE = 750  # more than the tank of fuel that comes with it


@dataclass(slots=True)
class Position:
    number: int
    name: str
    kind: Literal["earth", "space", "gravity", "planet", "satellite", "dock", "lab", "station"]
    next: int
    xy: tuple[float, float]
    escape: int | None = None
    fall_back: int | None = None
    divert_to: int | None = None
    monopoly: str = ""
    price: int = 0  # 0 where nobody can own the position
    rent: tuple[int, ...] = ()
    fuel: tuple[int, ...] = ()
    bonus_cash: int = 0
    bonus_pods: int = 0
    takes_pod: bool = field(init=False)
    is_surface: bool = field(init=False)  # taking off from it burns fuel

    def __post_init__(self) -> None:
        self.takes_pod = self.kind in ("planet", "satellite")
        self.is_surface = self.takes_pod or self.kind == "earth"

    @property
    def size(self) -> Literal["poor", "average", "best"] | None:
        """How large the maps draw a property."""
        if not self.price:
            return None
        return "poor" if self.price < 150 else "average" if self.price < 250 else "best"

    @property
    def successors(self) -> tuple[int, ...]:
        return (self.next,) if self.escape is None else (self.next, self.escape)


class Orbit(NamedTuple):
    first: int
    last: int
    fork: int
    exit: int
    centre: tuple[float, float]


class Card(NamedTuple):
    title: str
    effect: Literal["move", "win_bank", "win_player", "lose_bank", "windfall", "stay"]
    fuel: int
    to: int = 0
    cash: int = 0


class Body(NamedTuple):
    name: str
    primary: str | None
    diameter_km: float
    period_days: float | None
    distance_km: float | None
    inclination_deg: float | None


@cache
def _read(name: str) -> Any:
    return YAML(typ="safe").load((files(__package__) / name).read_text(encoding="utf-8"))


def _with_tuples(row: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in row.items()}


_board = _read("board.yaml")
POSITIONS = tuple(Position(**{"next": row["number"] + 1} | _with_tuples(row)) for row in _board["positions"])
PROPERTIES = tuple(place.number for place in POSITIONS if place.price)
MONOPOLIES: dict[str, tuple[int, ...]] = {
    name: tuple(number for number in PROPERTIES if POSITIONS[number].monopoly == name) for name in _board["monopolies"]
}
ORBITS: dict[str, Orbit] = {name: Orbit(**_with_tuples(row)) for name, row in _board["orbits"].items()}
DECK = tuple(Card(**row) for row in _read("deck.yaml"))
SINOPE, SINOPE_DIVERSION = next((place.number, place.divert_to) for place in POSITIONS if place.divert_to)


def body_of(position: int) -> Body:
    """The real body behind a property. For a dock or lab it is the namesake, so the two names differ."""
    facts = _read("bodies.yaml")
    name = facts["namesakes"].get(POSITIONS[position].name, POSITIONS[position].name)
    return Body(name, **facts["bodies"][name])
