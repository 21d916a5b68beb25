"""Welcome, the Game menu and what is kept on disk."""

import json
import os
from pathlib import Path

import pytest

from solar_conquest.engine.saves import autosave_file, dumps, load_game
from solar_conquest.engine.settings import preset_of
from tools.conquest_robot import staged_game

MENU = ["New", "Host", "Join", "Save", "Restore", "Saved games", "Players", "Settings", "Refresh", "Exit"]
BAR = ["Game", "Roll", "Go", "Fuel", "Laser", "Trade", "Map", "Nav", "Property", "Hint", "Undo"]
EVERY_WINDOW = True


def test_closing_welcome_opens_new_game_with_the_defaults(robot):
    assert "CONQUEST" in robot.text(robot.desk.welcome)
    assert not robot.enabled("Continue")
    robot.key("escape")
    assert robot.top == "new_game"
    robot.click("OK")
    game = robot.table.game
    assert [player.level for player in game.players] == [None, "strong", "strong", "strong"]
    assert (game.settings.laser, game.settings.pause, game.settings.nav_lines) == (True, False, True)
    assert game.settings.round_limit == 0
    assert preset_of(game.settings) == "standard"


def test_menus_are_in_order_and_an_ended_game_cannot_be_saved(robot):
    robot.play(staged_game(None, None))
    controls = robot.controls()
    assert sorted(BAR, key=lambda name: controls[name].x) == BAR
    robot.click("Game")
    controls = robot.controls()
    assert sorted(MENU, key=lambda name: -controls[name].y) == MENU
    robot.click("Exit", "End the game")
    robot.press("Game")
    assert [name for name in MENU if not robot.enabled(name)] == ["Save", "Players"]
    robot.click("Exit")
    assert robot.stops


def test_new_game_refuses_bad_entries_and_keeps_names_as_text(robot):
    names = ["[b]Zoë[/b]", "Юрий 星 {0}"]
    robot.click("New Game", "2 players", "Human 2", "Classic", "Laser")
    robot.type("Name 1", " ")
    robot.click("OK")
    assert "Player 1's name" in " ".join(robot.text())
    robot.type("Name 1", names[0])
    robot.type("Name 2", names[1])
    robot.type("Round limit", "10000")
    robot.click("OK")
    assert "9,999" in " ".join(robot.text())
    robot.type("Round limit", "1,200")
    robot.key("enter")
    game = robot.table.game
    assert [(player.name, player.level) for player in game.players] == [(names[0], None), (names[1], None)]
    assert (game.settings.round_limit, game.settings.pause, game.settings.laser) == (1200, False, False)
    assert set(names) <= set(robot.screen_text())


def test_cancelling_new_game_leaves_the_running_one(robot):
    game = robot.play(staged_game(None, None))
    before = dumps(game)
    robot.click("Game", "New", "6 players", "Laser", "Cancel")
    assert robot.table.game is game
    assert dumps(game) == before


def test_restore_reopens_a_pending_choice(robot):
    game = staged_game(None, None)
    game.actor.position, game.loaded_dice = 15, [(1, 2)]
    robot.play(game)
    robot.click("Roll", "Game", "Save")
    assert "Saved as CONQUEST.SAV." in robot.screen_text()
    saved = dumps(game)
    robot.click("Stay on Sinope", "BUY", "Game", "Restore")
    assert dumps(robot.table.game) == saved
    assert robot.enabled("Stay on Sinope")


@pytest.mark.parametrize("content", [None, '{"format": "solar-conq', '{"level": 3}', " " * 5_000_001], ids=range(4))
def test_a_bad_save_is_refused_by_name_and_changes_nothing(robot, content):
    game = robot.play(staged_game(None, None))
    if content:
        Path("CONQUEST.SAV").write_text(content)
    robot.click("Game", "Restore")
    assert "Nothing was restored" in robot.text()
    assert "CONQUEST.SAV" in "".join(robot.text())
    assert robot.table.game is game


def test_a_save_that_cannot_be_written_says_so(robot):
    robot.play(staged_game(None, None))
    Path("CONQUEST.SAV").mkdir()
    robot.key("ctrl+s")
    assert "The game was not saved" in robot.text()


def test_players_window_applies_all_edits_or_none(robot):
    game = robot.play(staged_game(None, None))
    robot.click("Game", "Players")
    robot.type("Cash 1", "$1,200")
    robot.type("Position 2", "50")
    robot.type("Fuel 2", "26")
    assert "50 Mars" in robot.text()
    robot.click("OK")
    assert "Player 2's fuel" in " ".join(robot.text())
    assert game.player(1).cash == 1995
    robot.type("Fuel 2", "7")
    robot.click("OK")
    assert (game.player(1).cash, game.player(2).position, game.player(2).fuel) == (1200, 50, 7)
    robot.click("Game", "Players", "In 2", "Cancel")
    assert not game.player(2).out


