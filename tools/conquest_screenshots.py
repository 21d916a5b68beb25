"""Photograph Solar Conquest's windows: python -m tools.conquest_screenshots

By default it makes the manual's pictures and the window's icon. With --all FOLDER it photographs every window.
"""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from solar_conquest.engine import PRESETS, Game
from solar_conquest.players import Computers
from tools.conquest_robot import Robot, put_card_on_top, staged_game, virtual_screen

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
IN_THE_MANUAL = {
    "welcome",
    "new-game",
    "map",
    "nav",
    "card",
    "calculator",
    "sale",
    "results",
    "trade",
    "landed",
    "lobby",
}
IO, CALLISTO, METIS, GANYMEDE = 8, 12, 16, 17


def game_after(rounds: int, players: int = 4) -> Game:
    """A game that computers have played for a while with nobody going out. Player 1 is then a human, about to roll."""
    computers = Computers(1)
    for seed in range(1000):
        game = staged_game(*["steady"] * players, seed=seed)
        while game.round <= rounds and len(game.players_in()) == players:
            game.apply(computers.decide(game))
        if len(game.players_in()) == players:
            game.player(1).level = None
            return game
    raise LookupError(f"No game lasted {rounds} rounds.")


def situation(position: int, dice: tuple[int, int] = (1, 2), players: int = 4) -> Game:
    game = game_after(16, players)
    game.actor.position, game.actor.fuel, game.actor.cash, game.loaded_dice = position, 14, 1850, [dice]
    return game


def tour(robot: Robot) -> Iterator[str]:
    """Open each window in turn, yielding its name while it is on screen."""
    yield "welcome"
    robot.click("How to play")
    yield "help"
    robot.click("Close", "New Game")
    yield "new-game"
    robot.click("Cancel", "Host", "Guest 3")
    robot.type("Listen on", "0")
    yield "host"
    robot.key("enter")
    robot.wait_for(lambda: robot.table.remote.known.chairs)
    robot.frame()
    yield "lobby"
    robot.click("Leave", "Join")
    yield "join"
    robot.click("Cancel", "Guided game", "Roll")
    yield "guide"
    robot.click("Game")
    yield "menu"
    robot.click("Settings")
    yield "settings"
    robot.click("Close", "Game", "Save", "Game", "Saved games")
    robot.type("Name", "Friday")
    robot.click("Save", "Game", "Saved games")
    yield "saves"
    robot.click("Close", "Game", "Exit")
    yield "exit"
    robot.table.announce("")
    robot.play(staged_game(None, "strong", "strong", "strong", "strong", "strong", pause=True))
    yield "new-player"
    yield from _standard_tour(robot)
    robot.table.preferences.every_window = True
    yield from _board_tour(robot)
    yield from _property_tour(robot)
    yield from _trouble_tour(robot)
    game = game_after(16)
    game.player(1).level, game.settings.round_limit = "steady", 60
    Computers(1).play_out(game)
    robot.play(game)
    yield "results"


def _standard_tour(robot: Robot) -> Iterator[str]:
    game = situation(CALLISTO, (1, 3))
    game.settings = replace(PRESETS["standard"], pause=False)
    game.set_owner(METIS, 0)
    robot.play(game)
    yield "map"
    robot.click("Trade", "Orion")
    for side in (robot.desk.dialog.ids.mine, robot.desk.dialog.ids.theirs):
        robot.click(side.ids.properties.children[0].name)
    yield "trade"
    game.player(3).level = None
    robot.click("Make offer")
    yield "offer"
    robot.click("Refuse", "Roll", "Hint")
    yield "landed"


def _board_tour(robot: Robot) -> Iterator[str]:
    robot.play(situation(CALLISTO))
    robot.click("Nav")
    yield "nav"
    robot.play(situation(54))
    yield "nav-venus"
    robot.click("Map", "Game", "Players")
    yield "players"
    robot.play(situation(9))
    robot.click("Fuel")
    yield "fuel"
    robot.play(situation(10))
    robot.click("Roll")
    yield "station"
    robot.click("Trade pods…")
    yield "pods"
    robot.play(situation(15))
    robot.click("Roll")
    yield "sinope"


def _property_tour(robot: Robot) -> Iterator[str]:
    game = situation(9)
    game.set_owner(CALLISTO, 0)
    game.set_owner(IO, 1)
    game.pod_supply += game.has_pod[CALLISTO]
    game.has_pod[CALLISTO] = False
    game.player(3).level = None
    robot.play(game)
    robot.click("Roll")
    yield "card"
    robot.click("VIEW")
    yield "view"
    robot.click("OK", "BUY", "Property", "Io")
    yield "calculator"
    robot.click("SELL", "buyer 3")
    yield "sale"
    for title, name in (("Win a Dispute from the Bank", "dispute-bank"), ("Win a Dispute from a p", "dispute-player")):
        game = situation(IO, (2, 2)) if name == "dispute-player" else staged_game(None, "steady")
        game.loaded_dice = [(2, 2)]
        game.deck = list(range(32))
        put_card_on_top(game, title)
        robot.play(game)
        robot.click("Roll")
        yield "shift-card"
        robot.click("OK", f"position {game.choices()[3]}")
        yield name


def _trouble_tour(robot: Robot) -> Iterator[str]:
    game = situation(METIS, (3, 3), players=6)
    game.player(2).position, game.player(3).position, game.actor.fuel = METIS, 14, 9
    robot.play(game)
    robot.click("Laser", "target 2")
    yield "laser"
    robot.click("Fire")
    yield "laser-result"
    game = situation(50, (1, 3), players=6)
    game.set_owner(54, 2)
    game.actor.cash = 200
    robot.play(game)
    robot.click("Roll")
    yield "debt"
    game = situation(GANYMEDE)
    game.actor.fuel = 1
    robot.play(game)
    robot.click("Roll")
    yield "stranding"


def main(
    everything: Annotated[Path | None, typer.Option("--all", help="Put a picture of every window here.")] = None,
    width: int = 1280,
    height: int = 720,
) -> None:
    with tempfile.TemporaryDirectory() as data, virtual_screen(), contextlib.chdir(data):
        os.environ["LIFTOFF_DATA"] = data
        robot = Robot()
        try:
            robot.resize(width, height)
            if not everything:
                from liftoff.graphics import theme  # Kivy must first be imported by the robot

                theme.sphere(theme.PLANETS["saturn"], 128).save(str(ROOT / "solar_conquest/ui/icon.png"))
            for name in tour(robot):
                if everything or name in IN_THE_MANUAL:
                    robot.screenshot().save((everything or IMAGES) / f"conquest-{name}.jpg", quality=88, subsampling=0)
        finally:
            robot.shell.shut_down()


if __name__ == "__main__":
    typer.run(main)
