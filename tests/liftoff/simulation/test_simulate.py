import contextlib
import json
import shutil
import sys

import pytest

from liftoff.cli.main import main
from liftoff.paths import table_folder
from liftoff.simulation.run import Plan, Simulator
from tools.rigs.cabinet import TABLES

GALAXY = TABLES[0]


@pytest.fixture
def simulate(monkeypatch, capsys):
    """Runs the command, and returns what it printed or the words with which it refused."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["liftoff", "simulate", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capsys.readouterr()
        return f"refused: {ended.value.code} {printed.err}" if ended.value.code else printed.out

    return run


@pytest.fixture
def own_table(tmp_path):
    """An author's copy of a table, with the shared files where its includes look for them."""
    source = table_folder(GALAXY)
    (tmp_path / "liftoff").symlink_to(source.parents[1] / "liftoff")
    return shutil.copytree(source, tmp_path / "machines" / "mine", ignore=shutil.ignore_patterns("*.ogg", "*.pyc"))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def play(table, games, jobs=1, **plan):
    with contextlib.closing(Simulator(Plan(table_folder(table), games, **plan))) as simulator:
        return list(simulator.play_all(jobs))


@pytest.mark.parametrize("table", TABLES)
def test_regular_games_end_hit_every_switch_and_have_balls_of_a_fair_length(table, simulate, data_folder):
    summary = json.loads(simulate(table, "--games", 8, "--json", "--jobs", 1))
    assert (summary["games"], summary["stuck"], summary["escapes"]) == (8, 0, 0)
    assert all(summary["hits_per_game"].values())
    assert 15 <= summary["ball_seconds"]["median"] <= 75  # eight games are a small sample
    assert 0 < summary["score"]["min"] <= summary["score"]["median"] < summary["score"]["max"]
    assert sum(summary["points"].values()) == pytest.approx(1)
    assert any(0 < share < 1 for share in summary["reached"].values())
    assert not data_folder.exists()


@pytest.mark.parametrize("table", TABLES)
def test_a_game_depends_on_its_seed_and_not_on_the_games_before_it_or_the_cores(table):
    games = play(table, 2, skill="novice")
    assert [game.score for game in games] == [game.points.total() for game in games]
    assert play(table, 2, jobs=2, skill="novice") == games
    assert play(table, 1, seed=2, skill="novice")[0].hits != games[0].hits


def test_a_page_can_be_set():
    assert len(play(GALAXY, 1, skill="novice", pages={"25": 5, "free_play": 0})[0].ball_seconds) >= 5


def test_an_author_changes_a_number_and_sees_what_it_does(own_table, simulate):
    def pop_points():
        summary = json.loads(simulate(own_table, "--games", 1, "--skill", "Novice", "--json"))
        return summary["points"]["pops"] * summary["score"]["max"]

    before = pop_points()
    edit(own_table / "modes/pops/config/pops.yaml", "100 * multiplier", "300 * multiplier")
    assert pop_points() == pytest.approx(3 * before)


def test_a_game_that_cannot_end_is_counted_as_stuck_and_the_next_is_played(own_table, simulate):
    edit(own_table / "config/playfield.yaml", "coil: c_outhole", "coil: c_knocker")
    summary = json.loads(simulate(own_table, "--games", 2, "--jobs", 1, "--json"))
    assert (summary["games"], summary["stuck"]) == (2, 2)


def test_the_reports_show_an_authors_words_as_text(own_table, simulate, tmp_path):
    (own_table / "config/simulator.yaml").write_bytes(
        b'\xef\xbb\xbffeatures:\r\n- {name: "<b>[red]$x", event: ball_began}\r\n- {name: Never, event: no_such}\r\n'
    )
    lines = simulate(own_table, "--games", 1, "--skill", "novice", "--report", tmp_path / "plots.html").splitlines()
    shares = [line.split()[:2] for line in lines]
    assert ["<b>[red]$x", "100.0%"] in shares and ["Never", "0.0%"] in shares
    page = (tmp_path / "plots.html").read_text()
    assert "&lt;b&gt;[red]$x<td>100.0%" in page and page.count('class="plot"') == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["pinbot"], "no table 'pinbot'"),
        ([GALAXY, "--games", 0], "--games"),
        ([GALAXY, "--skill", "wizard"], "novice"),
        ([GALAXY, "--set", "25"], "or 25=5"),
        ([GALAXY, "--set", "Bals per game=5"], "Did you mean Balls per game?"),
        ([GALAXY, "--set", "high score=lots"], "cannot be lots"),
        ([GALAXY, "--set", "99=1"], "no page 99"),
        ([GALAXY, "--set", "25=77"], "cannot be 77"),
        ([GALAXY, "--report", "notes.txt"], "must end in .html"),
    ],
)
def test_bad_arguments_are_refused_in_words(simulate, arguments, words):
    said = simulate(*arguments)
    assert said.startswith("refused") and words in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("features: [", "line 2"),
        ("features: [{name: A}]", "entry 1: event"),
        ("", "It holds `features:`"),
        ("features: [{name: A, event: 'ball_began{ball ==}'}]", "feature 'A'"),
    ],
)
def test_a_bad_feature_list_is_refused_in_words(own_table, simulate, text, words):
    (own_table / "config/simulator.yaml").write_text(text)
    said = simulate(own_table, "--games", 1)
    assert "simulator.yaml" in said and words in said
