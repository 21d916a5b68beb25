"""The table as one player sees it, or supposes that it might be. The deck and the dice are no part of it."""

from typing import NamedTuple, Self

from solar_conquest.engine import Game, Player
from solar_conquest.engine.board import EARTH, MAX_PLAYERS, POSITIONS, STRANDED_BELOW, TANK


class Ship(NamedTuple):
    number: int
    position: int
    fuel: int
    cash: int
    pods: int

    def paid(self, dollars: int) -> Ship:
        return Ship(self.number, self.position, self.fuel, self.cash + dollars, self.pods)


class Terms(NamedTuple):
    """The game's options, as they bear on this round. In Classic all but the first two are 0."""

    laser: bool
    rent_factor: float
    rent_rise: int
    safe_rounds_left: int
    rounds_left: int  # with this one
    target_worth: int


class Scene(NamedTuple):
    me: Ship
    rivals: tuple[Ship, ...]  # in the order in which they will move
    owner: bytes  # by position, as is the next
    has_pod: bytes
    terms: Terms
    pod_supply: int
    will_roll: bool  # or else the turn passes on
    may_fire: bool  # after that roll

    @classmethod
    def of(cls, game: Game, me: Player) -> Self:
        settings, seats = game.settings, game.players[me.number - 1 :] + game.players[: me.number - 1]
        ships = [Ship(one.number, one.position, one.fuel, one.cash, one.pods) for one in seats if not one.out]
        if debt := game.debt:  # the debtor's cash is short of it already
            ships = [ship.paid(debt.charge) if ship.number == debt.creditor else ship for ship in ships]
        own, *rivals = ships
        if not rivals:  # a lone ship has nobody to beat, so it plays as if against an equal who waits on Earth
            rivals = [Ship(MAX_PLAYERS + 1, EARTH, TANK, game.worth(me), 0)]
        terms = Terms(
            settings.laser,
            game.risen(1000) / 1000,
            settings.rent_rise,
            max(0, settings.safe_rounds - game.round + 1),
            settings.round_limit and settings.round_limit - game.round + 1,
            settings.target_worth,
        )
        will_roll = game.current is me and not game.rolled
        board = bytes(game.owner), bytes(game.has_pod)
        return cls(own, tuple(rivals), *board, terms, game.pod_supply, will_roll, will_roll and not game.fuelled)

    @property
    def is_doomed(self) -> bool:
        is_stranded = self.will_roll and self.me.fuel < STRANDED_BELOW and POSITIONS[self.me.position].is_surface
        return is_stranded and not self.terms.safe_rounds_left

    def after_paying(self, payer: int, payee: int, dollars: int) -> Self:
        me, *rivals = [
            ship.paid(-dollars) if ship.number == payer else ship.paid(dollars) if ship.number == payee else ship
            for ship in (self.me, *self.rivals)
        ]
        return type(self)(me, tuple(rivals), *self[2:])

    def after_selling(self, position: int, buyer: int, price: int) -> Self:
        paid = self.after_paying(buyer, self.owner[position], price)
        return paid._replace(owner=_with(self.owner, position, buyer))

    def after_placing_pod(self) -> Self:
        me = self.me._replace(pods=self.me.pods - 1)
        return self._replace(me=me, has_pod=_with(self.has_pod, me.position, True))

    def after_trading_pods(self, bought: int, price: int) -> Self:
        me = self.me._replace(pods=self.me.pods + bought, cash=self.me.cash - bought * price)
        return self._replace(me=me, pod_supply=self.pod_supply - bought)

    def after_fuelling(self, units: int, price: int) -> Self:
        paid = self.after_paying(self.me.number, self.owner[self.me.position], units * price) if price else self
        number, position, fuel, cash, pods = paid.me
        return type(self)(Ship(number, position, fuel + units, cash, pods), *paid[1:-1], may_fire=False)

    def after_conquest(self, number: int) -> Self:
        (loser,) = (ship for ship in self.rivals if ship.number == number)
        return self._replace(
            me=self.me._replace(cash=self.me.cash + loser.cash, pods=self.me.pods + loser.pods),
            rivals=tuple(ship for ship in self.rivals if ship is not loser),
            owner=self.owner.replace(bytes([number]), bytes([self.me.number])),
        )


def _with(values: bytes, index: int, value: int) -> bytes:
    return values[:index] + bytes([value]) + values[index + 1 :]
