from pathlib import Path

from liftoff.headless import Headless
from liftoff.simulation.game import play_game

FOLDER = Path(__file__).parents[1]


def test_the_autoplayer_finishes_a_game() -> None:
    with Headless(FOLDER, platform="desktop") as table:
        game = play_game(table, seed=1)
    assert game.score > 0
    assert not game.stuck
