"""Asking the right computer player for each seat."""

from random import Random

from solar_conquest.engine import Action, Game, Level
from solar_conquest.engine.board import BANK
from solar_conquest.players.computer import Computer, Offers
from solar_conquest.players.random_legal import RandomLegal
from solar_conquest.players.steady import Steady
from solar_conquest.players.strong import Strong, bargaining


class Computers:
    """One computer player of each level. They follow `Player.level`, so a seat can change hands at any moment."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.by_level: dict[Level | None, Computer] = {
            "strong": Strong(),
            "steady": Steady(),
            "random-legal": RandomLegal(Random(seed)),
        }

    def offers(self, game: Game) -> dict[int, int]:
        """The Bank's and each computer's offer in the open sale, by number; 0 for none."""
        position = game.sale
        assert position is not None
        bidders = [rival for rival in game.rivals(game.actor) if rival.level]
        bids = {bidder.number: self.by_level[bidder.level].offer(game, bidder, position) for bidder in bidders}
        return {BANK: game.bank_offer(position)} | bids

    def decide(self, game: Game, offers: Offers | None = None) -> Action:
        """The next action of the computer that must act. In a sale, pass every offer if humans have bid too."""
        computer = self.by_level[game.actor.level]
        if game.stage == "sale":
            return computer.close_sale(game, self.offers(game) if offers is None else offers)
        return bargaining.answer(game) if game.talks else computer.decide(game)

    def play_out(self, game: Game) -> int:
        """Play a game among computers to its end, and count the turns."""
        turns = 0
        player = None
        while game.stage != "over":
            if game.current is not player:
                player = game.current
                turns += 1
            game.apply(self.decide(game))
        return turns
