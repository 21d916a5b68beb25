import pytest

from solar_conquest.engine import CANCEL_SALE, GO, PLACE_POD, Action
from solar_conquest.engine.preview import pod_can_be_placed
from tests.solar_conquest.staging import at, give, kinds, new_game, refuses, roll, sell, stage


@pytest.mark.parametrize("place", ["Io", "Space", "Federation Station I", "Venus Research Lab"])
def test_sc43_where_no_fuel_is_sold(place):
    refuses(new_game(on=place, fuel=5), Action("take_fuel", 1), "No fuel is sold")


@pytest.mark.parametrize(
    ("place", "owner", "price"),
    [
        ("Earth", 0, 25),
        ("Solar Space Dock", 0, 5),
        ("Io", 0, 15),
        ("Io", 1, 0),
        ("Io", 2, 20),
        ("Solar Space Dock", 2, 10),
    ],
)
def test_sc44_sc45_fuel_prices(place, owner, price):
    game = new_game(on=place, fuel=5)
    give(game, owner, "Io", "Metis", pod=True)
    give(game, owner, "Solar Space Dock")
    game.apply(Action("take_fuel", 10))
    assert (game.player(1).fuel, game.player(1).cash) == (15, 1995 - 10 * price)
    assert game.player(2).cash == 1995 + 10 * price * (owner == 2)


@pytest.mark.parametrize(("fuel", "cash", "most"), [(20, 1995, 5), (0, 99, 3)])
def test_sc46_tank_and_cash_limit_the_units(fuel, cash, most):
    game = new_game(fuel=fuel, cash=cash)
    for units in (-1, 0, most + 1):
        refuses(game, Action("take_fuel", units), f"from 1 to {most} units")
    assert [action.number for action in game.legal_actions("take_fuel")] == list(range(1, most + 1))


def test_sc47_free_fuel_bars_the_laser_until_the_next_turn():
    game = new_game(2, on="Solar Space Dock", fuel=20)
    stage(game, 2, "Solar Space Dock")
    give(game, 1, "Solar Space Dock")
    game.apply(Action("take_fuel", 1))
    refuses(game, Action("fire", 2), "after taking fuel")
    roll(game, 3)
    game.apply(GO)
    roll(game, 3)
    assert game.can("fire")


def test_sc48_a_pod_sells_fuel_at_once():
    game = new_game(on="Io", fuel=1)
    give(game, 1, "Io")
    game.apply(PLACE_POD)
    game.apply(Action("take_fuel", 24))
    assert (game.player(1).pods, game.player(1).cash, game.player(1).fuel) == (2, 1995, 25)
    refuses(game, PLACE_POD, "already")


@pytest.mark.parametrize(
    ("place", "owner", "pods"), [("Io", 0, 3), ("Io", 2, 3), ("Io", 1, 0), (3, 1, 3), (18, 1, 3), ("Earth", 1, 3)]
)
def test_sc48_where_a_pod_cannot_go(place, owner, pods):
    game = new_game(on=place, pods=pods)
    give(game, owner, "Io", "Solar Space Dock", "Jupiter Research Lab")
    refuses(game, PLACE_POD, "Fuel Pod")


@pytest.mark.parametrize(("cash", "possible"), [(230, True), (229, False)])
def test_sc117_a_pod_may_follow_a_purchase(cash, possible):
    game = new_game(on="Io", cash=cash)
    assert pod_can_be_placed(game) == possible
    assert game.owner[8] == 0


def test_sc50_pods_are_traded_on_a_station():
    game = new_game(on=5)
    refuses(game, Action("buy_pods", 4), "from 1 to 3")
    game.apply(Action("buy_pods", 3))
    assert (game.player(1).pods, game.player(1).cash, game.pod_supply) == (6, 495, 34)
    refuses(game, Action("sell_pods", 7), "from 1 to 6")
    game.apply(Action("sell_pods", 6))
    assert (game.player(1).pods, game.player(1).cash, game.pod_supply) == (0, 3495, 40)
    stage(game, 2, pods=43)
    refuses(game, Action("buy_pods", 1), "no Fuel Pods left")


@pytest.mark.parametrize("kind", ["buy_pods", "sell_pods"])
def test_sc51_no_pod_trade_elsewhere(kind):
    refuses(new_game(), Action(kind, 1), "only on a Federation Station")


def test_sc52_only_the_owner_sells():
    game = new_game()
    give(game, 2, "Io")
    for position in (8, 2, 6, 91, -83):
        refuses(game, Action("put_up", position), "your own")


def test_sc53_sc54_which_offers_are_valid():
    game = new_game()
    give(game, 1, "Io")
    game.apply(Action("put_up", 8))
    assert kinds(game) == {"accept", "cancel_sale"}
    refuses(game, Action("accept", 2, 0), "at least")
    refuses(game, Action("accept", 2, 1996), "no more than")
    refuses(game, Action("accept", 1, 10), "another player")
    refuses(game, Action("accept", 4, 10), "another player")
    refuses(game, Action("accept", 0, 230), "only on a Federation Station")


def test_sc49_sc54_the_bank_pays_the_value_on_a_station():
    game = new_game(on=5)
    give(game, 1, "Io", pod=True)
    game.apply(Action("put_up", 8))
    refuses(game, Action("accept", 0, 731), r"exactly \$730")
    game.apply(Action("accept", 0, 730))
    assert (game.player(1).cash, game.owner[8], game.has_pod[8]) == (1995 + 730, 0, True)


def test_sc55_a_sale_changes_rents_at_once_and_charges_no_ship():
    game = new_game(on="Io")
    give(game, 1, "Io", pod=True)
    give(game, 2, "Metis")
    sell(game, "Io", 2, 1)
    assert [player.cash for player in game.players] == [1996, 1994, 1995]
    assert (game.rent(8), game.rent(at("Metis")), game.fuel_price(8, 1)) == (170, 35, 20)


@pytest.mark.parametrize(("level", "again"), [(None, True), ("steady", False)])
def test_sc56_a_computer_offers_a_property_once_a_turn(level, again):
    game = new_game(1, level)
    give(game, 1, "Io")
    game.apply(Action("put_up", 8))
    game.apply(CANCEL_SALE)
    assert game.can("put_up") == again
    roll(game, 6)
    game.apply(GO)
    assert game.can("put_up")
