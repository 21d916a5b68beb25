"""Looking ahead without changing the game."""

from typing import NamedTuple

from solar_conquest.engine.actions import BUY, PLACE_POD
from solar_conquest.engine.board import POSITIONS
from solar_conquest.engine.game import Game
from solar_conquest.engine.routes import FLIGHTS, TOTAL_ODDS
from solar_conquest.engine.state import Player


class Landing(NamedTuple):
    total: int
    odds: float  # of throwing this total without doubles
    position: int
    path: tuple[int, ...]
    burn: int
    reachable: bool  # False if the tank holds less than `burn`, so that the ship would stay put
    rent: int  # what this player would owe
    income: int  # Earth money and station bonus
    divert_to: int | None  # the other position on offer, at Sinope


def landings(game: Game, player: Player) -> list[Landing]:
    """Where each total from 3 to 11 leads the player. The remaining sixth is doubles and a Shift card."""
    found = []
    for total, (position, earth_money, path) in FLIGHTS[player.position].items():
        burn = total if POSITIONS[player.position].is_surface else 0
        place = POSITIONS[position]
        rent = game.rent_due(position, player.number)
        income = earth_money + place.bonus_cash
        found.append(
            Landing(total, TOTAL_ODDS[total], position, path, burn, burn <= player.fuel, rent, income, place.divert_to)
        )
    return found


def after_buying(game: Game) -> Game:
    """A copy of the game in which the actor has bought the property here, if that is legal."""
    trial = game.copy()
    if not trial.refusal(BUY):
        trial.apply(BUY)
    return trial


def pod_can_be_placed(game: Game) -> bool:
    """Whether the actor can place a pod here, now or straight after buying the property."""
    return not after_buying(game).refusal(PLACE_POD)
