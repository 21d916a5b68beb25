"""`liftoff new`, and the commands on a table that lives outside the checkout."""

import gc
import json
import os
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from liftoff.backbox.feed.guide import Guide
from liftoff.cli import new
from liftoff.errors import UserError
from liftoff.testing import Table

MPFS_WAY = """
from mpf.tests.MpfGameTestCase import MpfGameTestCase
from mpf.tests.MpfMachineTestCase import MpfMachineTestCase


class TestMachine(MpfMachineTestCase):
    def test_a_game_starts(self):
        self.hit_switch_and_run("s_outhole", 1)
        self.hit_and_release_switch("s_start")
        self.advance_time_and_run()
        self.assertModeRunning("scoring")


class TestGame(MpfGameTestCase, MpfMachineTestCase):
    def test_two_players_drain_and_stop(self):
        self.fill_troughs()
        self.start_two_player_game()
        self.hit_and_release_switch("s_sling_left")
        self.advance_time_and_run(30)
        self.drain_all_balls()
        self.advance_time_and_run(10)
        self.assertPlayerNumber(2)
        self.assertBallsInPlay(1)
        self.stop_game()
"""
EXTRA = "#config_version=6\nmode: {start_events: ball_started}\nvariable_player: {hit_playfield: {score: 1000}}"


def run(command, *words, cwd):
    words = [Path(sys.executable).with_name(command), *words]
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": ""})
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def folder(tmp_path):
    run("liftoff", "new", "deep/my table", cwd=tmp_path)
    return tmp_path / "deep" / "my table"


def test_mpf_test_and_unittest_run_ours_and_mpfs_own_test_cases(folder, tmp_path):
    (folder / "tests" / "test_mpfs_way.py").write_text(MPFS_WAY)
    assert "4 passed" in run("mpf", "test", folder, "-q", cwd=tmp_path)
    run("python", "-m", "unittest", cwd=folder)


def test_simulate_and_replay_take_the_folder_and_an_overlay_with_a_mode_beside_it(folder, tmp_path, data_folder):
    (tmp_path / "modes" / "extra" / "config").mkdir(parents=True)
    (tmp_path / "modes" / "extra" / "config" / "extra.yaml").write_text(EXTRA)
    (tmp_path / "mine.yaml").write_text("#config_version=6\nmodes: [extra]")
    words = "--games", "2", "--jobs", "1", "--json", "--config", "mine.yaml"
    summary = json.loads(run("liftoff", "simulate", "deep/my table", *words, cwd=tmp_path))
    assert (summary["stuck"], summary["escapes"], next(iter(summary["points"]))) == (0, 0, "extra")
    with Table(folder, stored=True, overlays=[tmp_path / "mine.yaml"]) as table:
        table.start()
        table.hit("pop_left")
    (log,) = data_folder.glob("my table/virtual/games/*.log")
    assert "Player 1: 1,100" in run("liftoff", "replay", log, "--table", folder, "--config", "mine.yaml", cwd=tmp_path)


def test_a_copy_runs_its_own_code_and_names_nothing_outside_itself(tmp_path):
    new.command(copy := tmp_path / "my copy", "supersonic2022")
    texts = [path.read_text() for kind in ("yaml", "py", "md") for path in copy.rglob(f"*.{kind}")]
    assert not [text for text in texts if "../../.." in text or "machines.supersonic2022" in text]
    code = copy / "modes" / "shaking" / "code" / "shaking.py"
    code.write_text(code.read_text() + "\n    origin = 'the copy'\n")
    origins = []
    for table in ("supersonic2022", copy, "supersonic2022"):
        with Table(table) as t:
            origins.append(getattr(t.machine.modes["shaking"], "origin", None))
    assert origins == [None, "the copy", None]


def test_the_real_machine_gets_the_modes_of_config_yaml_but_no_port_until_the_wiring_is_checked(folder):
    with Table(folder, config="rpu.yaml") as t:
        assert "hurry_up" in t.machine.modes
        assert t.machine.config["rpu"]["port"] == "check-the-wiring-first"


@pytest.mark.parametrize(
    ("name", "words"), [(".", "not empty"), ("SolarSystem23", "share its scores"), ("file/x", "Cannot")]
)
def test_new_overwrites_nothing(tmp_path, name, words):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(UserError, match=words):
        new.command(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_table_that_a_test_has_left_is_freed():
    with Table("solarsystem23") as table:
        cabinet = weakref.ref(table.cabinet)
    del table
    with Table("solarsystem23"):  # MPF remembers only the latest
        gc.collect()
    assert cabinet() is None


def test_the_first_objective_points_at_the_top_lanes_alone(tmp_path):
    new.command(tmp_path / "comet")
    with Table(tmp_path / "comet") as table:
        table.start()
        assert Guide(table.machine).wanted() == ["s_top_lane_1", "s_top_lane_2", "s_top_lane_3"]
