"""Whole games through the window."""

import os
import random
import subprocess
import sys
import time

import pytest

from liftoff.errors import UserError
from solar_conquest.engine.board import POSITIONS
from solar_conquest.engine.saves import autosave_file, dumps, load_game, loads
from solar_conquest.ui import app
from tools.conquest_robot import staged_game


def sensible_click(robot):
    """What a plain player would press now."""
    game = robot.table.game
    if robot.top == "DisputeWindow" and not robot.table.picked:
        return f"position {game.choices()[0]}"
    if robot.top == "Calculator" and not robot.enabled("SELL"):
        return POSITIONS[game.properties(game.actor.number)[0]].name
    if robot.top == "SaleWindow" and robot.enabled("buyer 0") and not robot.enabled("Sell"):
        return "buyer 0"
    if not robot.top and game.stage == "play" and game.most_fuel() > 8 and not game.fuelled:
        return "Fuel"
    wishes = "Start turn,Declare Bankruptcy,Take fuel,Sell,SELL,BUY,No offer,Take,Give up,Stay on Sinope,Roll anyway,OK"
    if robot.top == "PropertyCard":
        wishes = "BUY,Close"
    return next(
        name for name in (*wishes.split(","), "Sell pods…", "Sell property…", "Roll", "Go") if robot.enabled(name)
    )


def test_a_game_is_played_to_the_last_ship_with_the_x_pointer(robot, monkeypatch):
    from solar_conquest.ui.windows import new_game

    monkeypatch.setattr(new_game, "Game", lambda seats, settings, real=new_game.Game: real(seats, settings, 3))
    monkeypatch.setattr(robot, "x_pointer", True)
    robot.click("New Game", "2 players", "Steady 2", "OK")
    game = robot.table.game
    while robot.top != "Results":
        robot.click(sensible_click(robot))
    (winner,) = game.players_in()
    assert f"Results: {winner.name} wins!" in robot.text()
    assert game.round > 5
    robot.table.shut_down()
    assert not autosave_file().exists()


@pytest.mark.parametrize("seed", range(int(os.environ.get("CONQUEST_MONKEYS", 3))))
def test_random_clicks_never_break_or_stall_the_game(robot, seed):
    chance = random.Random(seed)
    robot.play(staged_game(None, "steady", None, "random-legal", seed=seed, pause=seed % 2 == 0))
    for _ in range(250):
        names = [name for name, each in robot.controls().items() if (each.press or each.field) and each.box.w]
        eager = [name for name in names if name in ("Roll", "Go", "OK", "Start turn", "BUY", "SELL", "Sell", "Close")]
        plain = [name for name in names if not name.startswith("position")]
        robot.press(chance.choice(chance.choice([names, plain, plain, eager or names, eager or names])))
        if chance.random() < 0.7:
            robot.settle()
            table = robot.table
            assert table.can_act or table.windows or table.menu or not table.running
    game = robot.table.game
    assert dumps(loads(dumps(game))) == dumps(game)


def test_the_real_program_continues_after_being_killed(xvfb, tmp_path):
    environment = os.environ | {"DISPLAY": xvfb}

    def press_until(condition, *keys):
        deadline = time.monotonic() + 100
        while not condition():
            assert program.poll() is None or condition()
            assert time.monotonic() < deadline
            subprocess.run(["xdotool", "mousemove", "960", "540", "key", *keys], env=environment, check=True)
            time.sleep(0.5)

    def start():
        return subprocess.Popen([sys.executable, "-m", "solar_conquest"], env=environment, cwd=tmp_path, stderr=log)

    with (tmp_path / "errors").open("w") as log:
        program = start()
        try:
            press_until(autosave_file().exists, "Return")
            program.kill()
            program.wait()
            deck = load_game(autosave_file()).deck
            program = start()
            press_until((tmp_path / "CONQUEST.SAV").exists, "c", "ctrl+s")
            assert load_game(tmp_path / "CONQUEST.SAV").deck == deck
            press_until(lambda: program.poll() is not None, "ctrl+q", "y", "Return")
            assert program.returncode == 0
        finally:
            program.kill()
    assert "Traceback" not in (tmp_path / "errors").read_text()


def test_without_a_screen_it_says_so(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with pytest.raises(UserError, match="DISPLAY"):
        app.run()


def test_a_screen_that_does_not_answer_is_named(xvfb):
    absent = f"{xvfb}.7"  # the test's own server has no such screen
    environment = os.environ | {"DISPLAY": absent, "WAYLAND_DISPLAY": ""}
    command = [sys.executable, "-m", "solar_conquest"]
    program = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30)
    assert program.returncode == 1
    assert absent in program.stderr
    assert "Traceback" not in program.stderr
