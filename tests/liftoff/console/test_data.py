"""The history, backups and tournaments."""

import contextlib
import io
import json
import sqlite3
import subprocess
import sys
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liftoff.cabinet.storage.history import Game, History, Play
from liftoff.console.server import queries
from liftoff.console.server.tournament import Tournament
from tools.rigs.console import made_up_games
from tools.rigs.console_bench import ConsoleBench
from tools.rigs.rpu.real_commands import wait_for

WRITER = """
import sys
from pathlib import Path
from liftoff.cabinet.storage.history import Game, History, Play
for number in range(10**6):
    History(Path(sys.argv[1])).store([Game(key=sys.argv[2] + str(number), ended="2027-01-05 10:00", players=[Play()])])
    print(number, flush=True)
"""


def game(day, *scores, initials=""):
    plays = [Play(score=score, initials=initials, ball_seconds=[score / 1000]) for score in scores]
    return Game(key=f"{day}{scores}", ended=f"{day} 12:00", players=plays)


def altered(backup, changes):
    with zipfile.ZipFile(io.BytesIO(backup)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return file.getvalue()


def contents(backup):
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name != "backup.json"}


def test_only_finished_games_are_kept_with_their_points_balls_and_features(bench):
    def unfinished(table):
        table.start()
        table.hit("sling_left", "self_test", "slam")

    bench.do(unfinished)
    scores = bench.play(50_000, 0)
    (found,) = bench.ok("games")
    assert [sum(dict(play["points"]).values()) for play in found["players"]] == scores
    assert [(play["score"], len(play["ball_seconds"])) for play in found["players"]] == [(one, 3) for one in scores]
    assert dict(found["players"][0]["points"])["Slings"] == 60
    assert {name: bench.ok("status")[name] for name in ("state", "ball", "scores")} == {
        "state": "attract",
        "ball": 0,
        "scores": scores,
    }

    def skill_shot(table):
        table.start()
        table.hit("saucer")
        table.wait(5)
        while table.cabinet.state == "play":
            table.hit("sling_left")
            table.end_ball()

    bench.do(skill_shot)
    wait_for(lambda: len(bench.ok("games")) == 2, every=0.1)
    assert bench.ok("games")[0]["players"][0]["features"] == ["Saucer skill shot"]


def test_the_history_survives_being_killed(tmp_path):
    confirmed = 0
    for run in range(1, 4):
        with subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, f"{run}-"], stdout=subprocess.PIPE) as writer:
            confirmed += len([writer.stdout.readline() for _ in range(3 * run)])
            writer.kill()
        assert History(tmp_path).rows("PRAGMA integrity_check") == [("ok",)]
        assert queries.count(History(tmp_path)) >= confirmed


def test_a_damaged_history_is_put_aside_and_a_later_one_is_left_alone(bench):
    history, faults = History(bench.folder), bench.table.cabinet.self_test.faults_on_record
    history.path.write_bytes(b"not a database" * 100)
    assert bench.api("games")[0] == 500
    bench.play(1000)
    assert (len(bench.ok("games")), "history of games was damaged" in faults()[0]) == (1, True)
    assert next(bench.folder.glob("history.damaged-*.sqlite")).read_bytes() == b"not a database" * 100
    with contextlib.closing(sqlite3.connect(history.path)) as database:
        database.executescript("PRAGMA user_version = 2; UPDATE about SET release = '9.1'")
    before = history.path.read_bytes()
    bench.do(lambda table: table.cabinet.records.enter([500]))
    wait_for(lambda: "needs Liftoff 9.1" in faults()[-1])
    assert ("needs Liftoff 9.1" in bench.api("games")[1]["error"], history.path.read_bytes()) == (True, before)


def test_a_game_that_could_not_be_written_is_written_later(bench):
    (path := History(bench.folder).path).mkdir()
    bench.do(lambda table: table.cabinet.records.enter([500]))
    wait_for(lambda: 902 in bench.table.cabinet.self_test.fault_codes())
    path.rmdir()
    wait_for(lambda: bench.do(lambda table: table.wait(5)) or not bench.table.cabinet.self_test.fault_codes())
    assert bench.ok("games")[0]["players"][0]["score"] == 500


def test_a_restore_brings_everything_back_and_keeps_what_it_replaces(owner):
    owner.ok("owner/tournaments", {"title": "Cup", "players": ["Ann", "Bo"]})
    owner.play(70_000)
    owner.ok("owner/profiles", {"action": "save", "name": "Mine"})
    wait_for(lambda: b'"name":"Ann"' in contents(owner.ok("owner/backup"))["console.json"])
    earlier = owner.ok("owner/backup")
    owner.ok("owner/profiles", {"action": "delete", "name": "MINE"})
    owner.ok("owner/settings", {"values": {"tilt_warnings": 0}})
    owner.play(900_000)
    owner.do(lambda table: table.start())
    assert "A game is being played" in owner.api("owner/restore", earlier)[1]["error"]
    owner.do(lambda table: table.hit("self_test", "slam", gap=0.3))
    later = contents(owner.ok("owner/backup"))
    kept = owner.ok("owner/restore", earlier)["kept"]
    assert [contents(path.read_bytes()) for path in owner.folder.glob("before-restore*")] == [later]
    earlier, now = contents(earlier), contents(owner.ok("owner/backup"))
    stored = [json.loads(one.pop("stored.json"))["values"] for one in (earlier, now)]
    assert (earlier.items() <= now.items(), stored[0] | {"tilt_warnings": 2}) == (True, stored[1])
    wait_for(lambda: json.loads((owner.folder / "stored.json").read_text())["values"] == stored[1])
    assert owner.ok("owner/restore", (owner.folder / kept).read_bytes())["games"] == len(owner.ok("games")) == 2


