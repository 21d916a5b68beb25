"""The window as it is by default: few clicks, hints, undo, trades, presets and saves that are never lost."""

from pathlib import Path

from solar_conquest.engine import PRESETS, Action, Deal
from solar_conquest.engine.saves import autosave_file, dumps, load_game
from solar_conquest.engine.settings import preset_of
from tools.conquest_robot import play_plainly, staged_game

SPACE, IO, JUPITER_DOCK, ELARA, CALLISTO, PLUTO, CHARON, MARS = 6, 8, 9, 11, 12, 43, 44, 50


def landing(robot, start, dice, *levels, **fields):
    game = staged_game(*levels or (None, None), trading=True)
    game.actor.position, game.loaded_dice = start, [dice]
    for name, value in fields.items():
        setattr(game.actor, name, value)
    return robot.play(game)


def test_a_turn_with_nothing_to_choose_takes_one_key(robot):
    game = landing(robot, 0, (2, 4))
    robot.key("spacebar")
    assert (game.player(1).position, game.current.number, robot.top) == (SPACE, 2, "")


def test_free_fuel_is_taken_without_asking(robot):
    game = landing(robot, SPACE, (1, 2), fuel=4)
    game.set_owner(JUPITER_DOCK, 1)
    robot.click("Roll")
    assert (game.player(1).fuel, game.current.number) == (25, 2)


def test_one_click_buys_places_a_pod_and_fills_up_and_undo_goes_back_to_the_roll(robot):
    game = landing(robot, JUPITER_DOCK, (1, 2), fuel=5)
    assert not robot.enabled("Undo")
    robot.click("Roll")
    rolled = dumps(game)
    robot.click("Buy, pod and fill")
    assert (game.owner[CALLISTO], game.has_pod[CALLISTO], game.actor.fuel) == (1, True, 25)
    robot.click("End turn", "Undo", "Undo", "Undo")
    robot.key("ctrl+z")
    assert (dumps(game), robot.enabled("Undo"), robot.enabled("Buy for $260")) == (rolled, False, True)


def test_the_chance_of_stranding_is_shown_before_the_turn_ends(robot):
    game = landing(robot, JUPITER_DOCK, (1, 2), fuel=1)
    game.set_owner(CALLISTO, 2)
    robot.click("Roll")
    assert "With 1 fuel, the chance of being stranded within three rolls is 100%." in robot.screen_text()
    assert game.current.number == 1


def test_a_hint_gives_the_choice_and_its_reason(robot):
    landing(robot, JUPITER_DOCK, (1, 2))
    robot.click("Roll", "Hint")
    assert "Buy Callisto, because it earns $125 a visit and keeps its value." in robot.screen_text()
    robot.key("1")
    assert "Hint" not in robot.text(robot.desk.sidebar)


def test_computers_play_with_no_click_at_the_chosen_speed(robot):
    beats = {}
    for speed in ("Slow", "Fast", "Instant"):
        game = landing(robot, 0, (2, 4), None, "steady")
        game.loaded_dice += [(1, 2)]
        robot.click("Game", "Settings", speed, "Close")
        robot.press("Roll")
        director = robot.table.director
        while game.round == 1 or director.busy:
            if director.beat and director.beat.event[:2] == ("rolled", 2):
                beats[speed] = director.beat.seconds
            director.progress = 1
            robot.frame()
    assert beats["Slow"] > 3 * beats["Fast"] and "Instant" not in beats


def test_presets_fill_the_options_and_each_can_be_set_alone(robot):
    robot.click("New Game", "Quick")
    assert robot.controls()["Target worth"].text == f"{PRESETS['quick'].target_worth:,}"
    robot.type("Properties dealt", "8")
    assert not any(robot.controls()[name].selected for name in ("Quick", "Standard", "Classic"))
    robot.click("OK")
    assert "from 0 to 7" in " ".join(robot.text())
    robot.click("Classic")
    robot.type("Properties dealt", "1")
    robot.click("Human 2", "Human 3", "Human 4", "OK")
    game = robot.table.game
    assert (preset_of(game.settings), [len(game.properties(n)) for n in range(1, 5)]) == ("custom", [1] * 4)
    assert (robot.enabled("Trade"), game.settings.safe_rounds) == (False, 0)


