"""Each action as two functions: why it cannot be done now (None if it can), and doing it."""

from collections.abc import Callable

from solar_conquest.engine import consequences, trades
from solar_conquest.engine.actions import Action, ActionKind
from solar_conquest.engine.board import (
    BANK,
    EARTH,
    LASER_DAMAGE_PER_PIP,
    LASER_FUEL,
    POD_PRICE,
    POSITIONS,
    PROPERTIES,
    TANK,
)
from solar_conquest.engine.consequences import note
from solar_conquest.engine.events import Event, dollars
from solar_conquest.engine.routes import RANGES
from solar_conquest.engine.state import CHOICE_STAGES, Player, Stage, State

Check = Callable[[State, Player, Action], str | None]
Effect = Callable[[State, Player, Action], None]


def _check_roll(game: State, player: Player, action: Action) -> str | None:
    return "You have already rolled this turn." if game.rolled else None


def _roll(game: State, player: Player, action: Action) -> None:
    if game.roll_would_strand():
        consequences.run_dry(game, player, "stranded")
        return
    game.rolled = True
    first, second = consequences.throw(game)
    if game.recording:
        game.log.append(Event("rolled", player.number, player.position, dice=game.dice))
    if first == second:
        consequences.draw_card(game, player)
    else:
        consequences.fly(game, player, first + second)


def _check_go(game: State, player: Player, action: Action) -> str | None:
    return None if game.rolled else "Roll before you end the turn."


def _go(game: State, player: Player, action: Action) -> None:
    consequences.next_turn(game)


def _check_buy(game: State, player: Player, action: Action) -> str | None:
    place = POSITIONS[player.position]
    if not place.price:
        return f"{place.name} cannot be owned."
    if game.owner[place.number] != BANK:
        return f"{place.name} already has an owner."
    if player.cash < game.value(place.number):
        return f"{place.name} costs {dollars(game.value(place.number))}, and you have {dollars(player.cash)}."
    return None


def _buy(game: State, player: Player, action: Action) -> None:
    cost = game.value(player.position)
    player.cash -= cost
    game.set_owner(player.position, player.number)
    if game.recording:
        game.log.append(Event("bought", player.number, player.position, cost))


def _check_place_pod(game: State, player: Player, action: Action) -> str | None:
    position = player.position
    if not POSITIONS[position].takes_pod or game.owner[position] != player.number:
        return "A Fuel Pod can only be placed on your own planet or satellite, while you are on it."
    if game.has_pod[position]:
        return "There is a Fuel Pod here already."
    if game.pod_banned == position:
        return "A property won from the Bank cannot take a Fuel Pod in the same turn."
    return None if player.pods else "You carry no Fuel Pod."


def _place_pod(game: State, player: Player, action: Action) -> None:
    player.pods -= 1
    game.has_pod[player.position] = True
    note(game, Event("pod_placed", player.number, player.position))


def _check_take_fuel(game: State, player: Player, action: Action) -> str | None:
    most = game.most_fuel()
    if 1 <= action.number <= most:
        return None
    if most:
        return f"You can take from 1 to {most} units."
    if game.fuel_price(player.position) is None:
        return "No fuel is sold here."
    return "The tank is full." if player.fuel == TANK else "You cannot afford any fuel here."


def _take_fuel(game: State, player: Player, action: Action) -> None:
    cost = action.number * (game.fuel_price(player.position, player.number) or 0)
    seller = game.owner[player.position]
    player.cash -= cost
    if seller != BANK:
        game.players[seller - 1].cash += cost
    player.fuel += action.number
    game.fuelled = True
    if game.recording:
        game.log.append(Event("fuelled", player.number, player.position, cost, seller, action.number))


def _check_buy_pods(game: State, player: Player, action: Action) -> str | None:
    if POSITIONS[player.position].kind != "station":
        return "Fuel Pods are sold only on a Federation Station."
    most = game.most_pods()
    if not most:
        return "You cannot afford a Fuel Pod." if game.pod_supply else "The Bank has no Fuel Pods left."
    return None if 1 <= action.number <= most else f"You can buy from 1 to {most} Fuel Pods."


def _buy_pods(game: State, player: Player, action: Action) -> None:
    _trade_pods(game, player, action.number)
    note(game, Event("pods_bought", player.number, amount=POD_PRICE * action.number, quantity=action.number))


def _check_sell_pods(game: State, player: Player, action: Action) -> str | None:
    if not game.bank_buys():
        return "The Bank buys Fuel Pods only on a Federation Station, or from a debtor."
    if not player.pods:
        return "You carry no Fuel Pod."
    return None if 1 <= action.number <= player.pods else f"You can sell from 1 to {player.pods} Fuel Pods."


def _sell_pods(game: State, player: Player, action: Action) -> None:
    _trade_pods(game, player, -action.number)
    note(game, Event("pods_sold", player.number, amount=POD_PRICE * action.number, quantity=action.number))
    consequences.review_debt(game)


def _trade_pods(game: State, player: Player, bought: int) -> None:
    player.pods += bought
    game.pod_supply -= bought
    player.cash -= POD_PRICE * bought


def _check_fire(game: State, player: Player, action: Action) -> str | None:
    if not game.settings.laser:
        return "Lasers are switched off."
    if game.fuelled:
        return "You cannot fire after taking fuel in the same turn."
    if player.position == EARTH:
        return "Nobody may fire from Earth."
    for target in game.targets():
        if target.player == action.number:
            return None if player.fuel >= target.fuel else f"That shot needs {target.fuel} fuel."
    return "A target must be another ship within 2 steps, and not on Earth."


