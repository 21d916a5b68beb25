"""Retuning the table in YAML."""

import shutil

import pytest

from liftoff.errors import UserError
from liftoff.paths import table_folder
from liftoff.testing import Table
from tools.rigs.solarsystem23.moves import (
    fly_to_leg,
    hit_end_shot,
)


@pytest.fixture
def retuned(tmp_path):
    """Makes a copy of the table with some text replaced in one mode's file."""

    def retune(mode, old, new):
        original, copy = table_folder("solarsystem23"), tmp_path / "machines" / "retuned"
        shutil.copytree(original, copy, ignore=shutil.ignore_patterns("*.ogg", "*.wav", "*.py*"))
        (tmp_path / "liftoff").symlink_to(original.parents[1] / "liftoff")
        file = copy / "modes" / mode / "config" / f"{mode}.yaml"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))
        return Table(copy)

    return retune


def test_a_planet_can_be_retuned(retuned):
    with retuned("planets", "fuel: 40,  legs: [3], ", "fuel: 2, legs: [1, 3],") as t:
        t.start()
        t.hit("centre_rollover")
        fly_to_leg(t, 1)
        t.hit("pop_top", times=4, gap=4)
        assert hit_end_shot(t) == 10_000
        assert t.score == 3000 + 2000 + 500 + 400 + 10_000


@pytest.mark.parametrize(
    ("mode", "old", "new", "cause"),
    [
        ("planets", "end_shot: top_pop", "end_shot: toppop", "venus: 'toppop'"),
        ("planets", "legs: [2, 3]", "legs: [2]", "ending with 3"),
        ("spinner", "points: 100 ", "points: 105 ", "multiple of 10"),
        ("flight", "leg_1: 15s", "leg_1: soon", "not a time"),
        ("drop_targets", "pulse: 67ms", "pulse: 670ms", "at most 67ms"),
        ("pops", "100 * multiplier", "1oo * multiplier", "1oo"),
        ("pops", "100 * multiplier", "100 * multiplyer", "multiplyer"),
    ],
)
def test_a_mistake_names_its_file(retuned, mode, old, new, cause):
    with pytest.raises(UserError, match=f"{mode}.yaml.*{cause}"), retuned(mode, old, new):
        pass
