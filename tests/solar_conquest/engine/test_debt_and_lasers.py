import pytest

from solar_conquest.engine import CANCEL_SALE, DECLARE_BANKRUPTCY, GO, ROLL, Action, Settings
from tests.solar_conquest.staging import at, fire, give, in_debt, kinds, new_game, refuses, roll, sell, stage


def test_sc57_sc58_a_debtor_may_only_sell():
    game = in_debt("Venus", pods=1)
    assert (game.player(1).cash, game.player(2).cash, game.debt) == (-935, 1995, (1, 2, 1035))
    assert kinds(game) == {"sell_pods", "put_up"}
    game.apply(Action("put_up", 54))
    refuses(game, Action("accept", 3, 474), "cannot accept less")
    game.apply(CANCEL_SALE)
    assert game.stage == "debt"


def test_sc59_the_creditor_is_paid_when_cash_reaches_zero():
    game = in_debt("Venus", cash=60, pods=1)
    game.apply(Action("sell_pods", 1))
    assert game.player(2).cash == 1995
    sell(game, "Venus", 0, 475)
    assert (game.player(1).cash, game.player(2).cash, kinds(game)) == (0, 1995 + 1035, {"go"})


def test_sc60_whoever_can_pay_must():
    refuses(in_debt(cash=35, pods=2), DECLARE_BANKRUPTCY, "you must")
    assert in_debt(cash=34, pods=2).can("declare_bankruptcy")


def test_sc60_a_hopeless_debtor_may_be_saved_by_an_offer():
    game = in_debt("Io")
    sell(game, "Io", 3, 935)
    assert (game.player(1).out, game.stage) == (None, "play")


def test_sc60_bankruptcy_is_automatic_with_nothing_left():
    assert in_debt().player(1).out == ("bankrupt", 1)
    game = in_debt("Io")
    sell(game, "Io", 0, 230)
    assert (game.player(1).out, game.player(2).cash) == (("bankrupt", 1), 1995 + 330)


def test_sc61_the_creditor_takes_the_estate():
    game = in_debt("Io", pods=1)
    game.apply(DECLARE_BANKRUPTCY)
    bob = game.player(2)
    assert (bob.cash, bob.pods, game.properties(2), game.current) == (2095, 4, [4, 8], bob)


def test_sc62_sc63_out_to_the_bank():
    game = new_game(on="Io", fuel=0)
    give(game, 1, "Moon", pod=True)
    give(game, 2, "Mars")
    stage(game, 2, "Io")
    game.apply(ROLL)
    assert (game.owner[2], game.has_pod[2], game.pod_supply, game.worth(game.player(1))) == (0, True, 39, 0)
    assert "Ann was stranded" in game.describe(game.log[-2])
    assert (game.current.number, game.targets()) == (2, [])
    game.apply(Action("put_up", at("Mars")))
    refuses(game, Action("accept", 1, 1), "still in")


def duel(mine="Io", theirs="Io", settings=None, **stats):
    game = new_game(on=mine, settings=settings, **stats)
    stage(game, 2, theirs)
    return game


@pytest.mark.parametrize(
    ("mine", "theirs", "burn"),
    [("Io", "Io", 4), ("Io", "Adrastea", 8), ("Venus", "Phoebe", 12), ("Phoebe", "Venus", 12), ("Sinope", 18, 12)],
)
def test_sc64_sc65_sc67_a_miss_burns_fuel_by_range(mine, theirs, burn):
    game = duel(mine, theirs)
    fire(game, 2, (3, 4))
    assert (game.player(1).fuel, game.player(2).cash, game.rolled) == (25 - burn, 1995, False)


@pytest.mark.parametrize(
    ("setup", "target", "reason"),
    [
        ({"theirs": "Elara"}, 2, "within 2 steps"),
        ({}, 1, "another ship"),
        ({"fuel": 3}, 2, "needs 4 fuel"),
        ({"settings": Settings(laser=False)}, 2, "switched off"),
        ({"mine": "Earth", "theirs": "Moon"}, 2, "from Earth"),
        ({"mine": "Moon", "theirs": "Earth"}, 2, "not on Earth"),
    ],
)
def test_sc64_sc66_sc90_illegal_shots(setup, target, reason):
    refuses(duel(**setup), Action("fire", target), reason)


@pytest.mark.parametrize(("pips", "damage"), [(1, 200), (2, 400), (3, 600), (4, 800), (5, 1000)])
def test_sc67_sc68_doubles_hit_and_draw_no_card(pips, damage):
    game = duel()
    fire(game, 2, (pips, pips))
    assert (game.player(1).cash, game.player(2).cash, len(game.deck)) == (1995 + damage, 1995 - damage, 32)


def test_sc69_double_six_destroys():
    game = duel()
    give(game, 2, "Venus")
    fire(game, 2, (6, 6))
    ann = game.player(1)
    assert (ann.cash, ann.pods, ann.fuel, game.properties(1)) == (3990, 6, 21, [54])
    assert (game.player(2).out, game.current) == (("laser", 1), ann)


def test_sc57_sc70_a_hit_ship_settles_out_of_turn_and_the_attacker_fires_again():
    game = duel()
    stage(game, 2, cash=0)
    fire(game, 2, (2, 2))
    assert (game.current.number, game.actor.number) == (1, 2)
    game.apply(Action("sell_pods", 1))
    assert (game.actor.number, game.player(1).cash) == (1, 2395)
    fire(game, 2, (5, 5))
    game.apply(Action("sell_pods", 2))
    fire(game, 2, (1, 1))
    assert (game.player(2).out, game.player(1).cash) == (("bankrupt", 1), 3495)
    roll(game, 5)
    game.apply(GO)
    assert game.current.number == 3
