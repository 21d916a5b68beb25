"""Computers' trades and hints."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from solar_conquest.engine import AGREE, PRESETS, REFUSE, Action, Deal, Game, Seat, Settings
from solar_conquest.players import Computers
from solar_conquest.players.hints import hint
from tests.solar_conquest.staging import at, give, new_game


def standard_moments(seed, levels=("strong",) * 4):
    game = Game([Seat(f"P{n}", level) for n, level in enumerate(levels)], replace(PRESETS["standard"], dealt=4), seed)
    computers = Computers(seed)
    while game.stage != "over":
        yield game
        game.apply(computers.decide(game))


def haggle(game, partner, deal):
    """Make the offer and take any counter-offer, with no limit on asking. Returns whether a trade was made."""
    game.pitches, action = (), Action("offer", partner, deal=deal)
    if game.refusal(action):
        return False
    game.apply(action)
    game.apply(answer := Computers().decide(game))
    if answer.kind == "counter":
        game.apply(AGREE)
    return answer != REFUSE


@pytest.mark.parametrize("level", ["strong", "steady", "random-legal"])
def test_a_gift_is_taken_and_a_lopsided_offer_is_not(level):
    game = new_game(level=level, settings=Settings(trading=True))
    give(game, 2, "Venus", "Pluto", "Charon")
    for deal in (
        Deal(cash=-1),
        Deal(pods=-1),
        Deal(gets=(at("Venus"),), cash=475),
        Deal(gets=(at("Charon"),), cash=500),
    ):
        game.apply(Action("offer", 2, deal=deal))
        assert Computers().decide(game) != AGREE
        game.apply(REFUSE)
    game.apply(Action("offer", 2, deal=Deal(cash=100)))
    assert Computers().decide(game) == AGREE


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_trades_that_ends_where_it_began_makes_money(seed):
    dice, made = Random(seed), 0
    for step, moment in enumerate(standard_moments(seed)):
        if step % 10 or moment.stage != "play":
            continue
        game = moment.copy()
        me, partner = game.actor, dice.choice(game.rivals(game.actor))
        hands = [game.properties(player.number) for player in (me, partner)]
        gives, gets = (tuple(dice.sample(hand, min(len(hand), dice.randint(0, 2)))) for hand in hands)
        cash, pods = me.cash, dice.randint(-1, 1)
        steps = [Deal((one,)) for one in gets] + [Deal(gets=(one,)) for one in gives] + [Deal(pods=-pods)] * abs(pods)
        deals = [Deal(gives, gets, pods=pods), *dice.sample(steps, len(steps))]
        if all(haggle(game, partner.number, deal._replace(cash=-partner.cash)) for deal in deals):
            assert me.cash <= cash
            made += 1
    assert made


def test_they_trade_but_do_not_pester():
    trades = 0
    for seed in range(3):
        *_, game = standard_moments(seed)
        trades += sum(event.kind == "traded" for event in game.log)
        for seat in range(1, 5):
            heard = [pitch for pitch in game.pitches if pitch.partner == seat]
            assert all(later.round - earlier.round >= 3 for earlier, later in pairwise(heard))
    assert trades


def test_a_refused_wish_is_not_repeated():
    computers, asked = Computers(), []
    game = Game(
        [Seat("A", "strong"), Seat("B", "steady"), Seat("C", "steady")], replace(PRESETS["standard"], dealt=7), 1
    )
    while game.round < 15 and game.stage != "over":
        asked += [game.talks[:2] + game.talks.deal.gets] if game.talks else []
        game.apply(REFUSE if game.talks else computers.decide(game))
    assert asked and len(set(asked)) == len(asked)


def test_a_hint_is_strongs_own_choice_in_one_sentence():
    kinds, computers = set(), Computers()
    for game in standard_moments(5):
        action, sentence = hint(game, computers.offers(game) if game.sale else {})
        assert action == computers.decide(game)
        assert ", because " in sentence and sentence.count(".") == 1
        kinds.add(action.kind)
    assert len(kinds) >= 10
