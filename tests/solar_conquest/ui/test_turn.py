"""A turn's buttons and windows, as the manual has them."""

import pytest

from solar_conquest.engine import Action
from solar_conquest.players import suggestions
from tools.conquest_robot import put_card_on_top, staged_game

EVERY_WINDOW = True
SPACE, IO, JUPITER_DOCK, CALLISTO, STATION, GANYMEDE, LAB, SINOPE, MARS, VENUS = 6, 8, 9, 12, 13, 17, 18, 23, 50, 54


def begin(robot, position, *dice, levels=(None, None), owners=None, card=None, **fields):
    game = staged_game(*levels)
    game.actor.position, game.loaded_dice = position, list(dice)
    for name, value in fields.items():
        setattr(game.actor, name, value)
    for owned, owner in (owners or {}).items():
        game.set_owner(owned, owner)
    if card:
        put_card_on_top(game, card)
    return robot.play(game)


def moves(robot):
    return [name for name in ("Roll", "Go", "Fuel", "Laser") if robot.enabled(name)]


def test_only_legal_buttons_are_enabled(robot):
    game = begin(robot, 0, (2, 4))
    assert moves(robot) == ["Roll", "Fuel"]
    robot.click("Go")
    assert game.current.number == 1
    robot.key("spacebar")
    assert game.actor.position == SPACE
    assert moves(robot) == ["Go"]
    robot.key("g")
    assert game.current.number == 2


def test_the_outcome_is_not_shown_before_the_ship_arrives(robot):
    begin(robot, 0, (2, 3))
    robot.press("Roll")
    assert moves(robot) == []
    assert "$2,445" not in robot.screen_text()
    robot.settle()
    assert robot.top == "station"
    assert "$2,445" in robot.screen_text()
    assert "$450" in " ".join(robot.text())


def test_the_forecast_gives_each_landing_and_its_cost(robot):
    begin(robot, CALLISTO, owners={GANYMEDE: 2}, fuel=8)
    text = robot.screen_text()
    assert text[text.index("Rent $125") - 3 :][:3] == ["5", "11%", "Ganymede"]
    assert text.count("Too far") == 3


def test_a_roll_beyond_the_fuel_says_why_the_ship_stays(robot):
    game = begin(robot, IO, (5, 6), fuel=4)
    robot.click("Roll")
    assert "Not enough fuel" in robot.text()
    assert game.actor.position == IO


def test_stranding_is_confirmed_first_and_announced(robot):
    game = begin(robot, IO, levels=(None, None, None), fuel=1)
    robot.key("spacebar")
    robot.key("spacebar")
    robot.click("Cancel")
    assert not game.player(1).out
    robot.click("Roll", "Roll anyway")
    assert "Ann is out" in robot.text()


def test_landing_opens_the_card_and_buy_places_a_ticked_pod(robot):
    game = begin(robot, JUPITER_DOCK, (1, 2))
    robot.click("Roll")
    assert {"Callisto", "Jupiter", "The Bank", "$260", "$7,275"} <= set(robot.text())
    assert robot.desk.dialog.pod_ticked == suggestions.suggest_placing_pod(game)
    robot.click("VIEW")
    assert {"4,821 km", "16.689 days", "1,883,000 km", "0.31°"} <= set(robot.text())
    robot.click("OK")
    if not robot.desk.dialog.pod_ticked:
        robot.click("Place Fuel Pod")
    robot.click("BUY")
    assert (game.owner[CALLISTO], game.has_pod[CALLISTO], game.actor.cash, game.actor.pods) == (1, True, 1735, 2)


def test_the_card_opens_even_without_the_money(robot):
    begin(robot, JUPITER_DOCK, (1, 2), cash=10)
    robot.click("Roll")
    assert [name for name in ("BUY", "SELL", "VIEW", "Place Fuel Pod") if robot.enabled(name)] == ["VIEW"]


@pytest.mark.parametrize("ticked", [False, True])
def test_a_pod_goes_on_ones_own_property_on_close(robot, ticked):
    game = begin(robot, IO, owners={IO: 1})
    robot.click("Here")
    if robot.desk.dialog.pod_ticked != ticked:
        robot.click("Place Fuel Pod")
    robot.click("Close")
    assert game.has_pod[IO] == ticked


