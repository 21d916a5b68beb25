import fcntl
import json
import os
import shutil
import time
from pathlib import Path

import pytest

from liftoff.errors import UserError
from liftoff.testing import Table
from tools.rigs.cabinet import go_to_page, play_to_game_over

SAMPLE = Path(__file__).with_name("samples") / "stored-1.json"


def boot(name="solarsystem23", **options):
    return Table(name, stored=True, **options)


def until(table, condition):
    """The writer is a real thread, so this waits in real time as well."""
    table.wait_until(lambda: time.sleep(0.005) or condition(), limit=600)


def with_values(**changes):
    sample = json.loads(SAMPLE.read_text())
    return json.dumps(sample | {"values": sample["values"] | changes}).encode()


@pytest.fixture
def folder(data_folder):
    folder = data_folder / "solarsystem23" / "virtual"
    folder.mkdir(parents=True)
    for name in ("stored.json", "stored.spare.json"):
        shutil.copy(SAMPLE, folder / name)
    return folder


def assert_has_the_sample(table):
    for name, value in json.loads(SAMPLE.read_text())["values"].items():
        assert table.variables[name] == value, name
    assert (table.machine.settings.balls_per_game, table.variables["credits"]) == (5, 7)


@pytest.mark.parametrize("name", ["solarsystem23", "supersonic2022"])
def test_ss_92_su_69_everything_survives_a_restart(name):
    with boot(name) as table:
        play_to_game_over(table, 20_000)
        table.set(price_3=6)
        table.hit("coin_3")
        go_to_page(table, 25)
        table.hit("start")
    with boot(name) as table:
        table.hit("coin_3")  # completes the part-paid credit
        values = [table.variables[name] for name in ("high_score", "credits", "audit_plays", "last_game")]
        assert values == [23_030, 4, 1, [23_030]]
        assert table.machine.settings.balls_per_game == 5


def test_a_fault_outlives_a_power_cut_until_the_operator_has_seen_it():
    with boot() as table:
        table.hit("sling_left", times=40, gap=0.05)
    for expected in (["Switch 15 (Left sling) chatters"], []):
        with boot() as table:
            table.hit("self_test")
            assert table.variables["faults"] == expected


def test_each_table_and_platform_has_its_own_data(folder):
    with boot("supersonic2022") as other_table:
        assert other_table.variables["credits"] == 0
    with boot(platform="smart_virtual") as other_platform:
        assert other_platform.variables["credits"] == 0


def test_format_1_opens_whole(folder):
    with boot() as table:
        assert_has_the_sample(table)
        assert table.cabinet.storage.notices == []


def test_a_file_saved_by_an_editor_opens(folder):
    (folder / "stored.json").write_bytes(b"\xef\xbb\xbf" + with_values(credits=9).replace(b",", b" ,\r\n"))
    with boot() as table:
        assert (table.variables["credits"], table.cabinet.storage.notices) == (9, [])


DAMAGE = {
    "empty": lambda: b"",
    "cut short": lambda: SAMPLE.read_bytes()[:150],
    "zero-filled": lambda: bytes(len(SAMPLE.read_bytes())),
    "a list": lambda: b"[1, 2]",
    "deeply nested": lambda: b"[" * 100_000,
    "a later format": lambda: b'{"format": 2, "values": {"credits": 1}}',
    "wrong types": lambda: with_values(credits="many", balls_per_game=[5], best_scores=3, free_play=True),
    "out of range": lambda: with_values(credits=100, balls_per_game=4, high_score=-1),
}


@pytest.mark.parametrize("name", ["stored.json", "stored.spare.json"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_copy_is_restored_kept_aside_and_reported(folder, name, damage):
    (folder / name).write_bytes(DAMAGE[damage]())
    with boot(listeners=("displays",)) as table:
        assert_has_the_sample(table)
        table.hit("self_test")
        assert table.variables["faults"][0].startswith(name)
        assert "901" in table.shown(1)
    assert [path.read_bytes() for path in folder.glob("*.damaged-*")] == [DAMAGE[damage]()]
    assert json.loads((folder / name).read_text())["values"]["credits"] == 7


def test_a_missing_file_is_restored(folder):
    (folder / "stored.json").unlink()
    with boot() as table:
        assert_has_the_sample(table)
        assert table.cabinet.storage.notices == ["stored.json was missing"]


def test_bad_values_in_both_copies_cannot_stop_a_game(folder):
    for name in ("stored.json", "stored.spare.json"):
        (folder / name).write_bytes(with_values(credits=-5, price_1=77, part_paid={"1:1": "x"}))
    with boot() as table:
        table.start()
        assert (table.cabinet.state, table.machine.settings.balls_per_game) == ("play", 5)


def test_a_failed_write_is_shown_and_retried(folder):
    blocker = folder / ".stored.json.draft"
    with boot(listeners=("displays",)) as table:
        blocker.mkdir()  # stops even root from writing
        table.hit("coin_1")
        until(table, lambda: table.variables["storage_fault"])
        table.hit("self_test")
        assert "902" in table.shown(1)
        assert json.loads((folder / "stored.json").read_text())["values"]["credits"] == 7
        blocker.rmdir()
        until(table, lambda: not table.variables["storage_fault"])
        assert json.loads((folder / "stored.json").read_text())["values"]["credits"] == 8


def test_a_second_copy_of_a_running_table_is_refused(folder):
    descriptor = os.open(folder, os.O_RDONLY)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    with pytest.raises(UserError, match="already running"), boot():
        pass
    os.close(descriptor)
