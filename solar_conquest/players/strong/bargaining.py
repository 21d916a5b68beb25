"""Trades. Every level of computer judges an offer in this one way, and `strong` also makes them.

A judgement depends only on the position, so asking again gains nothing, and nor does trading a thing there and back.
"""

import math
from typing import NamedTuple

from solar_conquest.engine import AGREE, REFUSE, Action, Deal, Game, Player
from solar_conquest.engine.board import MONOPOLIES, POD_PRICE, POSITIONS
from solar_conquest.players.strong.appraisal import HORIZON, net_rent, rent_growth, rounds_left

MARGIN = 50  # the least gain that is worth a trade
ENVY = 0.5  # how much a dollar for the partner counts against one of its own; with two players left it is all
TRUST = 0.5  # the share of the rents that it foresees which it will pay for in advance
OWN_TRUST = 1.0  # the same, in a trade of its own choosing
CASH_KEPT, PODS_KEPT = 400, 2
POD_PREMIUM, PUMP_PREMIUM = 150, 400  # asked beyond their value, for a carried pod and for a place that sells fuel
NEAR_TARGET = 0.85
COUNTERS = 2  # it counters only while fewer than this have been made
LOOKS_EVERY, PARTNER_RESTS, WISH_RESTS = 3, 3, 15  # rounds
WORTH_ASKING = 50  # the least that it must gain, beyond its margin


class Gains(NamedTuple):
    """From the properties and pods of a deal, for one side. Cash is left out, since that is what is haggled over."""

    value: int  # at list prices
    rents: float  # to come in, less to go out
    partners_rents: float


def gains(game: Game, me: Player, partner: Player, deal: Deal) -> Gains:
    players, rents = game.players_in(), [0.0, 0.0]
    moved = dict.fromkeys(deal.gives, partner.number) | dict.fromkeys(deal.gets, me.number)
    for monopoly in dict.fromkeys(POSITIONS[position].monopoly for position in sorted(moved)):
        before = {position: game.owner[position] for position in MONOPOLIES[monopoly]}
        after = {position: moved.get(position, owner) for position, owner in before.items()}
        for side, player in enumerate((me, partner)):
            rents[side] += net_rent(player, players, after) - net_rent(player, players, before)
    scale = rent_growth(game) * rounds_left(game) / HORIZON
    value = sum(map(game.value, deal.gets)) - sum(map(game.value, deal.gives)) - POD_PRICE * deal.pods
    return Gains(value, rents[0] * scale, rents[1] * scale)


def most_to_pay(game: Game, me: Player, partner: Player, deal: Deal, trust: float = TRUST) -> int | None:
    """For the deal's properties and pods. Negative is the least that it must be paid, and None is no at any price."""
    if deal.pods > 0 and me.pods - deal.pods < PODS_KEPT:
        return None
    if me.position in deal.gives and POSITIONS[me.position].is_surface:
        return None  # it may need to refuel there
    value, rents, partners_rents = gains(game, me, partner, deal)
    envy = max(ENVY, 1 / (len(game.players_in()) - 1))
    premium = min(rents, (rents - envy * partners_rents) / (1 + envy))
    premium = premium * trust if premium > 0 else premium
    premium -= POD_PREMIUM * max(0, deal.pods) + PUMP_PREMIUM * sum(bool(game.fuel_price(n)) for n in deal.gives)
    if (target := game.settings.target_worth) and game.worth(partner) + premium > NEAR_TARGET * target:
        premium = min(premium, 0)
    most = math.floor((value + premium - MARGIN) / 5) * 5
    return min(most, max(0, me.cash - CASH_KEPT))


def answer(game: Game) -> Action:
    """To the trade on offer. If only the price is wrong, it names its own."""
    assert game.talks
    me, partner, deal = game.actor, game.player(game.talks.proposer), game.talks.deal.turned()
    most = most_to_pay(game, me, partner, deal)
    if most is None:
        return REFUSE
    if deal.cash <= most:
        return REFUSE if game.refusal(AGREE) else AGREE
    counter = Action("counter", deal=deal._replace(cash=most))
    is_one_sided = not (most > 0 or deal.gives or deal.pods > 0)
    return REFUSE if game.talks.counters >= COUNTERS or is_one_sided or game.refusal(counter) else counter


def proposal(game: Game) -> Action | None:
    """The best purchase or swap that the partner would do well to accept, if one is worth the table's time."""
    me = game.actor
    if (game.round + me.number) % LOOKS_EVERY or any(p[:2] == (game.round, me.number) for p in game.pitches):
        return None
    best, choice = float(WORTH_ASKING), None
    for partner in game.rivals(me):
        heard = [pitch for pitch in game.pitches if pitch.partner == partner.number]
        if any(game.round - pitch.round < PARTNER_RESTS for pitch in heard):
            continue
        asked = {n for p in heard if p.proposer == me.number and game.round - p.round < WISH_RESTS for n in p.wanted}
        wishes = [position for position in _wishes(game, me, partner) if position not in asked]
        baits = _wishes(game, partner, me) if wishes else []
        for deal in (Deal(gives, (wish,)) for wish in wishes[:2] for gives in [(), *((bait,) for bait in baits[:2])]):
            mine, theirs = (
                most_to_pay(game, me, partner, deal, OWN_TRUST),
                most_to_pay(game, partner, me, deal.turned()),
            )
            if mine is not None and theirs is not None and mine + theirs > best:
                action = Action("offer", partner.number, deal=deal._replace(cash=-theirs))
                if not game.refusal(action):
                    best, choice = mine + theirs, action
    return choice


def _wishes(game: Game, player: Player, owner: Player) -> list[int]:
    """The owner's properties in monopolies where the player holds at least as many, the most wanted first."""

    def rent_rise(position: int) -> int:
        place = POSITIONS[position]
        held = player.held[place.monopoly]
        return (place.rent[held] - place.rent[held - 1]) * held + place.rent[held]

    theirs = game.properties(owner.number)
    fitting = (n for n in theirs if player.held[POSITIONS[n].monopoly] >= owner.held[POSITIONS[n].monopoly])
    return sorted(fitting, key=rent_rise, reverse=True)