def test_a_dock_is_described_by_its_namesake(robot):
    begin(robot, 0)
    robot.click("position 3", "VIEW")
    assert "Sun" in " ".join(robot.text())
    assert robot.text().count("–") == 3


def test_fuelling_suggests_refuses_and_charges(robot):
    game = begin(robot, JUPITER_DOCK, fuel=10)
    robot.click("Fuel")
    assert {"$5", "14", "$1,995", "10 of 25"} <= set(robot.text())
    assert robot.controls()["Quantity"].text == str(suggestions.suggest_fuel(game))
    for entry in ("", "-1", "lots", "16"):
        robot.type("Quantity", entry)
        robot.click("Take fuel")
        assert "0 to 15" in " ".join(robot.text())
    robot.type("Quantity", "12")
    assert "Total $60" in robot.text()
    robot.key("enter")
    assert (game.actor.fuel, game.actor.cash) == (22, 1935)


def test_pods_are_traded_on_a_station(robot):
    game = begin(robot, STATION)
    robot.click("Fuel")
    robot.type("Quantity", "2")
    robot.click("Buy")
    assert (game.actor.pods, game.actor.cash) == (5, 995)
    robot.click("Fuel", "Max", "Less", "Sell")
    assert (game.actor.pods, game.actor.cash) == (1, 2995)


def test_the_laser_needs_a_target_that_the_fuel_reaches(robot):
    game = staged_game(None, None, None)
    game.player(1).position, game.player(2).position, game.player(3).position = IO, JUPITER_DOCK, SPACE
    game.actor.fuel, game.loaded_dice = 9, [(2, 2)]
    robot.play(game)
    robot.click("Laser")
    assert not robot.enabled("target 3")
    robot.click("target 2", "Fire")
    assert "A hit!" in robot.text()
    robot.click("OK")
    assert (game.actor.fuel, game.actor.cash) == (1, 2395)
    assert not robot.enabled("Laser")


def test_sinope_cannot_be_dismissed_but_the_views_stay_usable(robot):
    game = begin(robot, 15, (1, 2), owners={LAB: 2})
    robot.click("Roll")
    robot.key("escape")
    robot.click("Nav", "Map", "Property", "Close")
    assert "Jupiter Lab: Rent $70 to Vega." in " ".join(robot.screen_text())
    assert moves(robot) == []
    robot.click("Go to Jupiter Research Lab")
    assert (game.actor.position, game.actor.cash) == (LAB, 1925)


def test_a_dispute_lists_exactly_the_eligible_properties(robot):
    game = begin(robot, SPACE, (3, 3), owners={IO: 1, MARS: 2, VENUS: 2}, card="Win a Dispute from a p")
    robot.click("Roll")
    assert "Burns no fuel" in robot.text()
    robot.click("OK")
    robot.key("escape")
    assert [name for name in ("Io", "Mars", "Venus", "Titan") if robot.enabled(name)] == ["Mars", "Venus"]
    assert not robot.enabled("Take")
    robot.click(f"position {VENUS}", "Take")
    assert game.properties(1) == [IO, VENUS]


def test_a_debtor_can_only_sell(robot):
    game = begin(robot, MARS, (1, 3), owners={VENUS: 2, IO: 1}, cash=200)
    robot.click("Roll")
    assert {"$1,200 short: Ann is in debt", "$1,400 is owed to Vega."} <= set(robot.screen_text())
    assert moves(robot) == ["Fuel"]
    assert not robot.enabled("Declare Bankruptcy")
    robot.click("Fuel")
    assert "Buy" not in robot.controls()
    robot.type("Quantity", "2")
    robot.click("Sell", "Sell property…", "Io", "SELL", "buyer 0", "Sell")
    assert (game.debt, game.actor.cash, robot.top) == (None, 30, "")
    assert robot.enabled("Go")


def test_a_debtor_who_would_do_better_to_sell_property_is_still_offered_enough_pods(robot):
    game = begin(robot, MARS, (1, 3), owners={VENUS: 2, CALLISTO: 1}, cash=1300, pods=1)
    robot.click("Roll", "Sell pods…")
    assert "Suggested: sell property instead." in " ".join(robot.text())
    robot.click("Sell")
    assert (game.debt, game.player(1).cash, game.player(1).pods) == (None, 400, 0)


