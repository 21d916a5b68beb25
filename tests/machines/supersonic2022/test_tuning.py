"""An owner's changes to the YAML."""

import shutil

import pytest

from liftoff.errors import UserError
from liftoff.paths import table_folder
from liftoff.testing import Table
from tools.rigs.supersonic2022.moves import fly_to, gain


def edited(tmp_path, mode, old, new):
    source = table_folder("supersonic2022")
    (tmp_path / "liftoff").symlink_to(source.parents[1] / "liftoff")
    folder = shutil.copytree(source, tmp_path / "machines" / "mine", ignore=shutil.ignore_patterns("*.ogg", "*.py*"))
    path = folder / "modes" / mode / "config" / f"{mode}.yaml"
    before, found, after = path.read_text().partition(old)
    assert found
    path.write_text(before + new + after)
    return Table(folder)


def test_su_16_switch_22_can_be_made_to_leave_the_skill_shot_running(tmp_path):
    with edited(tmp_path, "cabinet", "[s_top_rollover]", "[s_top_rollover, s_in_lanes]") as t:
        t.start()
        assert gain(t, "in_lanes", gap=2) == 300
        assert (t.player.phase, t.player.ball_save_seconds) == ("skill_shot", 0)
        assert gain(t, "number_1") == 5000


def test_plain_points_can_be_changed(tmp_path):
    with edited(tmp_path, "slings", "10 * multiplier", "250") as t:
        t.start()
        assert gain(t, "sling_left") == 250


def test_a_leg_can_be_added(tmp_path):
    leg = "taxiing: {shot: pop, window: 20s, in_window: 7000, after: 70}\n    takeoff:"
    with edited(tmp_path, "legs", "takeoff:", leg) as t:
        t.set(flight_difficulty=14)
        t.start()
        fly_to(t, "taxiing")
        assert gain(t, "pop_bottom", gap=15.5) == 7000
        assert t.player.phase == "takeoff"  # a made leg is not cancelled by a limit shorter than its window


@pytest.mark.parametrize(
    ("mode", "old", "new", "words"),
    [
        ("legs", "window: 5s", "window: soon", "takeoff: window"),
        ("legs", "shot: spinner", "shot: spiner", "spiner"),
        ("legs", "cruising:", "lobby:", "another phase"),
        ("landing", "50000", "5oooo", "per_flight"),
        ("excursion", "centre_rollover:", "center_rollover:", "center_rollover"),
        ("skill_shot", "ceiling: 10000", "ceiling: 1000", "ceiling"),
        ("wind", "first_fall:", "first_fal:", "first_fal"),
        ("spinner", "* multiplier", "* multiplyer", "multiplyer"),
        ("shaking", "tap: 8ms", "tap: 80ms", "tap"),
        ("shaking", "fastest: 100ms", "fastest: 10ms", "overheat"),
        ("shaking", "c_knocker", "c_saucer", "let go of the ball"),
    ],
)
def test_a_mistake_is_refused_and_names_its_file(tmp_path, mode, old, new, words):
    with pytest.raises(UserError, match=f"modes/{mode}/config/{mode}.yaml.*{words}"), edited(tmp_path, mode, old, new):
        pass
