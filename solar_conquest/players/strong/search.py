"""Looks at where each choice leads, through the rest of the stop, and gives the chance of winning from there."""

import math

from solar_conquest.engine import CANCEL_SALE, DECLARE_BANKRUPTCY, GO, ROLL, Action, Game, Player
from solar_conquest.engine.board import BANK, POD_PRICE, POSITIONS, TANK
from solar_conquest.players.computer import Offers, acceptable
from solar_conquest.players.steady import Steady
from solar_conquest.players.strong import stopover
from solar_conquest.players.strong.judgement import Thought
from solar_conquest.players.strong.scene import Scene
from solar_conquest.players.strong.stopover import Plan, best_chances

SALES_PER_TURN = 2
SALE_MARGIN = 0.015  # in log odds: the least gain for which the table is troubled with a sale
TEMPTING_MARGIN = 0.04  # the same, where it has no need of the cash
TEMPTS_EVERY = 3  # rounds
BID_SHARE = 0.015  # how much of its own gain a bid passes on to the seller, so that the keenest bidder wins
PRICE_STEP, MOST_GAIN = 200, 10_000
AMPLE_CASH = 1200  # with this much on a station, it does not think of selling


def options(game: Game) -> Thought[list[Plan]]:
    """The actor's, at any stage but "sale", "trade" and "over"."""
    scene = Scene.of(game, game.actor)
    if game.stage == "debt":
        return [Plan(0, ((yield from _settle_debt(game, scene)),), scene)]
    if game.stage != "play":
        return (yield from _picks(game, scene))
    plans = yield from stopover.plans(game, scene)
    return plans + (yield from _sales(game, scene))


def only_option(game: Game) -> Action | None:
    """Most of the time there is nothing to weigh."""
    if game.stage != "play" or game.can("fire") or is_short_of_cash(game) or _may_tempt(game):
        return None
    (actions, _), *others = stopover.ways(game, Scene.of(game, game.actor))
    return None if others else (*actions, GO if game.rolled else ROLL)[0]


def _picks(game: Game, scene: Scene) -> Thought[list[Plan]]:
    """At Sinope or in a dispute."""
    picks, stops = [Action("choose", position) for position in game.choices()], []
    for pick in picks:
        trial = game.as_seen()
        trial.apply(pick)
        me = trial.player(scene.me.number)
        stops.append(None if me.out or trial.worth(me) < 0 else (trial, Scene.of(trial, me)))
    chances = iter((yield from best_chances(alive)) if (alive := [stop for stop in stops if stop]) else ())
    return [Plan(next(chances) if stop else 0, (pick,), scene) for pick, stop in zip(picks, stops, strict=True)]


def is_short_of_cash(game: Game) -> bool:
    me = game.actor
    place = POSITIONS[me.position]
    if place.kind == "station":
        return me.cash < AMPLE_CASH
    if place.price and game.owner[me.position] == BANK and me.cash < game.value(me.position):
        return True
    return me.cash < (game.fuel_price(me.position, me.number) or 0) * (TANK - me.fuel)


def _may_tempt(game: Game) -> bool:
    """A last rival may pay more than it can spare. Each sale asks it for a bid, so this is tried only now and then."""
    me = game.actor
    is_due = game.rolled and not game.put_up and (game.round + me.number) % TEMPTS_EVERY == 0
    return is_due and len(game.rivals(me)) == 1


def _sales(game: Game, scene: Scene) -> Thought[list[Plan]]:
    """Putting up the property that it would miss least, supposing that it fetches its bare value."""
    me, sales, is_short = game.actor, [], is_short_of_cash(game)
    if len(game.put_up) >= SALES_PER_TURN or not (is_short or _may_tempt(game)):
        return []
    richest = max(game.rivals(me), key=lambda rival: rival.cash, default=me)
    purses = {BANK: math.inf} if game.bank_buys() else {}
    if richest is not me and (_may_tempt(game) or not purses):
        purses[richest.number] = richest.cash
    for position in game.properties(me.number):
        if position != me.position and position not in game.put_up:
            buyers = (buyer for buyer, purse in purses.items() if game.value(position) <= purse)
            sales += [(position, scene.after_selling(position, buyer, game.value(position))) for buyer in buyers]
    if not sales:
        return []
    chances = yield [after for _, after in sales]
    position, after = sales[chances.index(max(chances))]
    (chance,) = yield from best_chances([(game, after)])
    margin = SALE_MARGIN if is_short else TEMPTING_MARGIN
    return [Plan(chance - margin * chance * (1 - chance), (Action("put_up", position),), scene)]


def _settle_debt(game: Game, scene: Scene) -> Thought[Action]:
    """Sell whatever gives up least for each dollar that is still needed."""
    if not game.refusal(DECLARE_BANKRUPTCY):
        return DECLARE_BANKRUPTCY
    me, owed = scene.me, -scene.me.cash
    sales = {Action("put_up", n): scene.after_selling(n, BANK, game.value(n)) for n in game.properties(me.number)}
    if me.pods:
        sales[Action("sell_pods", 1)] = scene.after_trading_pods(-1, POD_PRICE)
    kept, *chances = yield from best_chances([(game, _solvent(after)) for after in (scene, *sales.values())])
    losses = [(kept - c) / min(owed, after.me.cash + owed) for c, after in zip(chances, sales.values(), strict=True)]
    return list(sales)[losses.index(min(losses))]


def _solvent(scene: Scene) -> Scene:
    return scene._replace(me=scene.me._replace(cash=max(0, scene.me.cash)))


def close_sale(game: Game, offers: Offers) -> Thought[Action]:
    """Take the offer that is best once the buyer's new rents are counted, which may be the Bank's lower one."""
    position, scene = game.sale, Scene.of(game, game.actor)
    assert position is not None
    ends = {one: scene.after_selling(position, one.number, one.price) for one in acceptable(game, offers)}
    if not (game.debt and ends):
        ends = {CANCEL_SALE: scene} | ends
    spare = -min(0, *(after.me.cash for after in ends.values()))  # a debt that is left is the same for all
    chances = yield from best_chances([(game, end._replace(me=end.me.paid(spare))) for end in ends.values()])
    return list(ends)[chances.index(max(chances))]


def bid(game: Game, bidder: Player, position: int) -> Thought[int]:
    """Enough to top what `steady` would offer in each rival's place, if having the property is worth that."""
    seller, value, scene = game.owner[position], game.value(position), Scene.of(game, bidder)
    if bidder.cash < value:
        return 0
    if game.debt:  # what the seller cannot yet pay is no help to it
        scene = scene._replace(rivals=tuple(ship._replace(cash=max(ship.cash, -value)) for ship in scene.rivals))
    others = [rival for rival in game.rivals(bidder) if rival.number != seller]
    top, rival = max(((Steady().offer(game, one, position), one.number) for one in others), default=(0, BANK))
    unopposed = scene.after_selling(position, BANK, value) if game.bank_buys() else scene
    otherwise = scene.after_selling(position, rival, top) if top else unopposed
    prices = [value, value + PRICE_STEP, max(top, value)]
    ends = [otherwise, *(scene.after_selling(position, bidder.number, price) for price in prices)]
    without, at_value, dearer, at_top = yield ends
    if at_value <= without:
        return 0
    gain = PRICE_STEP * (at_value - without) / (at_value - dearer) if at_value > dearer else math.inf
    price = value + int(BID_SHARE * min(gain, MOST_GAIN))
    return min(bidder.cash, 1 + max(price, top if at_top > without else 0))
