"""The best use of a stop: buying the property, placing a pod, taking fuel and firing, weighed together."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from solar_conquest.engine import Action, Game, Player
from solar_conquest.engine.board import BANK, LASER_DAMAGE_PER_PIP, POSITIONS, TANK
from solar_conquest.engine.preview import landings
from solar_conquest.players.strong import voyage
from solar_conquest.players.strong.appraisal import VISITS, Stakes, advantage, transfer_weight

LASER_KEPT = 180  # the worth of still being allowed to fire after the roll
DAMAGE = 1.4  # a laser's bill hurts more than its size, since it takes the cash that the target needs for fuel
RETURN_VISITS = 0.2  # the share of later landings on which a pod placed now will save placing another
TYPICAL_FUEL = 10
AMPLE_FUEL = 22  # with this much, no pod is placed


class Plan(NamedTuple):
    value: float
    buy: bool = False
    place_pod: bool = False
    units: int = 0


class Stopover:
    """The actor's options at one position. Nothing is worked out until it is asked for."""

    def __init__(self, game: Game, position: int | None = None, player: Player | None = None) -> None:
        self.game, self.me = game, player or game.actor
        self.position = self.me.position if position is None else position
        self.place = POSITIONS[self.position]
        self.owner = game.owner[self.position]
        self.price = game.fuel_price(self.position, self.me.number)
        self.for_sale = self.owner == BANK and self.place.price > 0
        self.pod_fits = (
            self.price is None and self.place.takes_pod and self.me.pods > 0 and game.pod_banned != self.position
        )

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.game, self.me)

    @cached_property
    def _table(self) -> voyage.Table:
        return voyage.chart(self.game, self.me, self.stakes.own_life)

    @cached_property
    def _chart(self) -> list[list[float]]:
        return self._table[:, voyage.STOP_INDEX[self.position]].T.tolist()

    @cached_property
    def _ownership(self) -> float:
        return advantage(self.game, self.me, self.position, self.me.number)

    def outlook(self, pods: int) -> list[float]:
        """The value of leaving here with so many pods, for each amount of fuel."""
        return self._chart[min(pods, voyage.MOST_PODS)]

    def plan(self, fuel: int, cash: int) -> Plan:
        """The best that can be done here with this much fuel and cash."""
        best = self._refuel(fuel, cash, self.price, self.owner == self.me.number)
        if self.for_sale and (left := cash - self.game.value(self.position)) >= 0:
            bought = self._refuel(fuel, left, None if self.price is None else 0, owned=True)
            if bought.value + self._ownership > best.value:
                return bought._replace(value=bought.value + self._ownership, buy=True)
        return best

    def fuelling(self) -> Plan:
        """Whether to place a pod, and how much fuel to take, with the property's owner as it is."""
        me, owned = self.me, self.owner == self.me.number
        if self.price == 0:
            return Plan(0, units=TANK - me.fuel)
        if (self.price and me.fuel < TANK) or (owned and self.pod_fits and me.fuel < AMPLE_FUEL):
            return self._refuel(me.fuel, me.cash, self.price, owned)
        return Plan(0)

    def _refuel(self, fuel: int, cash: int, price: int | None, owned: bool) -> Plan:
        game, outlook, comfort = self.game, self.outlook(self.me.pods), self.stakes.comfort(cash)
        if price == 0:
            return Plan(outlook[TANK] + comfort, units=TANK - fuel)
        best = Plan(outlook[fuel] + comfort)
        laser_lost = LASER_KEPT if game.settings.laser and not game.rolled and not game.fuelled else 0
        if price and not (game.rolled and game.round == game.settings.round_limit):  # the last roll is over
            cost = price * (1 if self.owner == BANK else transfer_weight(game))
            for units in range(1, min(TANK - fuel, cash // price) + 1):
                value = outlook[fuel + units] - units * cost + self.stakes.comfort(cash - units * price) - laser_lost
                if value > best.value:
                    best = Plan(value, units=units)
        elif owned and self.pod_fits and fuel < AMPLE_FUEL:
            value = self.outlook(self.me.pods - 1)[TANK] - voyage.PLACING_COST + comfort - laser_lost
            value += RETURN_VISITS * VISITS[self.position][self.position] * (outlook[TANK] - outlook[TYPICAL_FUEL])
            if value > best.value:
                best = Plan(value, place_pod=True, units=TANK - fuel)
        return best

    def refuges(self) -> dict[int, float]:
        """What the right to place a pod would add, here and at each landing of the next roll."""
        me = self.me
        if not me.pods or me.fuel >= AMPLE_FUEL:
            return {}
        pods, left = min(me.pods, voyage.MOST_PODS), min(me.pods - 1, voyage.MOST_PODS)
        stops = [(each.position, each.odds, me.fuel - each.burn) for each in landings(self.game, me) if each.reachable]
        gains: dict[int, float] = defaultdict(float)
        for position, odds, fuel in [(me.position, 1, me.fuel), *stops]:
            if POSITIONS[position].takes_pod and not self.game.has_pod[position]:
                values = self._table[:, voyage.STOP_INDEX[position]]
                gains[position] += odds * max(0, float(values[TANK, left] - values[fuel, pods]) - voyage.PLACING_COST)
        return gains

    def shot(self) -> Action | None:
        """The first shot of the best volley, if one is worth the fuel that it burns."""
        game, me = self.game, self.me
        targets = [target for target in game.targets() if not game.refusal(Action("fire", target.player))]
        if not targets:
            return None
        best, choice = self.plan(me.fuel, me.cash).value, None
        for target in targets:
            gain = self._shot_value(target.player)
            for shots in range(1, me.fuel // target.fuel + 1):
                value = shots * gain + self.plan(me.fuel - shots * target.fuel, me.cash).value
                if value > best:
                    best, choice = value, Action("fire", target.player)
        return choice

    def _shot_value(self, target: int) -> float:
        if self.game.is_safe():
            purse = self.game.player(target).cash
            return transfer_weight(self.game) * sum(min(purse, 2 * n * LASER_DAMAGE_PER_PIP) for n in range(1, 7)) / 36
        conquest = self.stakes.conquest(target)
        worth, weight = self.game.worth(self.game.player(target)), transfer_weight(self.game)
        damages = [2 * pips * LASER_DAMAGE_PER_PIP for pips in range(1, 6)]
        return (conquest + sum(conquest if damage > worth else DAMAGE * weight * damage for damage in damages)) / 36
