"""What a person can usefully do where their ship has landed. If there is nothing, the turn ends by itself."""

from typing import NamedTuple

from solar_conquest.engine import BUY, PLACE_POD, Action, Game
from solar_conquest.engine.board import POD_PRICE, TANK
from solar_conquest.engine.events import dollars, pods_in_words
from solar_conquest.engine.preview import pod_can_be_placed, stranding_chance
from solar_conquest.players.suggestions import suggest_fuel, suggest_pods

SHORT_OF_FUEL, ROOM_FOR_FUEL = 12, 18
WORTH_A_WARNING = 0.02


class Errand(NamedTuple):
    label: str
    actions: tuple[Action, ...]
    is_usual: bool = True  # a player who does not want to think would do it


def errands(game: Game) -> list[Errand]:
    me, found = game.actor, []
    buying, price = (BUY,) if game.can("buy") else (), game.fuel_price(me.position, me.number)
    if buying:
        found.append(Errand(f"Buy for {dollars(game.value(me.position))}", buying))
    if me.fuel < ROOM_FOR_FUEL and pod_can_be_placed(game):
        actions = (*buying, PLACE_POD, Action("take_fuel", TANK - me.fuel))
        found.append(Errand("Buy, pod and fill" if buying else "Pod and fill up", actions, me.fuel < SHORT_OF_FUEL))
    if price and not buying and game.can("take_fuel") and (units := suggest_fuel(game)):
        found.append(Errand(f"{units} fuel for {dollars(units * price)}", (Action("take_fuel", units),)))
    if pods := suggest_pods(game) if game.stage == "play" else 0:
        label = f"{'Buy' if pods > 0 else 'Sell'} {pods_in_words(abs(pods))}, {dollars(abs(pods) * POD_PRICE)}"
        found.append(Errand(label, (Action("buy_pods" if pods > 0 else "sell_pods", abs(pods)),), is_usual=False))
    return found


def free_fuel(game: Game) -> tuple[Action, ...]:
    """Nobody would leave it behind."""
    me = game.actor
    is_free = game.fuel_price(me.position, me.number) == 0
    return (Action("take_fuel", TANK - me.fuel),) if is_free and me.fuel < TANK else ()


def fuel_warning(game: Game) -> str:
    """For a player who is about to end the turn short of fuel."""
    me = game.actor
    if me.fuel >= SHORT_OF_FUEL or free_fuel(game) or (chance := stranding_chance(game, me)) < WORTH_A_WARNING:
        return ""
    fate = "needing a tow" if game.round + 4 <= game.settings.safe_rounds else "being stranded"
    return f"With {me.fuel} fuel, the chance of {fate} within three rolls is {chance:.0%}."


def has_a_choice(game: Game) -> bool:
    me = game.actor
    may_want_fuel = me.fuel < ROOM_FOR_FUEL and not free_fuel(game) and game.can("take_fuel")
    return bool(may_want_fuel or game.can("fire") or errands(game) or fuel_warning(game))
