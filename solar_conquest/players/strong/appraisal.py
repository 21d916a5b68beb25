"""The rents that properties will earn or cost, in dollars. Trades are judged by these."""

import math
from collections.abc import Sequence
from functools import lru_cache

from solar_conquest.engine import Game, Player
from solar_conquest.engine.board import BANK, POSITIONS
from solar_conquest.players.strong import odds
from solar_conquest.players.strong.odds import HORIZON

CLAIMED = 0.6  # the share of the Bank's properties that find an owner in time to matter
GROWTH = 0.15  # the chance of one more property of a monopoly, from a dispute or a rival's debt
WORTH_GROWTH = 0.045  # of the leader, in a round
VISITS: list[list[float]] = odds.VISITS.tolist()


@lru_cache(maxsize=20_000)
def _expected_rents(held: tuple[int, ...], unowned: tuple[int, ...], players: int) -> list[tuple[int, float]]:
    """What a landing on each property of a monopoly will pay one owner, allowing for the holding to grow."""
    luck, free = CLAIMED / players, len(unowned)
    rents = dict.fromkeys(held + unowned, 0.0)
    for gained in range(0 if held else 1, free + 1):
        chance = math.comb(free, gained) * luck**gained * (1 - luck) ** (free - gained)
        rung = len(held) + gained - 1
        for position in rents:
            ladder = POSITIONS[position].rent
            rent = (1 - GROWTH) * ladder[rung] + GROWTH * ladder[min(rung + 1, len(ladder) - 1)]
            rents[position] += chance * rent * (1 if position in held else gained / free)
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