def test_a_bad_backup_changes_nothing(owner):
    History(owner.folder).store(made_up_games(3))
    good = owner.ok("owner/backup")
    label = json.dumps({"table": "supersonic2022", "platform": "virtual", "made": ""})
    owner.ok("owner/settings", {"values": {"credits": 7}})
    before = contents(owner.ok("owner/backup"))
    for words, bad in (
        ("not a backup", b"PK"),
        ("not a backup", good[: len(good) // 2]),
        ("damaged", good[:300] + bytes(40) + good[340:]),
        ("has no history.jsonl", altered(good, {"history.jsonl": None})),
        ("line 4", altered(good, {"history.jsonl": before["history.jsonl"] + b'{"key": 1}'})),
        ("of supersonic2022", altered(good, {"backup.json": label})),
        ("needs Liftoff 9", altered(good, {"backup.json": '{"format": 2, "release": "9"}'})),
        ("later release", altered(good, {"stored.json": '{"format": 2, "values": {}}'})),
        ("bad value for credits", altered(good, {"stored.json": '{"format": 1, "values": {"credits": -1}}'})),
        ("over 1 MB", altered(good, {"stored.json": " " * 2_000_000})),
        ("console.json is damaged", altered(good, {"console.json": '{"profiles": 1}'})),
    ):
        status, answer = owner.api("owner/restore", bad)
        assert (status, words in answer["error"]) == (400, True), answer
    assert owner.api("owner/restore", b"x", **{"Content-Length": str(10**9)})[0] == 413
    assert (contents(owner.ok("owner/backup")), list(owner.folder.glob("*restor*"))) == (before, [])
    owner.ok("owner/restore", altered(good, {"games/../../escaped.log": "x", "paired.json": "{}"}))
    assert (list(owner.folder.parents[1].rglob("escaped.log")), owner.ok("pair")["state"]) == ([], "paired")


def test_a_table_of_ones_own_has_it_all(tmp_path):
    subprocess.run([sys.executable, "-m", "liftoff", "new", tmp_path / "comet"], check=True, capture_output=True)
    with ConsoleBench(tmp_path / "comet") as bench:
        table = bench.pair().ok("owner/table")
        assert (table["features"], bool(table["places"]["s_outhole"])) == (["Hurry up"], True)
        assert all(page["about"] for page in table["pages"])
        assert bench.ok("owner/profiles", {"action": "apply", "name": "home"}) == []
        assert bench.table.machine.settings.free_play == 1


def test_boards_and_audits(tmp_path):
    history, today = History(tmp_path), date(2027, 1, 31)
    history.store([game("2027-01-01", 90_000, initials="A"), game("2027-01-02", 50_000, 0, initials="A")])
    history.store([game("2027-01-31", 20_000, initials="B"), game("2099-01-01", 70_000)])
    boards = {name: [one["score"] for one in rows] for name, rows in queries.boards(history, today).items()}
    assert boards == {"today": [20_000], "month": [50_000, 20_000], "players": [90_000, 20_000]}
    audits = queries.audits(history, today, [])
    assert [count for _, count in audits["games_a_day"]] == [1, *[0] * 28, 1]
    assert audits["ball_seconds"] == {"median": 50, "width": 10, "counts": [1, 0, 1, 0, 0, 1, 0, 1, 0, 1]}
    assert audits["replay_level"] is None
    assert queries.replay_level([n * 12_340 for n in range(1, 101)]) == {"level": 1_100_000, "share": 0.11}


@pytest.mark.parametrize("ranked_by", ["best", "total"])
@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.lists(st.integers(0, 5), min_size=1, max_size=4), max_size=8))
def test_a_tournament_deals_scores_out_in_turn(ranked_by, games):
    names = ["A", "B", "C"]
    cup = Tournament(
        title="Cup", players=names, games_each=2, ranked_by=ranked_by, id="", queue=names * 2, seen_up_to=0
    )
    for number, scores in enumerate(games, 1):
        cup.take_in(number, game("2027-01-01", *scores))
    dealt, rows = [score for scores in games for score in scores][:6], cup.standings()
    assert {row["name"]: row["games"] for row in rows} == {name: dealt[seat::3] for seat, name in enumerate(names)}
    marks = [{"best": max, "total": sum}[ranked_by](row["games"]) for row in rows if row["games"]]
    assert [row["place"] for row in rows][: len(marks)] == [sorted(marks)[::-1].index(mark) + 1 for mark in marks]
