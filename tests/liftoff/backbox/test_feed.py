import ast
import random
import re
import shutil
from pathlib import Path

import pytest

from liftoff.errors import UserError
from liftoff.paths import table_folder
from liftoff.testing import Table
from tools.rigs.backbox.watcher import Watcher
from tools.rigs.cabinet import TABLES

ROOT = Path(__file__).parents[3]
WATCHED = {"listeners": ("displays", "backbox")}


@pytest.mark.parametrize("name", TABLES)
def test_through_random_play_the_monitor_knows_the_truth_and_always_has_an_objective(name, caplog):
    dice = random.Random(7)
    with Table(name, **WATCHED) as table:
        watcher = Watcher(table)
        table.start(4)
        switches = [switch[2:] for switch in table.cabinet.switches.named("playfield")]
        for step in range(1, 200):
            table.hit(dice.choice(switches), gap=dice.choice((0.05, 0.3)))
            if step % 70 == 0 and not table.player.skill_shot:
                table.end_ball()
            table.machine.modes["backbox"]._look()
            plain = {key: value for key, value in table.player if isinstance(value, int | float | str)}
            assert {key: watcher[key] for key in plain} == plain
            assert [score // 10 for score in watcher["scores"]] == [
                player.score // 10 for player in table.machine.game.player_list
            ]
            assert [watcher[f"display_{index}"] for index in range(5)] == [table.display(n) for n in range(5)]
            assert watcher["objective"]["text"]
        assert table.player.number > 1
    assert "cannot be worked out" not in caplog.text


def test_a_burst_of_changes_is_one_message_and_a_still_game_sends_none():
    with Table("solarsystem23", listeners=("backbox",)) as table:
        table.set(ball_save=0)
        table.start()
        table.hit("sling_left")
        watcher = Watcher(table)
        watcher.messages.clear()
        table.wait(2)
        assert watcher.messages == []
        for switch in ("pop_top", "pop_left", "pop_right"):
            table.switch(switch, True)
        table.wait(0.1)
        assert watcher.messages == [{"news": {"score": 310, "scores": [310]}, "captions": []}]


def test_a_monitor_that_arrives_in_mid_game_gets_everything_but_old_captions():
    with Table("solarsystem23", **WATCHED) as table:
        table.start(2)
        table.hit("saucer")
        watcher = Watcher(table)
        assert (watcher["scores"], watcher["cabinet_state"]) == ([20_000, 0], "play")
        assert watcher["objective"]["text"] == "Shoot the Turnaround"
        assert not any(message["captions"] for message in watcher.messages)


def test_the_players_values_are_forgotten_when_the_game_is():
    with Table("supersonic2022", **WATCHED) as table:
        watcher = Watcher(table)
        table.start()
        table.hit("number_3")
        assert watcher["flight"] == 3
        table.hit("self_test", "slam", gap=0.3)
        assert (watcher["flight"], watcher["objective"], watcher["scores"]) == (None, None, [])


@pytest.mark.parametrize("name", TABLES)
def test_the_script_uses_only_documented_variables_and_facts(name):
    """A misspelt name would read as 0, and a misspelt fact would never be heard."""
    manuals = (ROOT / "docs/cabinet.md").read_text() + (table_folder(name) / "modes/README.md").read_text()
    known = {word for code in re.findall("`(.+?)`", manuals) for word in re.findall(r"\w+", code)} | {"settings"}
    with Table(name, listeners=("backbox",)) as table:
        feed = table.machine.modes["backbox"]
        trees = [ast.parse(expression) for expression in feed.guide.writer._templates]
        used = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
        for script in feed.guide.scripts.values():
            used |= {*script.captions, *(entry.timer for entry in script.objectives if entry.timer)}
    assert "ball_save_seconds" in used
    assert {name for name in used - known if not name.startswith("mode_")} <= {"device"}


@pytest.fixture
def edited(tmp_path):
    """A copy of SolarSystem23 with one change to its monitor's words."""

    def copy(old, new):
        folder = tmp_path / "machines" / "solarsystem23"
        shutil.copytree(table_folder("solarsystem23"), folder, ignore=shutil.ignore_patterns("*.ogg", "__pycache__"))
        script = folder / "modes/skill_shot/config/skill_shot.yaml"
        assert old in script.read_text()
        script.write_text(script.read_text().replace(old, new))
        return Table(folder, listeners=("backbox",))

    return copy


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("{skill_saucer:,}", "{skill_saucer:,", "do not pair up"),
        ("shots: saucer", "shots: sacuer", "Did you mean saucer"),
        ("when: awaiting_plunge", 'when: phase = "ready"', "is not an expression"),
    ],
)
def test_a_slip_in_the_script_stops_the_boot_and_names_the_file(edited, old, new, named):
    with pytest.raises(UserError, match=rf"modes/skill_shot/config/skill_shot\.yaml.*{named}"), edited(old, new):
        pass


def test_a_text_that_fails_in_play_is_reported_once_and_the_game_goes_on(edited, caplog):
    with edited("{skill_saucer:,}", "{phase:,}") as table:
        watcher = Watcher(table)
        table.start()
        assert watcher["objective"]["figures"]["Saucer"] == "{phase:,}"
    assert caplog.text.count("cannot be worked out") == 1
