"""Whole games through the real window, with the X pointer and every animation: their rounds, clicks and minutes.

The player takes the amber button at once, so a person's time to think is not counted.
"""

import os
import tempfile
import time

from benchmarks.report import report
from tools.conquest_robot import Robot, play_plainly, virtual_screen


def play(robot: Robot, name: str) -> dict[str, object]:
    table, game, began, robot.clicks = robot.table, robot.table.game, time.monotonic(), 0

    def watch() -> None:
        while not (table.can_act or table.top) or table.director.beat:
            robot.frame()
        robot.frame()

    play_plainly(robot, watch)
    turns = sum(event[:2] == ("turn", 1) for event in game.log)
    figures = {
        "rounds": game.round,
        "own turns": turns,
        "clicks": robot.clicks,
        "minutes": (time.monotonic() - began) / 60,
    }
    return {f"{name}: {what}": value for what, value in figures.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        os.environ["LIFTOFF_DATA"] = folder
        robot = Robot()
        from kivy.clock import Clock  # Kivy must first be imported by the robot

        Clock._max_fps, robot.x_pointer = 30, True
        try:
            robot.press("Guided game")
            figures = play(robot, "guided")
            robot.click("New Game")
            robot.press("OK")
            report(figures | play(robot, "Standard"))
        finally:
            robot.shell.shut_down()


if __name__ == "__main__":
    main()
