"""The order in which `strong` takes its decisions."""

from solar_conquest.engine import BUY, GO, PLACE_POD, ROLL, Action, Game, Player
from solar_conquest.engine.board import TANK
from solar_conquest.players.computer import Computer, Offers
from solar_conquest.players.strong import bargaining, trading
from solar_conquest.players.strong.appraisal import transfer_weight
from solar_conquest.players.strong.stopover import Stopover


class Strong(Computer):
    def decide(self, game: Game) -> Action:
        match game.stage:
            case "play":
                offer = bargaining.proposal(game) if game.settings.trading and not game.rolled else None
                return offer or _free_action(game) or (GO if game.rolled else ROLL)
            case "debt":
                return trading.settle_debt(game)
            case "sinope":
                return Action("choose", max(game.choices(), key=lambda position: _landing_value(game, position)))
        return Action("choose", trading.dispute_pick(game))

    def offer(self, game: Game, bidder: Player, position: int) -> int:
        return trading.bid(game, bidder, position)

    def close_sale(self, game: Game, offers: Offers) -> Action:
        return trading.close_sale(game, offers)


def _free_action(game: Game) -> Action | None:
    me, stop = game.actor, Stopover(game)
    if stop.for_sale and me.cash >= game.value(me.position):
        return BUY
    if shot := stop.shot():
        return shot
    if stop.place.kind == "station":
        if count := trading.pods_to_trade(game):
            return Action("buy_pods" if count > 0 else "sell_pods", abs(count))
        return trading.sale_to_raise_cash(stop)
    short_of_cash = stop.for_sale or (stop.price and me.cash < stop.price * (TANK - me.fuel))
    if short_of_cash and (sale := trading.sale_to_raise_cash(stop)):
        return sale
    plan = stop.fuelling()
    if plan.place_pod:
        return PLACE_POD
    return Action("take_fuel", plan.units) if plan.units else None


def _landing_value(game: Game, position: int) -> float:
    me = game.actor
    rent = game.rent_due(position, me.number)
    stop = Stopover(game, position)
    ruin = stop.stakes.own_life if rent > game.worth(me) else 0
    return stop.plan(me.fuel, max(0, me.cash - rent)).value - rent * transfer_weight(game) - ruin
