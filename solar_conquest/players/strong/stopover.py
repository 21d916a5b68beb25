"""Every way to use a stop: firing, buying the property, placing a pod, taking fuel and trading pods."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solar_conquest.engine import BUY, GO, PLACE_POD, ROLL, Action, Game
from solar_conquest.engine.board import BANK, LASER_DAMAGE_PER_PIP, POD_PRICE, POSITIONS, TANK
from solar_conquest.players.strong.judgement import Thought
from solar_conquest.players.strong.scene import Scene

FUEL_LEVELS = (3, 6, 9, 12, 14, 16, 19, 22)  # to which it considers filling, beside as far as it can
MOST_PODS_TRADED = 4  # at once
DAMAGES = [2 * pips * LASER_DAMAGE_PER_PIP for pips in range(1, 7)]
EFFORT = 1e-4  # the cost of an action in log odds, so that rounding cannot make it do a thing and undo it

Way = tuple[tuple[Action, ...], Scene]


class Plan(NamedTuple):
    chance: float
    actions: tuple[Action, ...]
    scene: Scene  # that they lead to


def ways(game: Game, scene: Scene) -> Iterator[Way]:
    """All but firing. The scene may differ from the game in anything but the property under the ship."""
    me, position = scene.me, scene.me.position
    if POSITIONS[position].kind == "station":
        most = max(0, min(me.cash // POD_PRICE, scene.pod_supply, MOST_PODS_TRADED))
        for count in range(-min(me.pods, MOST_PODS_TRADED), most + 1):
            trade = (Action("buy_pods" if count > 0 else "sell_pods", abs(count)),) if count else ()
            yield trade, scene.after_trading_pods(count, POD_PRICE)
        return
    price = game.fuel_price(position, me.number)
    yield from _fuellings(game, (), scene, price)
    if POSITIONS[position].price and scene.owner[position] == BANK and me.cash >= game.value(position):
        bought = scene.after_selling(position, me.number, game.value(position))
        yield from _fuellings(game, (BUY,), bought, None if price is None else 0)


def _fuellings(game: Game, done: tuple[Action, ...], scene: Scene, price: int | None) -> Iterator[Way]:
    is_at_an_end = scene.terms.rounds_left == 1 and not scene.will_roll
    me, room = scene.me, 0 if is_at_an_end else TANK - scene.me.fuel
    if price != 0 or scene.may_fire or not room:  # free fuel is left only to keep the laser
        yield done, scene
    if price is None:
        is_site = POSITIONS[me.position].takes_pod and scene.owner[me.position] == me.number
        if is_site and me.pods and room and game.pod_banned != me.position:
            yield (*done, PLACE_POD, Action("take_fuel", room)), scene.after_placing_pod().after_fuelling(room, 0)
    elif (most := min(room, me.cash // price) if price else room) > 0:
        fewer = [level - me.fuel for level in FUEL_LEVELS if 0 < level - me.fuel < most] if price else []
        for units in (*fewer, most):
            yield (*done, Action("take_fuel", units)), scene.after_fuelling(units, price)


def plan(chance: float, actions: tuple[Action, ...], scene: Scene) -> Plan:
    return Plan(chance - EFFORT * len(actions) * chance * (1 - chance), actions, scene)


def best_chances(stops: Sequence[tuple[Game, Scene]]) -> Thought[list[float]]:
    """From each, after the best use of the stop. Out of turn there is none to be made."""
    groups = [
        [after for _, after in ways(game, scene)] if game.current.number == scene.me.number else [scene]
        for game, scene in stops
    ]
    chances = iter((yield [scene for group in groups for scene in group]))
    return [max(next(chances) for _ in group) for group in groups]


def plans(game: Game, scene: Scene, may_fire: bool = True) -> Thought[list[Plan]]:
    """Each ends with the roll or the turn, except that of a volley only the first shot is given."""
    quiet, last = list(ways(game, scene)), GO if game.rolled else ROLL
    volleys = list(_volleys(game, scene)) if may_fire else []
    chances = iter((yield [after for _, after in quiet] + [after for _, ends in volleys for _, after in ends if after]))
    found = [plan(next(chances), (*actions, last), after) for actions, after in quiet]
    for shot, ends in volleys:
        found.append(plan(sum(odds * (next(chances) if after else 1) for odds, after in ends), (shot,), scene))
    return found


def _volleys(game: Game, scene: Scene) -> Iterator[tuple[Action, list[tuple[float, Scene | None]]]]:
    """For each target, number of shots and use of the stop after them: the ways that it can end, with their odds.

    An end with no scene is a win.
    """
    me = scene.me
    for target in game.targets():
        if game.refusal(shot := Action("fire", target.player)):
            continue
        rival = game.player(target.player)
        if game.is_safe():
            bills = [min(damage, rival.cash) for damage in DAMAGES]
        else:
            bills = [damage for damage in DAMAGES[:-1] if damage <= game.worth(rival)]
        for shots in range(1, me.fuel // target.fuel + 1):
            survives = (1 - (len(DAMAGES) - len(bills)) / 36) ** shots
            for _, after in ways(game, scene._replace(me=me._replace(fuel=me.fuel - shots * target.fuel))):
                damaged = after.after_paying(rival.number, me.number, shots * sum(bills) // 36)
                is_moot = len(scene.rivals) == 1 or survives == 1
                conquered = None if is_moot else after.after_conquest(rival.number)
                yield shot, [(survives, damaged), (1 - survives, conquered)]