def test_people_trade_with_a_counter_offer(robot):
    game = staged_game(None, None, trading=True)
    game.set_owner(IO, 1)
    game.set_owner(MARS, 2)
    robot.play(game)
    robot.click("Trade", "Make offer")
    assert "The trade has nothing in it." in robot.text()
    robot.click("Io", "Mars")
    robot.type("You give pods", "4")
    robot.click("Make offer")
    assert "from 0 to 3" in " ".join(robot.text())
    robot.type("You give pods", "1")
    robot.click("Make offer")
    assert {"Ann's offer to Vega", "Mars", "Io and a Fuel Pod"} <= set(robot.text())
    robot.click("Counter…")
    robot.type("You get cash", "$200")
    robot.click("Make offer", "Accept")
    assert (game.owner[IO], game.owner[MARS], game.actor.cash, game.actor.pods, robot.top) == (2, 1, 1795, 2, "")


def test_a_computer_answers_a_low_offer_with_its_price(robot):
    game = staged_game(None, "strong", "steady", trading=True)
    game.set_owner(ELARA, 2)
    robot.play(game)
    robot.click("Trade", "Elara")
    robot.type("You give cash", "1")
    robot.click("Make offer")
    assert "Vega's counter-offer to Ann" in robot.text()
    robot.click("Accept")
    assert game.owner[ELARA] == 1 and game.actor.cash < 1995 - 65


def test_an_offer_that_was_open_is_asked_again_after_a_restart(robot):
    game = staged_game("strong", None, trading=True)
    game.apply(Action("offer", 2, deal=Deal(cash=100)))
    robot.play(game)
    assert robot.window.dispatch("on_request_close") and robot.stops
    robot.restart()
    robot.click("Continue", "Accept")
    assert "Ann trades with Vega: $100 for nothing." in map(robot.table.game.describe, robot.table.game.log)


def test_closing_the_window_saves_and_leaves(robot):
    game = landing(robot, JUPITER_DOCK, (1, 2))
    robot.click("Roll", "Buy for $260")
    robot.window.dispatch("on_request_close")
    assert (robot.stops, robot.top, game.stage) == ([True], "", "play")
    assert dumps(load_game(autosave_file())) == dumps(game)


def test_no_save_is_lost_and_each_is_in_the_list(robot):
    def save_as(name):
        robot.key("ctrl+l")
        robot.type("Name", name)
        robot.key("enter")

    for cash in (1, 2):
        landing(robot, 0, (1, 2), cash=cash)
        robot.key("ctrl+s")
        save_as("../Zoë: 50%")
    save_as(" ")
    assert "cannot be empty" in " ".join(robot.text())
    titles = [name for name in robot.controls() if "CONQUEST" in name or "Zoë" in name]
    found = []
    for title in titles:
        robot.click(title, "Play on")
        found.append(robot.table.game.actor.cash)
        robot.key("ctrl+l")
    assert (titles[:2], found) == (["CONQUEST.SAV", "../Zoë: 50%"], [2, 2, 1, 1])
    assert [path.name for path in Path().glob("*.*")] == ["CONQUEST.SAV"]


def test_the_guided_game_teaches_as_it_goes_and_ends(robot):
    robot.click("Guided game")
    guide, game = robot.table.guide, robot.table.game
    assert "Welcome aboard" in robot.screen_text()
    play_plainly(robot)
    untaught = {lesson[0] for lesson in guide.to_come}
    assert (game.round, untaught & {"Buying", "Rent", "Fuel Pods", "Doubles", "Lasers", "The last round"}) == (
        10,
        set(),
    )
