"""The `steady` baseline. It is a yardstick, so its play must not change."""

from solar_conquest.engine import BUY, DECLARE_BANKRUPTCY, GO, PLACE_POD, ROLL, Action, Game, Player
from solar_conquest.engine.board import BANK, MONOPOLIES, POD_PRICE, POSITIONS, SINOPE, SINOPE_DIVERSION, TANK
from solar_conquest.players.computer import Computer

_TAKE_FUEL = [Action("take_fuel", units) for units in range(TANK + 1)]
_BUY_POD = Action("buy_pods", 1)


class Steady(Computer):
    def decide(self, game: Game) -> Action:
        """The cheap tests before each `refusal` are there for speed: the engine has the last word."""
        if game.stage != "play":
            return _settle_debt(game) if game.stage == "debt" else Action("choose", _choice(game))
        me = game.actor
        here = me.position
        place = POSITIONS[here]
        if place.price:
            owner = game.owner[here]
            if owner == BANK:
                wanted = me.cash - game.value(here) >= 200 or (place.takes_pod and me.fuel <= 15)
                if wanted and not game.refusal(BUY):
                    return BUY
            elif owner == me.number and me.fuel <= 15 and me.pods and not game.refusal(PLACE_POD):
                return PLACE_POD
        elif place.kind == "station" and me.pods < 3 and me.cash >= 800 and not game.refusal(_BUY_POD):
            return _BUY_POD
        price = game.fuel_price(here, me.number)
        if price is not None:
            if price == 0 and game.rolled and not game.fuelled and (shot := _best_shot(game)):
                return shot
            units = (TANK if price <= 50 else 18) - me.fuel
            if units > 0 and (units := min(units, game.most_fuel())):
                return _TAKE_FUEL[units]
        return GO if game.rolled else ROLL

    def offer(self, game: Game, bidder: Player, position: int) -> int:
        place = POSITIONS[position]
        amount = game.value(position) + place.price * min(bidder.held[place.monopoly], 4) // 4
        return amount if bidder.cash - amount >= 500 else 0


def _best_shot(game: Game) -> Action | None:
    targets = game.targets()
    if len(targets) > 1:
        targets.sort(key=lambda target: (target.range, -game.worth(game.player(target.player))))
    if targets and not game.refusal(shot := Action("fire", targets[0].player)):
        return shot
    return None


def _gain(game: Game, position: int) -> int:
    """How much the property adds to the actor's rents, plus its pod."""
    place, me, owner = POSITIONS[position], game.actor, game.owner
    count = me.held[place.monopoly] - (owner[position] == me.number)
    gain = place.rent[count] + POD_PRICE * game.has_pod[position]
    for other in MONOPOLIES[place.monopoly] if count else ():
        if owner[other] == me.number and other != position:
            gain += POSITIONS[other].rent[count] - POSITIONS[other].rent[count - 1]
    return gain


def _choice(game: Game) -> int:
    me = game.actor
    if game.stage == "sinope":
        stay, go_on = (1 if game.owner[n] == BANK else -game.rent_due(n, me.number) for n in game.choices())
        return SINOPE if me.fuel >= 11 and stay > go_on else SINOPE_DIVERSION
    pick = min if game.stage == "lose_bank" else max
    return pick(game.choices(), key=lambda position: _gain(game, position))


def _settle_debt(game: Game) -> Action:
    if not game.refusal(DECLARE_BANKRUPTCY):
        return DECLARE_BANKRUPTCY
    mine = game.properties(game.actor.number)
    if game.actor.pods > 1 or not mine:
        return Action("sell_pods", 1)
    return Action("put_up", min(mine, key=lambda position: _gain(game, position)))
