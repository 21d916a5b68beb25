"""The options that Quick and Standard are made of, and trades."""

from dataclasses import replace

import pytest

from solar_conquest.engine import AGREE, GO, PRESETS, REFUSE, ROLL, Action, Deal, Game, Refused, Seat, Settings
from solar_conquest.engine.preview import stranding_chance
from solar_conquest.referee import Referee
from tests.solar_conquest.staging import at, draw, fire, give, kinds, new_game, refuses, roll, stage

SAFE, TRADING = Settings(safe_rounds=2), Settings(trading=True)


def offer(partner=2, gives=(), gets=(), **sums):
    return Action("offer", partner, deal=Deal(tuple(map(at, gives)), tuple(map(at, gets)), **sums))


@pytest.mark.parametrize("players", [1, 4, 6])
def test_dealt_hands_are_equal_in_number_and_near_in_value(players):
    game = Game([Seat("A")] * players, Settings(dealt=6), seed=players)
    values = list(map(game.property_value, game.players))
    assert {len(game.properties(player.number)) for player in game.players} == {6}
    assert sorted(player.cash for player in game.players) == [1995 + 250 * seat for seat in range(players)]
    assert max(values) - min(values) < 200 and game.owner[at("Venus")] == game.owner[at("Mercury")] == 0


def test_in_the_safe_rounds_nobody_is_put_out():
    game = new_game(settings=SAFE, on="Io", fuel=1)
    game.apply(ROLL)
    me = game.actor
    assert (me.out, me.position, me.fuel, me.cash, "roll" in kinds(game)) == (None, 0, 25, 1995 - 750, False)
    game = new_game(settings=SAFE, on=6, fuel=2, cash=100)
    draw(game, "Meteor Shower")
    assert (game.actor.out, game.actor.position, game.actor.cash) == (None, 0, 0)
    game = new_game(settings=SAFE, cash=100, pods=0)
    give(game, 2, "Mercury")
    roll(game, 4)
    assert (game.stage, game.actor.cash, game.player(2).cash) == ("play", 0, 2095)
    stage(game, 3, "Mercury")
    fire(game, 3, (6, 6))
    assert (game.player(3).out, game.player(3).cash) == (None, 795)
    game.round = 3
    fire(game, 3, (6, 6))
    assert game.player(3).out


def test_rents_rise_by_a_share_of_the_printed_rent():
    game = new_game(settings=Settings(rent_rise=10))
    give(game, 2, "Venus", "Io")
    rents = []
    for number in (1, 2, 11):
        game.round = number
        rents.append((game.rent(at("Venus")), game.rent(at("Io"))))
    assert rents == [(1400, 110), (1540, 120), (2800, 220)]


def test_the_target_ends_the_game_only_when_everyone_has_had_the_round():
    game = new_game(settings=Settings(target_worth=5000), cash=3500)
    stage(game, 3, cash=3600)
    for _ in range(3):
        assert game.stage == "play"
        roll(game, 6)
        game.apply(GO)
    assert (game.stage, game.round, game.winners()) == ("over", 1, [game.player(3)])


def test_an_option_out_of_range_is_refused():
    with pytest.raises(Refused, match="dealt properties must be a whole number from 0 to 7"):
        Game([Seat("A")], replace(PRESETS["quick"], dealt=8))


def test_a_trade_moves_properties_pods_and_cash_after_a_counter_offer():
    game = new_game(settings=TRADING)
    give(game, 1, "Io", pod=True)
    give(game, 2, "Mars")
    game.apply(offer(gives=["Io"], gets=["Mars"]))
    assert (game.actor.number, kinds(game), game.can("counter")) == (2, {"agree", "refuse"}, True)
    game.apply(Action("counter", deal=Deal((at("Mars"),), (at("Io"),), cash=-300, pods=2)))
    game.apply(AGREE)
    assert [(game.properties(n), game.player(n).cash, game.player(n).pods) for n in (1, 2)] == [
        ([at("Mars")], 1695, 5),
        ([at("Io")], 2295, 1),
    ]
    assert (game.stage, game.actor.number, game.has_pod[at("Io")]) == ("play", 1, True)


def test_impossible_and_endless_offers_are_refused():
    refuses(new_game(), offer(cash=1), "switched off")
    game = new_game(settings=TRADING)
    give(game, 1, "Io")
    for action, reason in (
        (offer(), "nothing in it"),
        (offer(1, cash=1), "another player"),
        (offer(gets=["Io"]), "Bob does not own Io"),
        (offer(gives=["Io", "Io"]), "each property once"),
        (Action("offer", 2, deal=Deal((999,))), "each property once"),
        (offer(cash=-1996), "Bob has only"),
        (offer(pods=4), "Ann does not carry"),
    ):
        refuses(game, action, reason)
    for _ in range(5):
        game.apply(offer(cash=1))
        for _ in range(4):
            game.apply(counter := Action("counter", deal=Deal(cash=1)))
        refuses(game, counter, "yes or no")
        game.apply(REFUSE)
    refuses(game, offer(cash=1), "5 offers")


def test_the_chance_of_stranding():
    game = new_game(on=6, fuel=0, pods=0)
    # From here 5, 6, 8, 10 and 11 land on a moon, and 26 of the 32 cards burn fuel.
    assert stranding_chance(game, game.actor, rolls=1) == pytest.approx((4 + 4 + 4 + 2 + 2) / 36 + 26 / 32 / 6)
    stage(game, 1, pods=1)
    assert stranding_chance(game, game.actor, rolls=1) == pytest.approx(26 / 32 / 6)
    stage(game, 1, fuel=25)
    assert stranding_chance(game, game.actor, rolls=2) == 0


def test_the_referee_takes_only_a_bid_that_was_made_and_only_from_the_seat_that_may_act():
    game = new_game()
    give(game, 1, "Io")
    referee = Referee(game)
    referee.act(1, Action("put_up", at("Io")))
    for seat, action, reason in (
        (2, Action("cancel_sale"), "Ann's turn"),
        (1, Action("bid", price=5), "no sale for you"),
        (2, Action("bid", price=1996), "0 to 1,995"),
        (1, Action("accept", 2, 1000), "Nobody has made that offer"),
    ):
        with pytest.raises(Refused, match=reason):
            referee.act(seat, action)
    referee.act(2, Action("bid", price=300))
    assert referee.awaited() == [1, 3]
    referee.act(1, Action("accept", 2, 300))
    with pytest.raises(Refused, match="nothing of yours"):
        referee.undo(2)
    referee.undo(1)
    assert (game.stage, game.player(2).cash) == ("sale", 1995)
