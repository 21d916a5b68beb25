"""How soon Solar Conquest answers a click: python -m benchmarks.conquest_ui [--json] [--1080] [--display] [--cpu]

A time runs from handing Kivy the click to the answering frame being on screen. Without --display the window opens under
Xvfb, where the processor also does a GPU's work, so the part spent before drawing is given separately. On a busy
machine, --cpu counts the processor time of all threads instead of the time that passes.
"""

import contextlib
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict

from benchmarks.report import percentile, report
from solar_conquest.engine import Game
from solar_conquest.engine.saves import dumps, loads
from solar_conquest.players import Computers
from tools.conquest_robot import Robot, put_card_on_top, staged_game, virtual_screen

REPEATS = 3
clock = time.process_time if "--cpu" in sys.argv else time.perf_counter
JUPITER_DOCK, STATION, METIS, IO, CALLISTO = 9, 13, 16, 8, 12
# From where the ship stands and with which dice: the clicks, each with the name under which it is reported.
ERRANDS = [
    (JUPITER_DOCK, (1, 2), {"Nav": "Nav", "Map": "Map", "Help": "Help", "Close": "close a window"}),
    (JUPITER_DOCK, (1, 2), {"Property": "calculator", "Io": "select a row", "SELL": "sale", "Cancel": ""}),
    (JUPITER_DOCK, (1, 2), {"position 12": "Property Card", "VIEW": "View"}),
    (JUPITER_DOCK, (1, 2), {"Fuel": "fuelling", "Max": "", "Take fuel": "take fuel"}),
    (JUPITER_DOCK, (1, 2), {"Roll": "Roll", "Hint": "Hint", "key 1": "", "Undo": "Undo", "End turn": "End turn"}),
    (STATION, (1, 2), {"Fuel": "pods"}),
    (METIS, (1, 2), {"Laser": "laser", "target 2": "", "Fire": "Fire"}),
    (METIS, (2, 2), {"Roll": "", "position 8": "pick in a dispute"}),
    (METIS, (1, 2), {"Game": "Game menu", "Players": "Players", "OK": "apply edits"}),
    (METIS, (1, 2), {"Game": "", "New": "New Game"}),
    (METIS, (1, 2), {"Game": "", "Save": "Save"}),
    (METIS, (1, 2), {"Game": "", "Restore": "Restore"}),
    (METIS, (1, 2), {"Game": "", "Refresh": "Refresh"}),
    (METIS, (1, 2), {"Game": "", "Saved games": "Saved games"}),
    (METIS, (1, 2), {"Game": "", "Settings": "Settings", "Close": ""}),
    (METIS, (1, 2), {"Trade": "Trade", "Io": "pick for a trade", "Make offer": "make an offer"}),
    (METIS, (1, 2), {"key ctrl+q": "", "End the game": "Results"}),
]


def long_game(rounds: int, players: int) -> Game:
    """Computers play on, kept in cash and fuel so that all of them last."""
    game, computers = staged_game(*["steady"] * players, laser=False), Computers(1)
    while game.round <= rounds:
        game.actor.fuel, game.actor.cash = 25, max(game.actor.cash, 8000)
        game.apply(computers.decide(game))
    game.settings.laser = game.settings.trading = True
    for player in game.players:
        player.level = "strong" if player.number > 1 else None
    return game


class Stopwatch:
    def __init__(self, robot: Robot) -> None:
        self.robot, self.drawing_began = robot, 0.0
        robot.window.bind(on_draw=self._note_drawing)

    def _note_drawing(self, *_: object) -> None:
        self.drawing_began = clock()

    def click(self, control: str) -> tuple[float, float]:
        """Milliseconds until drawing began, and until the frame was shown."""
        started = clock()
        if control.startswith("key "):
            self.robot.key(control.removeprefix("key "))
        else:
            self.robot.press(control)
        times = (self.drawing_began - started) * 1000, (clock() - started) * 1000
        self.robot.settle()
        return times


def time_clicks(watch: Stopwatch, source: Game) -> dict[str, list[tuple[float, float]]]:
    times, saved = defaultdict(list), dumps(source)
    for position, dice, clicks in ERRANDS * REPEATS:
        game = loads(saved)
        game.log, game.deck, game.loaded_dice = source.log.copy(), list(range(32)), [dice]
        game.actor.position, game.actor.fuel, game.player(2).position = position, 14, position
        game.set_owner(IO, 1)
        game.set_owner(CALLISTO, 0)
        put_card_on_top(game, "Lost a Dispute")
        watch.robot.play(game)
        for control, name in clicks.items():
            taken = watch.click(control)
            if name:
                times[name].append(taken)
    return times


def idle_share(robot: Robot) -> float:
    """The share of a core used by a window that is waiting for a person."""
    from kivy.clock import Clock

    robot.play(staged_game(None, "strong"))
    Clock._max_fps = robot.frame_limit
    started, used = time.perf_counter(), time.process_time()
    while time.perf_counter() < started + 3:
        robot.frame()
    Clock._max_fps = 0
    return (time.process_time() - used) / (time.perf_counter() - started)


def frames_while_computers_play(robot: Robot) -> list[float]:
    robot.table.preferences.speed = "instant"
    robot.table.start(staged_game(*["strong"] * 6))
    frames, deadline = [], time.perf_counter() + 4
    while robot.table.running and time.perf_counter() < deadline:
        started = clock()
        robot.frame()
        frames.append((clock() - started) * 1000)
        time.sleep(0.016)
    return frames


def measure(robot: Robot) -> dict[str, object]:
    figures: dict[str, object] = {"window": "{}x{}".format(*robot.window.size)}
    watch = Stopwatch(robot)
    for label, game in (("round 3, 2 players", long_game(2, 2)), ("round 1,001, 6 players", long_game(1000, 6))):
        times = time_clicks(watch, game)
        for name, samples in times.items():
            figures[f"{label}: {name}, median ms"] = statistics.median(total for _, total in samples)
        before_drawing, totals = zip(*(sample for samples in times.values() for sample in samples), strict=True)
        figures[f"{label}: every click, median ms"] = statistics.median(totals)
        figures[f"{label}: every click, 95th percentile ms"] = percentile(totals, 0.95)
        figures[f"{label}: every click, slowest ms"] = max(totals)
        figures[f"{label}: before drawing, median ms"] = statistics.median(before_drawing)
        figures[f"{label}: before drawing, slowest ms"] = max(before_drawing)
    figures["idle, % of a core"] = 100 * idle_share(robot)
    figures["six strong computers playing: longest frame, ms"] = max(frames_while_computers_play(robot))
    return figures


def main() -> None:
    screen = contextlib.nullcontext() if "--display" in sys.argv else virtual_screen()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), screen:
        os.environ["LIFTOFF_DATA"] = folder
        started = clock()
        robot = Robot()
        try:
            robot.frame()
            opening = {"opening the window, s": clock() - started}
            robot.wait_for(lambda: not robot.shell.building.is_triggered)
            robot.resize(*((1920, 1080) if "--1080" in sys.argv else (1280, 720)))
            report(opening | measure(robot))
        finally:
            robot.shell.shut_down()


if __name__ == "__main__":
    main()
