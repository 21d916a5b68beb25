"""Whole games through the window."""

import os
import random
import subprocess
import sys
import time

import pytest

from liftoff.errors import UserError
from solar_conquest.engine.saves import autosave_file, dumps, load_game, loads
from solar_conquest.ui import app
from tools.conquest_robot import play_plainly, staged_game


def test_a_standard_game_is_played_to_its_end_with_the_x_pointer_in_few_clicks(robot, monkeypatch):
    monkeypatch.setattr(robot, "x_pointer", True)
    robot.table.preferences.speed = "instant"
    robot.click("New Game", "2 players", "Steady 2", "OK")
    game, robot.clicks = robot.table.game, 0
    play_plainly(robot)
    assert f"Results: {game.winners()[0].name} wins!" in robot.text()
    assert game.round > 8 and robot.clicks <= 3 * game.round
    robot.table.shut_down()
    assert not autosave_file().exists()


@pytest.mark.parametrize("seed", range(int(os.environ.get("CONQUEST_MONKEYS", 1))))
def test_random_clicks_never_break_or_stall_the_game(robot, seed):
    chance, table = random.Random(seed), robot.table
    table.preferences.every_window = seed % 2 == 0
    robot.play(staged_game(None, "strong", None, "random-legal", seed=seed, pause=seed % 4 == 0, trading=True, dealt=3))
    for _ in range(200):
        names = [name for name in robot.controls() if robot.enabled(name) and name not in ("Host", "Join")]
        places = list(robot.desk.board.places.points)
        eager = [name for name, one in robot.controls().items() if getattr(one, "look", "") == "primary" and one.job]
        robot.press(
            chance.choice(chance.choice([names, eager or names, [*names, f"position {chance.choice(places)}"]]))
        )
        if chance.random() < 0.7:
            robot.settle()
            assert table.can_act or table.windows or not table.running
    assert dumps(loads(dumps(table.game))) == dumps(table.game)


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
            press_until(lambda: program.poll() is not None, "ctrl+q", "y")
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
