"""Runs each recipe of docs/cookbook.md, from the page itself."""

import contextlib
import re
from pathlib import Path

import pytest

from liftoff.cli import new
from liftoff.simulation.run import Plan, Simulator
from liftoff.simulation.summary import summarise
from liftoff.testing import Table
from tools.rigs.backbox.watcher import Watcher
from tools.rigs.solarsystem23 import moves as galaxy
from tools.rigs.supersonic2022 import moves as supersonic

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text()
STEP = re.compile(
    r"^(Create|At the end of|In) `(\S+)`(?:, (after|in place of) the line with `(.+)`)?:\n\n```yaml\n((?s:.*?))```",
    re.M,
)


@pytest.fixture
def cook(tmp_path):
    def cook(title):
        recipe, folder = PAGE.partition(f"## {title}\n")[2].partition("\n## ")[0], tmp_path / "my copy"
        new.command(folder, re.search(r"a copy of `(\w+)`", recipe)[1])
        steps = STEP.findall(recipe)
        assert len(steps) == recipe.count("```yaml")
        assert sum(step[-1].count("\n") for step in steps) <= 25
        for verb, name, how, marker, text in steps:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            lines = [] if verb == "Create" else path.read_text().splitlines(keepends=True)
            (at,) = [index for index, line in enumerate(lines) if marker in line] if marker else [len(lines)]
            lines[at + (how == "after") : at + 1] = [text]
            path.write_text("".join(lines))
        return folder

    return cook


@contextlib.contextmanager
def playing(folder):
    with Table(folder, listeners=("backbox", "displays", "lamps", "sound")) as table:
        monitor = Watcher(table)
        table.start()
        yield table, monitor


def report(folder, games=1, skill="novice"):
    with contextlib.closing(Simulator(Plan(folder, games, skill=skill))) as simulator:
        return summarise(simulator, list(simulator.play_all(jobs=1)))


def test_a_ninth_planet(cook):
    folder = cook("A ninth planet")
    with playing(folder) as (t, monitor):
        t.hit("centre_rollover")
        galaxy.select(t, "pluto")
        t.hit(*galaxy.LETTER_SWITCHES[3:5])
        galaxy.shoot(t, "turnaround")
        t.wait(0.1)
        assert (t.player.fuel_goal, monitor["objective"]["heading"]) == (150, "Fuelling for Eris")
        assert t.flash_ms("eris") == 500
        assert monitor["lookups"]["planets"][-1][0] == "eris"
    assert "Bound for Eris" in report(folder)["reached"]


def test_a_three_hit_end_shot(cook):
    with playing(cook("A three-hit End Shot")) as (t, monitor):
        t.hit("centre_rollover")
        galaxy.fly_to_leg(t, 3, "venus")
        t.wait(0.1)
        assert monitor["objective"]["text"] == "Shoot the top pop 3 times to land"
        assert [galaxy.hit_end_shot(t) for _ in range(2)] == [100, 100]
        assert monitor["objective"]["text"] == "Shoot the top pop to land"
        assert galaxy.hit_end_shot(t) == 100 + 10_000


def test_a_fourth_leg_for_a_flight(cook):
    folder = cook("A fourth leg for a flight")
    with playing(folder) as (t, monitor):
        t.set(flight_difficulty=2)
        t.hit("sling_left")
        supersonic.fly_to(t, "holding")
        t.wait(0.1)
        assert monitor["objective"]["text"] == "Shoot the pops"
        assert supersonic.gain(t, "pop_left", gap=8) == 5000
        assert (t.player.legs_made, t.player.phase) == ("takeoff cruising holding", "approach")
    assert "Holding made" in report(folder)["reached"]


def test_a_fifth_side_quest(cook):
    folder = cook("A fifth side quest")
    with playing(folder) as (t, monitor):
        t.hit("centre_rollover")
        t.hit("sling_left", times=20, gap=0.2)
        galaxy.qualify(t, "cargo", "refueling", "passengers", "pirate")
        galaxy.shoot(t, "saucer")
        assert {"comet", "comet_goal"} <= set(monitor["modes"])
        assert (t.player.quests_running, t.player.quest_seconds, t.player.comet_progress) == (5, 69, 0)
        assert galaxy.gain(t, "pop_top") == 6 * (100 + 2000)
    assert "comet" in report(folder)["modes"]


def test_a_third_skill_shot(cook):
    folder = cook("A third skill shot")
    with playing(folder) as (t, monitor):
        t.wait(2)
        assert "Lane A pays 47,000" in [badge["text"] for badge in monitor["badges"]]
        assert t.flash_ms("lane_a1", 0.8) == 200
        assert galaxy.gain(t, "top_lane_a") == 47_000
        assert galaxy.gain(t, "top_lane_a") == 100
    assert report(folder, games=10)["points"]["skill_shot_lane"] > 0