def _fire(game: State, player: Player, action: Action) -> None:
    target = game.player(action.number)
    burn = LASER_FUEL[RANGES[player.position][target.position]]
    player.fuel -= burn
    first, second = dice = consequences.throw(game)
    shot = Event("missed", player.number, player.position, 0, target.number, burn, dice)
    if first != second:
        note(game, shot)
    elif first == 6 and not game.is_safe():
        note(game, shot._replace(kind="destroyed"))
        consequences.eliminate(game, target, "laser", player.number)
    else:
        damage = LASER_DAMAGE_PER_PIP * (first + second)
        note(game, shot._replace(kind="hit", amount=damage))
        consequences.charge(game, target, player, damage)


def _check_choose(game: State, player: Player, action: Action) -> str | None:
    return None if action.number in game.choices() else "That is not one of the choices."


def _choose(game: State, player: Player, action: Action) -> None:
    stage, game.stage, position = game.stage, "play", action.number
    if stage == "sinope":
        if position != player.position:
            note(game, Event("diverted", player.number, position, path=(player.position, position)))
            player.position = position
        consequences.land(game, player)
    elif stage == "lose_bank":
        note(game, Event("dispute_lost", player.number, position))
        game.set_owner(position, BANK)
    else:
        note(game, Event("dispute_won", player.number, position, other=game.owner[position]))
        game.set_owner(position, player.number)
        if stage == "win_bank":
            game.pod_banned = position


def _check_put_up(game: State, player: Player, action: Action) -> str | None:
    if action.number not in PROPERTIES or game.owner[action.number] != player.number:
        return "You can only sell your own property."
    if player.level and not game.debt and action.number in game.put_up:
        return "A computer player offers each property only once a turn."
    return None


def _put_up(game: State, player: Player, action: Action) -> None:
    game.stage, game.sale = "sale", action.number
    if action.number not in game.put_up:
        game.put_up += (action.number,)
    note(game, Event("put_up", player.number, action.number))


def _check_accept(game: State, player: Player, action: Action) -> str | None:
    assert game.sale is not None
    if action.number == BANK:
        offer = game.bank_offer(game.sale)
        if not offer:
            return "The Bank buys property only on a Federation Station, or from a debtor."
        return None if action.price == offer else f"The Bank pays exactly {dollars(offer)}."
    buyer = next((rival for rival in game.rivals(player) if rival.number == action.number), None)
    if buyer is None:
        return "The buyer must be another player who is still in."
    if not 1 <= action.price <= buyer.cash:
        return f"An offer must be at least $1 and no more than {buyer.name}'s {dollars(buyer.cash)}."
    if action.price < game.least_offer(game.sale):
        return f"A debtor cannot accept less than the property's value, {dollars(game.value(game.sale))}."
    return None


def _accept(game: State, player: Player, action: Action) -> None:
    position = _close_sale(game)
    player.cash += action.price
    if action.number != BANK:
        game.player(action.number).cash -= action.price
    game.set_owner(position, action.number)
    note(game, Event("sold", player.number, position, action.price, action.number))
    consequences.review_debt(game)


def _always_legal(game: State, player: Player, action: Action) -> None:
    return None


def _cancel_sale(game: State, player: Player, action: Action) -> None:
    note(game, Event("sale_cancelled", player.number, _close_sale(game)))


def _close_sale(game: State) -> int:
    position = game.sale
    assert position is not None
    game.stage, game.sale = "debt" if game.debt else "play", None
    return position


def _check_bankruptcy(game: State, player: Player, action: Action) -> str | None:
    return None if game.worth(player) < 0 else "You can raise the money by selling, so you must."


def _declare_bankruptcy(game: State, player: Player, action: Action) -> None:
    consequences.go_bankrupt(game)


Rules = dict[ActionKind, tuple[Check, Effect]]
_SELLING: Rules = {"sell_pods": (_check_sell_pods, _sell_pods), "put_up": (_check_put_up, _put_up)}
_CHOOSING: Rules = {"choose": (_check_choose, _choose)}
RULES: dict[Stage, Rules] = {
    "play": {
        "roll": (_check_roll, _roll),
        "go": (_check_go, _go),
        "buy": (_check_buy, _buy),
        "place_pod": (_check_place_pod, _place_pod),
        "take_fuel": (_check_take_fuel, _take_fuel),
        "fire": (_check_fire, _fire),
        "buy_pods": (_check_buy_pods, _buy_pods),
        **_SELLING,
        "offer": (trades.check_offer, trades.offer),
    },
    "trade": {
        "agree": (trades.check_agree, trades.agree),
        "refuse": (_always_legal, trades.refuse),
        "counter": (trades.check_counter, trades.counter),
    },
    "debt": {**_SELLING, "declare_bankruptcy": (_check_bankruptcy, _declare_bankruptcy)},
    "sale": {"accept": (_check_accept, _accept), "cancel_sale": (_always_legal, _cancel_sale)},
    "over": {},
    **dict.fromkeys(CHOICE_STAGES, _CHOOSING),
}

# Why an action that is missing from a stage's rules is refused.
OUT_OF_STAGE: dict[Stage, str] = {
    "play": "There is no choice, sale, trade or debt for that to settle.",
    "debt": "The debt comes first: sell Fuel Pods or property.",
    "sale": "Accept an offer or cancel the sale first.",
    "trade": "Answer the offer first.",
    "over": "The game is over.",
    **dict.fromkeys(CHOICE_STAGES, "Make your choice first."),
}
