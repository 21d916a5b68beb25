"""The numbers that a human's windows open with: what `strong` would do. Each is legal, and may be 0."""

from solar_conquest.engine import Game, Player


def suggest_fuel(game: Game) -> int:
    """Units of fuel for the actor to take here."""
    return game.most_fuel()


def suggest_pods(game: Game) -> int:
    """Pods for the actor to buy, or to sell if negative."""
    return 0


def suggest_offer(game: Game, bidder: Player, position: int) -> int:
    return min(bidder.cash, game.value(position))


def suggest_placing_pod(game: Game) -> bool:
    """Whether to place a pod here, after buying the property if the Bank still owns it."""
    return False
