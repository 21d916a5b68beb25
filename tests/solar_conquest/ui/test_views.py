"""The Map, Nav, and every window at several sizes."""

from itertools import combinations

import pytest

from solar_conquest.engine.board import POSITIONS
from solar_conquest.engine.routes import STOPS
from tools.conquest_robot import put_card_on_top, staged_game


def test_each_player_keeps_a_colour_and_an_initial_unless_sc104_is_asked_for(robot):
    from solar_conquest.ui import markers

    game = staged_game(None, None)
    game.set_owner(8, 1)
    game.set_owner(9, 2)
    codes = {8: "GREEN", 9: "BLUE", 12: "BROWN", 3: "YELLOW", 18: "WHITE", 0: "GRAY", 1: "GRAY", 5: "GRAY", 6: "GRAY"}
    assert {n: markers.code_color(game, n, True) for n in codes} == {n: getattr(markers, c) for n, c in codes.items()}
    own = [markers.code_color(game, n, False) for n in (8, 9, 12)]
    game.actor = game.player(2)
    assert (markers.code_color(game, 8, True), markers.code_color(game, 9, True)) == (markers.BLUE, markers.GREEN)
    assert [markers.code_color(game, n, False) for n in (8, 9, 12)] == own and len(set(own)) == 3
    robot.play(game)
    assert {"A", "V"} <= set(robot.desk.board.positions.words)
    robot.click("Game", "Settings", "Turn colours", "Close")
    assert {"1", "2"} <= set(robot.desk.board.positions.words)


def test_nav_shows_the_next_eleven_and_the_orbit_branch(robot):
    game = staged_game(None)
    game.actor.position = 37
    robot.play(game)
    robot.click("Nav")
    assert list(robot.desk.board.places.points) == [37, *range(40, 51), 30]
    assert {"Ariel", "Pluto", "Mars", "Miranda"} <= set(robot.text(robot.desk.board))
    robot.click("Map")
    assert len(robot.desk.board.places.points) == 91


def test_nav_can_be_drawn_from_everywhere_with_no_name_cut_short(robot):
    game = robot.play(staged_game(None))
    robot.click("Nav")
    for position in STOPS:
        game.actor.position = position
        robot.table.refresh()
        robot.frame()
        text = robot.text(robot.desk.board)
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
    robot.press("Start turn")

    def note_beat():
        if director.beat and (not seen or seen[-1] is not director.beat):
            seen.append(director.beat)
        director.progress += 0.3
        return robot.top == "new_player"

    robot.wait_for(note_beat)
    assert [beat.event.kind for beat in seen][:4] == ["rolled", "card", "shifted", "hit"]
    assert game.player(2).cash == 1995 - 600


def test_an_idle_window_draws_nothing(robot):
    robot.play(staged_game(None, None))
    robot.click("Fuel")
    frames = []
    robot.window.on_draw = lambda: frames.append(robot.window.render_context.draw())
    robot.wait_for(lambda: not robot.desk.build_another_window())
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
    window = robot.desk.dialog
    for page in [name for name in robot.controls() if name.endswith(" page")]:
        robot.click(page)
        assert window.ids.meanings.y >= robot.controls()["Close"].top, page


def test_every_window_fits_and_answers_clicks(robot):
    from tools.conquest_screenshots import tour

    size = 1000, 900  # neither the scale nor the shape that the windows were laid out for
    robot.resize(*size)
    for name in tour(robot):
        controls = {name: one for name, one in robot.controls().items() if one.width > 1}
        for control, one in controls.items():
            assert 0 <= one.x <= one.right <= size[0] and 0 <= one.y <= one.top <= size[1], (name, control)
        for (first, a), (second, b) in combinations(controls.items(), 2):
            assert not (a.collide_point(*b.center) and b.collide_point(*a.center)), (name, first, second)
        labels = [one for one in (robot.desk.dialog or robot.desk).walk(restrict=True) if hasattr(one, "is_shortened")]
        assert [one.text for one in labels if one.is_shortened and one.text.strip()] == [], name
        assert [one.text for one in labels if one.texture_size[1] > one.height + 4 and not one.shorten] == [], name
    robot.resize(1280, 720)
