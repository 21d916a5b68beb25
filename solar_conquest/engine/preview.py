"""Looking ahead without changing the game."""

from functools import cache
from typing import NamedTuple

from solar_conquest.engine.actions import BUY, PLACE_POD
from solar_conquest.engine.board import BANK, DECK, POSITIONS, SINOPE, SINOPE_DIVERSION, STRANDED_BELOW, TANK
from solar_conquest.engine.game import Game
from solar_conquest.engine.routes import DOUBLES_ODDS, FLIGHTS, TOTAL_ODDS
from solar_conquest.engine.state import Player

BIGGEST_TOTAL = max(TOTAL_ODDS)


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


def stranding_chance(game: Game, player: Player, rolls: int = 3) -> float:
    """That one of so many rolls leaves the ship dry, if it leaves with the present fuel and takes more where it can.

    The board is taken to stay as it is, and the player's cash too.
    """

    @cache
    def leaving(position: int, fuel: int, pods: int, left: int) -> float:
        burns = POSITIONS[position].is_surface
        if fuel >= BIGGEST_TOTAL * left + STRANDED_BELOW:
            return 0
        if burns and fuel < STRANDED_BELOW:
            return 1
        chance = 0.0
        for total, flight in FLIGHTS[position].items():
            after = fuel - total * burns
            ends = [(position, fuel)] if after < 0 else [(flight.landing, after)]
            ends += [(SINOPE_DIVERSION, after)] if after >= 0 and flight.landing == SINOPE else []
            chance += TOTAL_ODDS[total] * min(arriving(*end, pods, left - 1) for end in ends)
        for card in DECK:
            end = card.to if card.effect == "move" else position
            fate = 1 if card.fuel > fuel else arriving(end, fuel - card.fuel, pods, left - 1)
            chance += DOUBLES_ODDS / len(DECK) * fate
        return chance

    @cache
    def arriving(position: int, fuel: int, pods: int, left: int) -> float:
        place, price, cash = POSITIONS[position], game.fuel_price(position, player.number), max(0, player.cash)
        if not left:
            return float(place.is_surface and fuel < STRANDED_BELOW and not _can_refuel(game, player, position, pods))
        if price is not None:
            return leaving(position, min(TANK, fuel + cash // price) if price else TANK, pods, left)
        if _can_refuel(game, player, position, pods):
            return leaving(position, TANK, pods - 1, left)
        return leaving(position, fuel, pods, left)

    return leaving(player.position, player.fuel, player.pods, rolls)


def _can_refuel(game: Game, player: Player, position: int, pods: int) -> bool:
    if (price := game.fuel_price(position, player.number)) is not None:
        return player.cash >= price * STRANDED_BELOW
    owner, place = game.owner[position], POSITIONS[position]
    return bool(pods) and place.takes_pod and (owner == player.number or (owner == BANK and player.cash >= place.price))
