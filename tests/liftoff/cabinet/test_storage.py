import fcntl
import json
import os
import shutil
import time
from pathlib import Path

import pytest

from liftoff.cabinet.storage.stored_values import StoredValues
from liftoff.errors import UserError
from liftoff.testing import Table
from tools.rigs.cabinet import go_to_page, play_to_game_over

SAMPLE = Path(__file__).with_name("samples") / "stored-1.json"
COPIES = ("stored.json", "stored.spare.json")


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


def faults_at_boot(**options):
    with boot(**options) as table:
        table.hit("self_test")
        return table.variables["faults"]


def stored(folder, name="stored.json"):
    return json.loads((folder / name).read_bytes())


@pytest.mark.parametrize("sample", sorted(SAMPLE.parent.glob("stored-1*.json")), ids=lambda path: path.stem)
def test_format_1_opens_whole(folder, sample):
    """Release 0.1 wrote these."""
    for name in COPIES:
        shutil.copy(sample, folder / name)
    values = json.loads(sample.read_bytes())["values"]
    with boot() as table:
        assert {name: table.variables[name] for name in values} == values
        table.hit("self_test")
        assert table.variables["faults"] == []


@pytest.mark.parametrize("later", [COPIES, COPIES[:1], COPIES[1:]])
@pytest.mark.parametrize(
    ("content", "needed"),
    [(b'{"format": 2, "tables": []}', "a later release"), (b'{"format": 3, "release": "1.4"}', "Liftoff 1.4 or later")],
)
def test_a_later_format_is_left_untouched_and_the_release_is_named(folder, later, content, needed):
    for name in COPIES:
        (folder / name).write_bytes(content if name in later else b"damaged")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(UserError, match=f"has format ., and needs {needed}"), boot():
        pass
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("damaged", [COPIES, COPIES[:1]])
def test_fault_901_stays_through_every_boot_until_the_self_test_has_shown_it(folder, damaged):
    for name in damaged:
        (folder / name).write_bytes(b"\0" * 500)
    for _ in range(2):
        with boot() as table:
            table.hit("coin_1")
    with boot(listeners=("displays",)) as table:
        table.hit("self_test")
        assert "901" in table.shown(1)
        assert table.variables["faults"][0].startswith("stored.json is damaged")
        assert ("began afresh" in table.variables["faults"][-1]) == (damaged == COPIES)
    assert faults_at_boot() == []


def test_a_power_cut_before_the_first_save_does_not_hide_the_damage(folder):
    for name in COPIES:
        (folder / name).write_bytes(b"{")
    StoredValues(folder, {}).load()
    assert "began afresh" in faults_at_boot()[-1]


def test_each_damaged_file_is_kept_though_the_date_is_the_same(folder):
    for content in (b"one", b"two"):
        (folder / "stored.json").write_bytes(content)
        assert faults_at_boot()
    assert [path.read_bytes() for path in sorted(folder.glob("*.damaged-*"))] == [b"one", b"two"]


def test_the_displays_come_round_to_every_fault(folder):
    names = ("s_sling_left", "s_sling_right", "s_pop_top", "s_saucer", "s_spinner")
    (folder / "stored.json").write_bytes(with_values(unseen_faults=dict.fromkeys(names, "chatters")))
    with boot(listeners=("displays",)) as table:
        table.hit("self_test")
        shown = {text for _ in range(4) for display in (1, 2, 3) for text in table.shown(display)}
        assert {int(text) for text in shown if text} == {int(table.machine.switches[n].config["number"]) for n in names}


def test_letter_case_does_not_matter(folder):
    text = SAMPLE.read_text().replace('"credits": 7', '"Credits": 15')
    for key in ("format", "values", "balls_per_game", "score", "date"):
        text = text.replace(f'"{key}"', f'"{key.upper()}"')
    (folder / "stored.json").write_text(text)
    with boot() as table:
        table.hit("coin_1", "self_test")
        assert (table.variables["credits"], table.variables["faults"]) == (16, [])
    assert stored(folder)["values"]["credits"] == 16
    assert "Credits" not in stored(folder)["values"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"unseen_faults": {}', '"unseen_faults": {},', "at line 22: remove the comma"),
        ('"credits": 7,', '"credits": 7', "at line 13, column 3: Expecting ',' delimiter"),
        ('"credits": 7', '"credits": "lots"', "a bad value for credits on line 12 (it should be a valid integer)"),
        ('"balls_per_game": 5', '"balls_per_game": 4', "on line 10 (it should be one of 3, 5)"),
        ('"free_play": 0', '"Credits": 15', '"Credits" two different values on line 13'),
    ],
)
def test_a_slip_is_given_its_line(folder, old, new, fault):
    (folder / "stored.json").write_text(SAMPLE.read_text().replace(old, new))
    (message,) = faults_at_boot()
    assert fault in message
    assert stored(folder)["values"]["credits"] == 7


@pytest.mark.parametrize("key", ["tilted", "cabinet_state", "storage_fault", "credit"])
def test_an_unknown_key_is_kept_and_reported_and_has_no_effect(folder, key):
    (folder / "stored.json").write_text(SAMPLE.read_text().replace('"credits": 7,', f'"credits": 7, "{key}": 1,'))
    with boot() as table:
        assert table.variables[key] != 1
        table.start()
        assert table.cabinet.state == "play"
    assert [stored(folder, name)["values"][key] for name in COPIES] == [1, 1]
    (remark,) = faults_at_boot()
    assert f'unknown key "{key}" on line' in remark
    assert ("Did you mean credits?" in remark) == (key == "credit")
    shutil.copy(SAMPLE, folder / "stored.json")
    assert faults_at_boot() == []  # the spare does not bring it back


def test_a_value_outside_values_is_kept_and_reported(folder):
    (folder / "stored.json").write_text(json.dumps(stored(folder) | {"credits": 30}))
    with boot() as table:
        table.hit("coin_1", "self_test")
        assert table.variables["faults"][0].endswith('It belongs inside "values".')
    assert (stored(folder)["credits"], stored(folder)["values"]["credits"]) == (30, 8)


def test_a_table_s_own_variables_come_back_even_after_a_run_without_them(folder):
    mine = {"machine_vars": {"comets": {"initial_value": 0}}}
    with boot(patches=mine) as table:
        table.variables["comets"] = 4
        table.variables.set_machine_var("from_python", [1], persist=True)
    with boot() as table:
        table.hit("coin_1")
        assert (table.variables["comets"], table.variables["from_python"]) == (None, [1])
    with boot(patches=mine) as table:
        assert (table.variables["comets"], table.variables["from_python"]) == (4, [1])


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
    "too large": lambda: SAMPLE.read_bytes() + b" " * 1_000_000,
    "too large once saved": lambda: with_values(junk=[0] * 300_000),
    "no format": lambda: b'{"values": {"credits": 1}}',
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
        assert table.cabinet.storage.notices == ["stored.json was missing."]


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
