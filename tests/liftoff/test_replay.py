import subprocess
import sys
from pathlib import Path

import pytest

from liftoff.errors import UserError
from liftoff.replay import replay
from liftoff.testing import Table
from tools.rigs.cabinet import TABLES, play_ball
from tools.rigs.random_play import RandomPlay

SAMPLE = Path(__file__).with_name("samples") / "switch-log-1.log"
SAMPLE_SCORES = [67_930]


def logs(data_folder):
    return sorted(data_folder.glob("*/virtual/games/*.log"))


@pytest.mark.parametrize("name", TABLES)
def test_random_games_replay_to_the_same_scores(name, data_folder):
    with Table(name, stored=True) as table:
        play = RandomPlay(table, 11)
        play.choose_settings()
        for _ in range(3000):
            play.step()
    results = [replay(path) for path in logs(data_folder)]
    assert sum(any(result.scores) for result in results) >= 5
    assert [result.scores for result in results] == [result.recorded for result in results]


def test_a_switch_that_reaches_the_host_late_counts_from_when_it_closed():
    with Table("solarsystem23") as table:
        table.start()
        table.hit("sling_left", gap=20)
        closed_at = table.time - 0.2
        table.machine.switch_controller.process_switch("s_saucer", 1, timestamp=closed_at)
        table.wait(2)
        assert table.fired("saucer") == [pytest.approx(closed_at + 1, abs=0.002)]


def test_only_the_latest_hundred_are_kept(data_folder):
    folder = data_folder / "supersonic2022" / "virtual" / "games"
    folder.mkdir(parents=True)
    for number in range(100):
        (folder / f"2001-01-01-{number:06}.log").touch()
    with Table("supersonic2022", stored=True) as table:
        table.start()
        play_ball(table)
    kept = logs(data_folder)
    assert (len(kept), kept[0].name, replay(kept[-1]).scores) == (100, "2001-01-01-000001.log", [1010])


def test_format_1_replays_and_prints_a_timeline():
    printed = subprocess.run([sys.executable, "-m", "liftoff", "replay", SAMPLE], capture_output=True, text=True)
    assert printed.returncode == 0, printed.stderr
    assert f"Player 1: {SAMPLE_SCORES[0]:,}" in printed.stdout
    assert "(s_saucer)" in printed.stdout


@pytest.mark.parametrize("path", sorted(SAMPLE.parent.glob("switch-log-1-*.log")), ids=lambda path: path.stem)
def test_format_1_keeps_its_scores_where_the_cabinet_now_judges_otherwise(path, tmp_path):
    result = replay(path)
    assert result.scores == result.recorded != [0]
    if path.stem.endswith(("weak-kick", "fast-pops")):
        (today := tmp_path / "today.log").write_text(path.read_text().replace('"format": 1', '"format": 2'))
        assert replay(today).scores != result.recorded


def test_a_log_saved_by_an_editor_replays(tmp_path):
    header, rest = SAMPLE.read_text().split("\n", 1)
    path = tmp_path / "edited.log"
    path.write_text(f"{header}\n\n{rest.upper().replace(' ', '   ')}\n", encoding="utf-8-sig", newline="\r\n")
    assert replay(path).scores == SAMPLE_SCORES


@pytest.mark.parametrize(
    ("line", "text", "message"),
    [
        (1, "hello", "line 1: this is not the header"),
        (4, "soon s_saucer closed", "line 4: 'soon' is not a time"),
        (6, "0 s_saucer closed", "line 6: '0' is not a time"),
        (2, "0 s_saucer ajar", "line 2: expected"),
        (2, "0 s_warp closed", "line 2: solarsystem23 has no switch 's_warp'"),
        (2, "0 end 0", "line 3: nothing may follow"),
        (0, "", "cut short"),
    ],
)
def test_a_damaged_log_is_refused_by_line(tmp_path, line, text, message):
    lines = SAMPLE.read_text().splitlines()
    lines[line - 1] = text
    (tmp_path / "bad.log").write_text("\n".join(lines))
    with pytest.raises(UserError, match=message):
        replay(tmp_path / "bad.log")


def test_an_oversized_log_is_refused(tmp_path):
    with (tmp_path / "huge.log").open("wb") as file:
        file.truncate(20_000_001)
    with pytest.raises(UserError, match="too large"):
        replay(tmp_path / "huge.log")
