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


@pytest.mark.parametrize(
    "name", ["2001-01-01-120000-{:06}.log", "2999-01-01-120000-{:06}.log", "game-{:06}-2999-01-01-120000.log"]
)
def test_the_latest_hundred_are_kept_whatever_the_date(data_folder, name):
    folder = data_folder / "supersonic2022" / "virtual" / "games"
    folder.mkdir(parents=True)
    earlier = [folder / name.format(number) for number in range(100)]
    for path in earlier:
        path.touch()
    for _ in range(3):
        with Table("supersonic2022", stored=True) as table:
            table.start()
            play_ball(table)
    assert logs(data_folder)[:97] == earlier[3:]
    assert [replay(path).scores for path in logs(data_folder)[97:]] == [[1010]] * 3


def test_a_renamed_log_and_one_of_a_later_format_are_never_pruned(data_folder):
    folder = data_folder / "supersonic2022" / "virtual" / "games"
    folder.mkdir(parents=True)
    for name in ("0 paid me wrong.log", *(f"game-{number:06}-2027-01-01-120000.log" for number in range(1, 102))):
        (folder / name).touch()
    later = folder / "game-000001-2027-01-01-120000.log"
    later.write_text('{"format": 3, "release": "2.0", "shape": "new"}\n')
    with Table("supersonic2022", stored=True) as table:
        table.start()
    assert [path.name[:11] for path in logs(data_folder)[:3]] == ["0 paid me w", "game-000001", "game-000003"]
    with pytest.raises(UserError, match=r"has format 3, and needs Liftoff 2\.0 or later"):
        replay(later)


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
    header = header.upper()
    path.write_text(f"{header}\n\n{rest.upper().replace(' ', '   ')}\n", encoding="utf-8-sig", newline="\r\n")
    assert replay(path).scores == SAMPLE_SCORES


@pytest.mark.parametrize(
    ("line", "text", "message"),
    [
        (1, "hello", "line 1: this is not the header"),
        (1, '{"format": 1,}', "at line 1: remove the comma"),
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
    with pytest.raises(UserError, match="too large"):
        replay(Path("/dev/zero"))


def test_a_log_saved_as_utf_16_is_told_how_to_save_it(tmp_path):
    (tmp_path / "wide.log").write_text(SAMPLE.read_text(), encoding="utf-16")
    with pytest.raises(UserError, match=r"wide\.log, line 1: .* save it as UTF-8"):
        replay(tmp_path / "wide.log")


def test_a_bad_value_in_the_header_is_named(tmp_path):
    (tmp_path / "odd.log").write_text(SAMPLE.read_text().replace('"values": {', '"values": {"quiet_games": 1, '))
    with pytest.raises(UserError, match="bad values for quiet_games"):
        replay(tmp_path / "odd.log")