def test_nothing_can_be_bought_behind_the_players_window(robot):
    game = staged_game(None, None)
    game.actor.position = 8
    robot.play(game)
    robot.click("Game", "Players", "Property")
    assert not robot.enabled("BUY")
    robot.click("Close", "Cancel", "Property")
    assert robot.enabled("BUY")


def test_a_computer_takes_over_in_mid_turn(robot):
    game = staged_game(None, None)
    game.actor.position, game.loaded_dice = 15, [(1, 2)]
    robot.play(game)
    robot.click("Roll", "Game", "Players")
    assert not robot.enabled("Position 1")
    assert not robot.enabled("In 1")
    robot.click("Steady 1", "OK")
    assert game.current.number == 2
    assert robot.enabled("Roll")


def test_settings_take_effect_at_once(robot):
    game = staged_game(None, None)
    game.player(1).position = game.player(2).position = 6
    robot.play(game)

    def routes_drawn():
        return any(type(instruction).__name__ == "Mesh" for instruction in robot.desk.board.positions.canvas.children)

    assert robot.enabled("Laser")
    assert routes_drawn()
    robot.click("Game", "Settings", "Laser", "Nav Lines")
    robot.key("escape")
    assert not robot.enabled("Laser")
    assert not routes_drawn()


def test_refresh_reopens_the_choice_and_changes_nothing(robot):
    game = staged_game(None, None)
    game.actor.position, game.loaded_dice = 15, [(1, 2)]
    robot.play(game)
    robot.click("Roll")
    before = dumps(game)
    robot.click("Game", "Refresh")
    assert robot.enabled("Stay on Sinope")
    assert dumps(game) == before


def test_exit_can_show_the_results_and_offers_continue_next_time(robot):
    game = staged_game(None, None)
    game.loaded_dice = [(1, 2)]
    robot.play(game)
    robot.click("Roll", "BUY")
    game.player(1).cash += 1
    robot.click("Go")
    unfinished = dumps(game)
    robot.click("Game", "Exit", "Cancel")
    assert game.stage == "play"
    robot.click("Game", "Exit", "End the game")
    assert "Results: Ann wins!" in robot.text()
    assert not robot.stops
    robot.click("Close")
    assert robot.stops
    robot.restart()
    robot.click("Continue")
    assert dumps(robot.table.game) == unfinished


def test_a_new_game_keeps_the_last_autosave_aside(robot):
    first = robot.play(staged_game(None, None, None))
    robot.click("Game", "New", "1 players", "OK")
    robot.table.shut_down()
    assert dumps(load_game(autosave_file().with_name("previous.sav"))) == dumps(first)
    assert len(load_game(autosave_file()).players) == 1


def test_restoring_twice_still_keeps_the_game_that_was_replaced(robot):
    game = robot.play(staged_game(None, None))
    robot.click("Game", "Save", "Roll")
    robot.click("Game", "Restore", "Game", "Restore")
    robot.table.shut_down()
    assert dumps(game) in [path.read_text() for path in autosave_file().parent.glob("previous*.sav")]


def test_the_game_that_exit_ended_cannot_replace_a_save(robot):
    robot.play(staged_game(None, None))
    robot.click("Game", "Save", "Game", "Exit", "End the game")
    robot.key("ctrl+s")
    assert load_game().stage == "play"


def test_a_folder_that_cannot_be_entered_does_not_stop_the_program(robot, monkeypatch):
    stat = os.stat

    def refuse_saves(path, **options):
        if str(path).lower().endswith(".sav"):
            raise PermissionError(13, "Permission denied")
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", refuse_saves)
    robot.restart()
    robot.click("New Game", "1 players", "OK")
    assert robot.enabled("Roll")


def test_welcome_names_a_damaged_autosave(robot):
    autosave_file().parent.mkdir(parents=True)
    autosave_file().write_text("{")
    robot.restart()
    assert not robot.enabled("Continue")
    assert "autosave.sav" in "".join(robot.screen_text())


def test_a_failing_autosave_is_announced_and_play_goes_on(robot):
    autosave_file().parent.parent.mkdir()
    autosave_file().parent.write_text("a file where the folder should be")
    robot.click("New Game", "1 players", "OK")
    robot.wait_for(lambda: "Autosave failed" in robot.table.banner)
    assert robot.enabled("Roll")
    robot.window.dispatch("on_request_close")
    robot.settle()
    assert not robot.stops
    assert "will be lost" in " ".join(robot.text())


def test_the_sound_switch_is_remembered(robot):
    from solar_conquest.ui.preferences import Preferences

    robot.play(staged_game(None))
    robot.click("Sound")
    stored = autosave_file().with_name("preferences.json")
    assert json.loads(stored.read_text()).items() >= {"version": 1, "muted": True}.items()
    assert Preferences.load().muted
    robot.click("Sound")
    assert not Preferences.load().muted


def test_ctrl_s_saves_on_a_russian_keyboard(robot):
    robot.play(staged_game(None, None))
    robot.window.dispatch("on_key_down", ord("ы"), 22, "ы", ["ctrl"])
    robot.window.dispatch("on_key_up", ord("ы"), 22)
    assert Path("CONQUEST.SAV").exists()
