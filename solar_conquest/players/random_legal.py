"""The `random-legal` baseline. It is a yardstick, so its play must not change."""

from random import Random

from solar_conquest.engine import CANCEL_SALE, Action, Game, Player
from solar_conquest.engine.rules import RULES
from solar_conquest.players.computer import Computer, Offers, acceptable


class RandomLegal(Computer):
    def __init__(self, random: Random) -> None:
        self.random = random

    def decide(self, game: Game) -> Action:
        kinds = [kind for kind in RULES[game.stage] if kind != "offer" and (kind != "put_up" or game.bank_buys())]
        kinds = [kind for kind in kinds if game.can(kind)]
        kind = self.random.choice(kinds)
        if kind in ("buy_pods", "sell_pods"):
            return Action(kind, 1)
        return self.random.choice(game.legal_actions(kind))

    def offer(self, game: Game, bidder: Player, position: int) -> int:
        if bidder.cash < 1 or self.random.random() < 0.5:
            return 0
        return self.random.randint(1, min(bidder.cash, 2 * game.value(position)))

    def close_sale(self, game: Game, offers: Offers) -> Action:
        return self.random.choice(acceptable(game, offers) or [CANCEL_SALE])
