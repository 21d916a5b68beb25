"""The numbers that a human's windows open with: what `strong` would do. Each is legal, and may be 0."""

from solar_conquest.engine import DECLARE_BANKRUPTCY, Game, Player
from solar_conquest.engine.board import BANK
from solar_conquest.engine.preview import after_buying
from solar_conquest.players.strong import trading
from solar_conquest.players.strong.stopover import Stopover


def suggest_fuel(game: Game) -> int:
    """Units of fuel for the actor to take here."""
    return Stopover(game).fuelling().units if game.can("take_fuel") else 0


def suggest_pods(game: Game) -> int:
    """Pods for the actor to buy, or to sell if negative."""
    if game.stage == "debt":
        return -_pods_sold_to_settle(game.copy())
    return trading.pods_to_trade(game) if game.stage == "play" and game.bank_buys() else 0


def suggest_offer(game: Game, bidder: Player, position: int) -> int:
    return trading.bid(game, bidder, position)


def suggest_placing_pod(game: Game) -> bool:
    """Whether to place a pod here, after buying the property if the Bank still owns it."""
    trial = after_buying(game)
    return trial.can("place_pod") and Stopover(trial).fuelling().place_pod


def _pods_sold_to_settle(trial: Game) -> int:
    sold = 0
    while trial.debt and (action := trading.settle_debt(trial)) != DECLARE_BANKRUPTCY:
        trial.apply(action)
        if action.kind == "put_up":
            trial.apply(trading.close_sale(trial, {BANK: trial.bank_offer(action.number)}))
        else:
            sold += action.number
    return sold
