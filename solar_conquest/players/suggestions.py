"""The numbers that a human's windows open with: what `strong` would do. Each is legal, and may be 0."""

from solar_conquest.engine import BUY, DECLARE_BANKRUPTCY, PLACE_POD, Action, Game, Player
from solar_conquest.engine.board import BANK, TANK
from solar_conquest.engine.preview import after_buying
from solar_conquest.players.strong import Strong, stopover
from solar_conquest.players.strong.judgement import conclude
from solar_conquest.players.strong.scene import Scene


def suggest_fuel(game: Game) -> int:
    """Units of fuel for the actor to take here."""
    me = game.actor
    if not game.can("take_fuel"):
        return 0
    if game.fuel_price(me.position, me.number) == 0:
        return TANK - me.fuel
    return sum(action.number for action in _best_use(game))


def suggest_pods(game: Game) -> int:
    """Pods for the actor to buy, or to sell if negative."""
    if game.stage == "debt":
        return -_pods_sold_to_settle(game.as_seen())
    trades = _best_use(game) if game.stage == "play" and game.bank_buys() else ()
    return sum(action.number if action.kind == "buy_pods" else -action.number for action in trades)


def suggest_offer(game: Game, bidder: Player, position: int) -> int:
    return Strong().offer(game, bidder, position)


def suggest_placing_pod(game: Game) -> bool:
    """Whether to place a pod here, after buying the property if the Bank still owns it."""
    trial = after_buying(game)
    return trial.can("place_pod") and PLACE_POD in _best_use(trial)


def _best_use(game: Game) -> tuple[Action, ...]:
    """Of this stop, with no shot fired and the property's owner as it is."""
    plans = conclude(stopover.plans(game, Scene.of(game, game.actor), may_fire=False))
    return max((plan for plan in plans if BUY not in plan.actions), key=lambda plan: plan.chance).actions


def _pods_sold_to_settle(trial: Game) -> int:
    sold = 0
    while trial.debt and (action := Strong().decide(trial)) != DECLARE_BANKRUPTCY:
        trial.apply(action)
        if action.kind == "put_up":
            trial.apply(Action("accept", BANK, trial.bank_offer(action.number)))
        else:
            sold += action.number
    return sold
