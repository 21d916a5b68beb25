"""The rules of trading between players: an offer, any counter-offers, and agreement or refusal."""

from solar_conquest.engine.actions import Action, Deal
from solar_conquest.engine.board import POSITIONS, PROPERTIES
from solar_conquest.engine.consequences import note
from solar_conquest.engine.events import Event, dollars
from solar_conquest.engine.state import Pitch, Player, State, Talks

OFFERS_A_TURN, MOST_COUNTERS, PITCHES_KEPT = 5, 4, 60


def why_no_talk(game: State) -> str | None:
    """Why the actor can make no offer or counter-offer at all."""
    if game.talks:
        too_many = game.talks.counters >= MOST_COUNTERS
        return f"After {MOST_COUNTERS} counter-offers, the answer must be yes or no." if too_many else None
    if not game.settings.trading:
        return "Trading is switched off."
    if not game.rivals(game.actor):
        return "There is nobody to trade with."
    made = sum(pitch.round == game.round and pitch.proposer == game.actor.number for pitch in game.pitches)
    return f"You can make {OFFERS_A_TURN} offers in a turn." if made >= OFFERS_A_TURN else None


def fault_in(game: State, player: Player, partner: Player, deal: Deal | None) -> str | None:
    if not deal or not any(deal):
        return "The trade has nothing in it."
    for giver, side in ((player, deal), (partner, deal.turned())):
        if len(set(side.gives)) < len(side.gives) or not set(side.gives) <= set(PROPERTIES):
            return "A trade names each property once."
        if foreign := [position for position in side.gives if game.owner[position] != giver.number]:
            return f"{giver.name} does not own {POSITIONS[foreign[0]].name}."
        if side.cash > giver.cash:
            return f"{giver.name} has only {dollars(giver.cash)}."
        if side.pods > giver.pods:
            return f"{giver.name} does not carry that many Fuel Pods."
    return None


def check_offer(game: State, player: Player, action: Action) -> str | None:
    partner = next((rival for rival in game.rivals(player) if rival.number == action.number), None)
    if reason := why_no_talk(game):
        return reason
    return fault_in(game, player, partner, action.deal) if partner else "Trade with another player who is still in."


def offer(game: State, player: Player, action: Action) -> None:
    assert action.deal
    game.pitches = (*game.pitches, Pitch(game.round, player.number, action.number, action.deal.gets))[-PITCHES_KEPT:]
    _put_to(game, Talks(player.number, action.number, action.deal))


def check_counter(game: State, player: Player, action: Action) -> str | None:
    assert game.talks
    return why_no_talk(game) or fault_in(game, player, game.player(game.talks.proposer), action.deal)


def counter(game: State, player: Player, action: Action) -> None:
    assert game.talks and action.deal
    _put_to(game, Talks(player.number, game.talks.proposer, action.deal, game.talks.counters + 1))


def check_agree(game: State, player: Player, action: Action) -> str | None:
    assert game.talks  # the Players window may have changed things since the offer
    return fault_in(game, player, game.player(game.talks.proposer), game.talks.deal.turned())


def agree(game: State, player: Player, action: Action) -> None:
    talks = _close(game)
    carry_out(game, game.player(talks.proposer), player, talks.deal)
    note(game, Event("traded", talks.proposer, other=talks.partner, deal=talks.deal))


def refuse(game: State, player: Player, action: Action) -> None:
    note(game, Event("refused", player.number, other=_close(game).proposer))


def carry_out(game: State, player: Player, partner: Player, deal: Deal) -> None:
    for giver, taker, side in ((player, partner, deal), (partner, player, deal.turned())):
        giver.cash -= side.cash
        giver.pods -= side.pods
        for position in side.gives:
            game.set_owner(position, taker.number)


def _put_to(game: State, talks: Talks) -> None:
    game.stage, game.talks, game.actor = "trade", talks, game.player(talks.partner)
    note(
        game, Event("countered" if talks.counters else "offered", talks.proposer, other=talks.partner, deal=talks.deal)
    )


def _close(game: State) -> Talks:
    talks = game.talks
    assert talks
    game.stage, game.talks, game.actor = "play", None, game.current
    return talks
