import importlib

import pytest

from liftoff.testing import Table
from tools.rigs.cabinet import TABLES
from tools.rigs.random_play import RandomPlay


@pytest.mark.parametrize("name", TABLES)
def test_random_switches_in_every_state(name):
    states = set()
    for seed in range(4):
        with Table(name, listeners=("lamps", "displays") if seed == 0 else ()) as table:
            play = RandomPlay(table, seed)
            if seed % 2:
                play.choose_settings()
            for _ in range(1500):
                play.step()
            play.finish()
            states |= play.states
    assert states == {"attract", "waiting", "play", "tilt", "bonus", "game_over", "self_test"}


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("seed", range(3))
def test_random_switches_from_the_busiest_state(name, seed):
    with Table(name) as table:
        table.start(2)
        importlib.import_module(f"tools.rigs.{name}.stacked").stack_modes(table)
        play = RandomPlay(table, seed)
        for _ in range(400):
            play.step()
        play.finish()
