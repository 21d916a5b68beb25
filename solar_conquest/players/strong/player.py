"""What `strong` answers when it is asked."""

from solar_conquest.engine import Action, Game, Player
from solar_conquest.players.computer import Computer, Offers
from solar_conquest.players.strong import bargaining, search
from solar_conquest.players.strong.judgement import conclude


class Strong(Computer):
    def decide(self, game: Game) -> Action:
        may_propose = game.settings.trading and game.stage == "play" and not game.rolled
        if may_propose and (offer := bargaining.proposal(game)):
            return offer
        if action := search.only_option(game):
            return action
        return max(conclude(search.options(game)), key=lambda plan: plan.chance).actions[0]

    def offer(self, game: Game, bidder: Player, position: int) -> int:
        return conclude(search.bid(game, bidder, position))

    def close_sale(self, game: Game, offers: Offers) -> Action:
        return conclude(search.close_sale(game, offers))
