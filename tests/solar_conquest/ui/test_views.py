"""The Map, Nav, and every window at several sizes."""

from itertools import combinations

import pytest

from solar_conquest.engine.board import POSITIONS
from solar_conquest.engine.routes import STOPS
from tools.conquest_robot import put_card_on_top, staged_game


def test_colours_are_seen_from_the_acting_player(robot):
    from solar_conquest.ui import markers

    game = staged_game(None, None)
    game.set_owner(8, 1)
    game.set_owner(9, 2)
    codes = {8: "GREEN", 9: "BLUE", 12: "BROWN", 3: "YELLOW", 18: "WHITE", 0: "GRAY", 1: "GRAY", 5: "GRAY", 6: "GRAY"}
    assert {n: markers.code_color(game, n) for n in codes} == {n: getattr(markers, code) for n, code in codes.items()}
    game.actor = game.player(2)
    assert (markers.code_color(game, 8), markers.code_color(game, 9)) == (markers.BLUE, markers.GREEN)


def test_nav_shows_the_next_eleven_and_the_orbit_branch(robot):
    game = staged_game(None)
    game.actor.position = 37
    robot.play(game)
    robot.click("Nav")
    assert list(robot.table.board.points) == [37, *range(40, 51), 30]
    assert {"Ariel", "Pluto", "Mars", "Miranda"} <= set(robot.text(robot.table.board))
    robot.click("Map")
    assert len(robot.table.board.points) == 91


def test_nav_can_be_drawn_from_everywhere_with_no_name_cut_short(robot):
    game = robot.play(staged_game(None))
    robot.click("Nav")
    for position in STOPS:
        game.actor.position = position
        robot.table.update()
        text = robot.text(robot.table.board)
        assert POSITIONS[position].name in " ".join(text)
        assert not [line for line in text if line.endswith("…")]


def test_map_puts_the_calculator_away(robot):
    robot.play(staged_game(None))
    robot.click("Property", "Map")
    assert robot.top == ""


@pytest.mark.parametrize("view", ["Map", "Nav"])
def test_a_watched_computer_turn_is_animated_in_order(robot, view):
    game = staged_game("steady", None, pause=True)
    game.set_owner(9, 1)
    game.player(1).position, game.player(2).position = 6, 8
    game.loaded_dice = [(2, 2), (3, 3), *[(1, 2)] * 5]
    put_card_on_top(game, "Shift to Jupiter Space Dock")
    robot.play(game)
    robot.click(view)
    director, seen = robot.table.director, []
    director.speed = 15
    robot.press("Start turn")

    def note_beat():
        if director.beat and director.beat.draw and (not seen or seen[-1] is not director.beat):
            seen.append(director.beat)
        return robot.top == "NewPlayerWindow"

    robot.wait_for(note_beat)
    assert [beat.draw.func.__name__ for beat in seen][:4] == ["_draw_throw", "_draw_card", "_draw_flight", "_draw_shot"]
    assert game.player(2).cash == 1995 - 600


def test_an_idle_window_draws_nothing(robot):
    robot.play(staged_game(None, None))
    robot.click("Fuel")
    frames = []
    robot.window.on_draw = lambda: frames.append(robot.window.render_context.draw())
    robot.wait_for(lambda: not robot.window.canvas.needs_redraw)
    frames.clear()
    for _ in range(50):
        robot.frame()
    robot.stop_drawing()
    assert not frames


def test_the_log_scrolls(robot):
    from tools.conquest_screenshots import game_after

    robot.play(game_after(6))
    assert "Round 7: Ann's turn." in robot.screen_text()
    robot.key("pageup")
    assert "Round 7: Ann's turn." not in robot.screen_text()
    robot.click("pagedown")
    assert "Round 7: Ann's turn." in robot.screen_text()


def test_help_pages_fit_their_window(robot):
    robot.click("How to play")
    window = robot.table.windows[-1]
    for page in [name for name in robot.controls() if name.startswith("page ")]:
        robot.click(page)
        assert window.text_bottom <= robot.controls()["Close"].box.y, page


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1000, 900)], ids=str)
def test_every_window_fits_and_answers_clicks(robot, size):
    from tools.conquest_screenshots import tour

    robot.resize(*size)
    for name in tour(robot):
        pane = robot.table.windows[-1] if robot.table.windows else robot.shell.desk.panes[0]
        screen = pane.form.screen
        boxes = {control.name: control.box for control in pane.controls() if control.box.w}
        for control, box in boxes.items():
            assert box == box.kept_inside(screen), (name, control)
        for (first, a), (second, b) in combinations(boxes.items(), 2):
            assert not (a.contains(b.center) and b.contains(a.center)), (name, first, second)
        assert not [line for line in robot.text(pane) if line.endswith("…") and line not in boxes], name
    robot.resize(1280, 720)
