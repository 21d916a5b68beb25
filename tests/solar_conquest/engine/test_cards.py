from collections import Counter

import pytest

from solar_conquest.engine import GO, PLACE_POD, ROLL, Action
from solar_conquest.engine.board import DECK
from tests.solar_conquest.staging import at, draw, give, new_game, refuses, roll, stage


def test_sc32_the_deck_is_reshuffled_only_when_empty():
    effects = {"move": 25, "win_bank": 1, "win_player": 2, "lose_bank": 2, "windfall": 1, "stay": 1}
    assert Counter(card.effect for card in DECK) == effects
    game = new_game(1)
    for _ in range(64):
        stage(game, 1, fuel=25)
        game.stage, game.rolled, game.loaded_dice = "play", False, [(3, 3)]
        game.apply(ROLL)
    drawn = [event.amount for event in game.log if event.kind == "card"]
    assert sorted(drawn[:32]) == sorted(drawn[32:]) == list(range(32))
    assert drawn[:32] != drawn[32:]


@pytest.mark.parametrize(("fuel", "position", "out"), [(3, 58, None), (2, 6, ("card_fuel", 1))])
def test_sc33_a_card_burns_its_fuel_even_in_space(fuel, position, out):
    game = new_game(on=6, fuel=fuel)
    draw(game, "Shift to Saturn Space Dock")
    assert (game.player(1).position, game.player(1).fuel, game.player(1).out) == (position, 0, out)


def test_sc34_a_card_for_the_same_position_lands_again():
    game = new_game(on="Mercury")
    give(game, 2, "Mercury")
    draw(game, "Shift to Mercury")
    assert (game.player(1).cash, game.player(1).fuel) == (1995 - 1035, 23)


@pytest.mark.parametrize(
    ("start", "to", "income"),
    [
        ("Mars", "Moon", 500),
        ("Moon", "Mars", 0),
        ("Europa", "Ganymede", 0),
        ("Sinope", "Ganymede", 500),
        (0, "Moon", 0),
    ],
)
def test_sc35_earth_money_on_a_card(start, to, income):
    game = new_game(on=start)
    draw(game, f"Shift to {to}")
    assert (game.player(1).position, game.player(1).cash) == (at(to), 1995 + income)


def test_sc36_a_property_won_from_the_bank_takes_no_pod_that_turn():
    game = new_game(1, on="Io")
    draw(game, "Win a Dispute from the Bank")
    game.apply(Action("choose", 8))
    assert (game.properties(1), game.player(1).cash) == ([8], 1995)
    refuses(game, PLACE_POD, "same turn")
    game.apply(GO)
    game.apply(PLACE_POD)


def test_sc37_a_property_won_from_a_player_brings_its_pod():
    game = new_game()
    give(game, 1, "Moon")
    give(game, 2, "Io", pod=True)
    give(game, 3, "Venus")
    draw(game, "Win a Dispute from a player")
    assert game.choices() == [8, 54]
    game.apply(Action("choose", 8))
    assert (game.properties(1), game.value(8), game.player(2).cash) == ([2, 8], 730, 1995)


def test_sc38_a_lost_property_keeps_its_pod():
    game = new_game()
    give(game, 1, "Io", pod=True)
    give(game, 2, "Moon")
    draw(game, "Lost a Dispute to the Bank")
    refuses(game, Action("choose", 2), "not one of")
    game.apply(Action("choose", 8))
    assert (game.owner[8], game.value(8), game.player(1).cash) == (0, 730, 1995)


@pytest.mark.parametrize("title", ["Win a Dispute from a player", "Lost a Dispute to the Bank"])
def test_sc39_a_dispute_with_nothing_to_pick(title):
    game = new_game()
    draw(game, title)
    game.apply(GO)


def test_sc40_anti_matter_pays_and_needs_another_roll():
    game = new_game(fuel=20)
    game.apply(Action("take_fuel", 1))
    stage(game, 2, 6)
    draw(game, "Discover Anti-Matter")
    refuses(game, GO, "Roll before")
    roll(game, 6)
    assert game.player(1).cash == 1995 - 25 + 900
    refuses(game, Action("fire", 2), "after taking fuel")


@pytest.mark.parametrize("start", ["Mercury", "Federation Station I"])
def test_sc41_sc42_meteor_shower_is_no_landing(start):
    game = new_game(on=start)
    give(game, 2, "Mercury")
    draw(game, "Meteor Shower")
    assert (game.player(1).position, game.player(1).fuel, game.player(1).cash) == (at(start), 22, 1995)
