from random import Random

import pytest

from solar_conquest.engine import BUY, CANCEL_SALE, PLACE_POD, ROLL, Action
from solar_conquest.engine.preview import after_buying
from solar_conquest.engine.saves import dumps
from solar_conquest.match import play_match
from solar_conquest.players import Computers
from solar_conquest.players.suggestions import suggest_fuel, suggest_offer, suggest_placing_pod, suggest_pods
from tests.solar_conquest.staging import at, chaotic_moments, draw, give, in_debt, moments, new_game, roll, stage


def decision(game, offers=None):
    return Computers().decide(game, offers)


def test_sc121_no_decision_depends_on_the_deck_order_or_the_dice_to_come():
    random, stages = Random(0), set()
    for seed in range(5):
        for step, game in enumerate(moments(["strong"] * 3, seed, rounds=45)):
            if game.stage == "over" or (game.stage == "play" and step % 4):
                continue
            stages.add(game.stage)
            shuffled, blind = game.copy(), game.copy()
            random.shuffle(shuffled.deck)
            shuffled.random.seed(random.random())
            shuffled.loaded_dice = [(6, 6)]
            del blind.deck, blind.random, blind.loaded_dice  # so that even a glance raises
            assert decision(game) == decision(shuffled) == decision(blind)
            if game.stage == "sale":
                assert Computers().offers(game) == Computers().offers(shuffled) == Computers().offers(blind)
    assert stages == {"play", "sinope", "win_bank", "win_player", "lose_bank", "debt", "sale"}


@pytest.mark.parametrize("seed", range(4))
def test_sc119_sc120_suggestions_are_legal_and_change_nothing(seed):
    for step, game in enumerate(chaotic_moments(seed)):
        if step % 4 and game.stage == "play":
            continue
        before = dumps(game)
        if units := suggest_fuel(game):
            assert not game.refusal(Action("take_fuel", units))
        if pods := suggest_pods(game):
            assert not game.refusal(Action("buy_pods" if pods > 0 else "sell_pods", abs(pods)))
        if suggest_placing_pod(game):
            assert not after_buying(game).refusal(PLACE_POD)
        for bidder in game.rivals(game.actor) if game.sale else ():
            offer = suggest_offer(game, bidder, game.sale)
            assert offer == 0 or not game.refusal(Action("accept", bidder.number, offer))
        assert dumps(game) == before


def test_sc119_suggestions_are_what_strong_does():
    earth, station = new_game(level="strong", fuel=3), new_game(level="strong", on=5, pods=0)
    assert decision(earth) == Action("take_fuel", suggest_fuel(earth))
    assert decision(station) == Action("buy_pods", suggest_pods(station))
    assert suggest_placing_pod(new_game(on="Io", fuel=3))
    assert not suggest_placing_pod(new_game(on="Io", fuel=25))
    assert suggest_pods(in_debt(pods=3)) == -2


def test_it_sells_a_property_to_escape_being_stranded():
    game = new_game(level="strong", on="Io", fuel=0, cash=0)
    give(game, 1, "Venus Research Lab")
    assert decision(game) == Action("put_up", at("Venus Research Lab"))
    game.apply(decision(game))
    assert decision(game, {2: 5}) == CANCEL_SALE
    game.apply(decision(game, {2: 275}))
    for expected in (BUY, PLACE_POD, Action("take_fuel", 25), ROLL):
        assert decision(game) == expected
        game.apply(expected)


def test_it_fires_with_free_fuel_but_not_with_its_last():
    game = new_game(level="strong", on="Io", fuel=5)
    stage(game, 2, "Io")
    give(game, 2, "Io")
    assert decision(game) == ROLL
    give(game, 1, "Io", pod=True)
    assert decision(game) == Action("fire", 2)


def test_it_buys_no_fuel_after_its_last_roll():
    game = new_game(level="strong", on=85, fuel=3)
    roll(game, 5)
    assert decision(game).kind == "take_fuel"
    game.settings.round_limit = 1
    assert decision(game).kind == "go"


def test_it_leaves_sinope_when_staying_would_strand_it():
    game = new_game(level="strong", on="Thebe", fuel=5)
    give(game, 2, "Sinope", "Jupiter Research Lab")
    roll(game, 4)
    assert decision(game) == Action("choose", 18)


def test_it_breaks_a_rivals_monopoly_in_a_dispute():
    game = new_game(level="strong")
    give(game, 2, "Moon", "Miranda", "Umbriel", "Oberon", "1985 U1", "Ariel", "Titania")
    draw(game, "Win a Dispute from a player")
    assert 30 <= decision(game).number <= 39


def test_it_takes_the_banks_lower_offer_rather_than_complete_a_rivals_monopoly():
    game = in_debt("Pluto", level="strong", cash=1000)
    give(game, 3, "Charon")
    game.apply(decision(game))
    assert decision(game, {0: 325, 3: 400}) == Action("accept", 0, 325)
    assert decision(game, {0: 325, 3: 1995}) == Action("accept", 3, 1995)


def test_it_does_not_buy_a_stranded_rival_its_fuel():
    game = new_game(players=2, level="strong", on="Io", fuel=0, cash=0)
    give(game, 1, "Venus")
    give(game, 2, "Io", pod=True)
    game.apply(Action("put_up", at("Venus")))
    assert Computers().offers(game)[2] == 0
    game.actor.fuel = 25
    assert Computers().offers(game)[2] > 475


def test_it_offers_a_last_rival_what_would_empty_its_purse_but_only_every_third_round():
    game, offered = new_game(players=2, level="strong", on=6), []
    stage(game, 2, "Io", fuel=4, cash=600, pods=0)
    give(game, 1, "Io", "Europa", "Callisto", "Ganymede", "Janus", pod=True)
    game.rolled = True
    for game.round in range(1, 7):
        offered.append(decision(game).kind == "put_up")
    assert offered == [False, True, False] * 2


def test_sc56_its_offer_follows_the_property_and_not_who_the_rivals_are():
    game = in_debt("Pluto", level="strong", cash=1000)
    game.apply(Action("put_up", at("Pluto")))
    plain = Computers().offers(game)[3]
    give(game, 3, "Charon")
    keen = Computers().offers(game)[3]
    game.player(1).level, game.player(2).level = None, "steady"
    assert 325 < plain < keen == Computers().offers(game)[3]


@pytest.mark.parametrize("levels", [["strong"], ["strong", "random-legal"], ["strong"] * 6])
def test_it_finishes_games_in_any_company(levels):
    *_, game = moments(levels, seed=3, rounds=25)
    assert game.stage == "over"


def test_it_beats_three_steady_players_far_more_often_than_its_share():
    assert play_match(["strong", "steady", "steady", "steady"], 24, seed=500_000, jobs=1).players[0].win_rate > 0.4