def test_a_hopeless_debtor_can_declare_bankruptcy(robot):
    begin(robot, MARS, (1, 3), owners={VENUS: 2, IO: 1}, cash=0, pods=1)
    robot.click("Roll", "Declare Bankruptcy", "OK")
    assert {"Results: Vega wins!", "Out in round 1: went bankrupt"} <= set(robot.text())


def test_the_calculator_filters_and_acts_on_the_selection_or_the_ship(robot):
    game = begin(robot, CALLISTO, owners={IO: 1, MARS: 2})
    robot.click("Property")
    window = robot.desk.dialog

    def actions():
        return [name for name in ("BUY", "SELL", "CARD") if robot.enabled(name)]

    assert len(window.listed()) == 48
    assert actions() == ["BUY", "CARD"]
    robot.click("Io")
    assert actions() == ["SELL", "CARD"]
    robot.click("PLAYER 2")
    text = robot.text()
    assert text[text.index("Mars") - 3 :][:3] == ["2", "$365", "$295"]
    assert "Io" not in text
    robot.click("NEPTUNE")
    assert window.listed() == [77, 83]
    robot.click("BUY")
    assert game.owner[CALLISTO] == 1
    begin(robot, SPACE)
    robot.click("Property")
    assert actions() == []


def test_a_sale_takes_computed_and_typed_offers(robot):
    game = begin(robot, SPACE, levels=(None, "steady", None), owners={IO: 1})
    robot.click("Property", "Io", "SELL")
    assert "$230" in robot.text()
    assert robot.controls()["Offer 3"].text == str(suggestions.suggest_offer(game, game.player(3), IO))
    assert not robot.enabled("buyer 0")
    robot.click("Cancel", "SELL", "buyer 3")
    robot.type("Offer 3", "2,000")
    robot.click("Sell")
    assert "1,995" in " ".join(robot.text())
    robot.type("Offer 3", "$300")
    robot.click("Sell")
    assert (game.owner[IO], game.player(1).cash, game.player(3).cash) == (3, 2295, 1695)


@pytest.mark.parametrize(("button", "buyer"), [("Make offer", 2), ("No offer", 0)])
def test_a_computer_in_debt_asks_the_humans_for_offers(robot, button, buyer):
    game = staged_game("steady", None)
    game.set_owner(VENUS, 2)
    game.set_owner(IO, 1)
    game.actor.position, game.actor.cash, game.loaded_dice = MARS, 1300, [(1, 3)]
    game.pod_supply, game.actor.pods = game.pod_supply + 3, 0
    game.apply(Action("roll"))
    robot.play(game)
    assert "Ann is selling Io" in robot.text()
    robot.type("Offer 2", "400")
    robot.click(button)
    assert game.owner[IO] == buyer


@pytest.mark.parametrize("pause", [False, True])
def test_pause_waits_before_each_turn(robot, pause):
    game = staged_game(None, "steady", pause=pause)
    game.rolled, game.loaded_dice = True, [(2, 4)]
    robot.play(game)
    robot.click("Go")
    if pause:
        assert "Vega's turn" in robot.screen_text()
        assert not game.rolled
        robot.press("Start turn")
        robot.wait_for(lambda: robot.table.director.beat)
        robot.settle()
        robot.click("Start turn")
    assert (game.current.number, robot.top) == (1, "")
    assert "Vega flies to Space, burning 6 fuel." in robot.screen_text()


def test_computers_play_on_alone_and_the_menu_stops_them(robot):
    game = staged_game("steady", "steady", "steady", round_limit=400)
    robot.table.preferences.speed, robot.table.preferences.every_window = "instant", False
    robot.table.start(game)
    robot.frame()
    robot.press("Game")
    events = len(game.log)
    robot.settle()
    assert len(game.log) == events
    robot.key("escape")
    assert robot.top == "results"


def test_a_long_name_does_not_hide_what_is_for_sale(robot):
    game = staged_game(None, None)
    game.actor.name = "W" * 60
    game.set_owner(8, 1)
    robot.play(game)
    robot.click("Property", "Io", "SELL")
    assert "Io is worth $230. Monopoly: Jupiter." in robot.text()
