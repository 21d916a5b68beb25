"""`liftoff flash` and `liftoff import`, through real avrdude and the real bootloader."""

import json
import random
import struct

import pytest
import serial

from liftoff import board_backups
from liftoff.testing import Table
from mpf_platforms.rpu import board
from mpf_platforms.rpu.board import APPLICATION_BYTES, EEPROM_BYTES, FLASH_BYTES, Memories
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.live import live
from mpf_platforms.rpu.simulator.parts import binary, firmware
from tools.rigs.rpu.real_commands import run

# An endless loop, then data with a blank stretch in it. It is shorter than our firmware.
OWNERS_GAME = b"\xff\xcf" + random.Random(1).randbytes(2000) + b"\xff" * 1000 + b"end"
OWNERS_EEPROM = random.Random(2).randbytes(EEPROM_BYTES)


def test_flash_keeps_a_true_copy_and_restore_puts_it_back(data_folder):
    with Bench(4, program=OWNERS_GAME, powered=False) as bench, live(bench) as cable:
        bench.eeprom, before = OWNERS_EEPROM, bench.flash
        status, text = run("liftoff", "flash", "--rev", 4, "--port", cable.port, input="y\n")
        (backup,) = data_folder.glob("board-backups/001-20??-??-??")
        assert (status, str(backup) in text) == (0, True)
        assert board_backups.load(backup) == Memories(before, OWNERS_EEPROM)
        assert (bench.flash.startswith(firmware(4)), bench.eeprom) == (True, OWNERS_EEPROM)

        bench.eeprom = b"overwritten since"
        assert run("liftoff", "flash", "--restore", "--port", cable.port, "--yes")[0] == 0
        assert (bench.flash, bench.eeprom) == (before, OWNERS_EEPROM)
    (second,) = data_folder.glob("board-backups/002-*-liftoff")
    assert board_backups.load(second / "eeprom.bin").eeprom.startswith(b"overwritten since")


def test_a_backup_that_cannot_be_read_stops_the_flash(data_folder):
    with Bench(4, program=OWNERS_GAME, powered=False) as bench, live(bench) as cable:
        before = bench.flash

        def pull_while_reading(data):
            if cable.written > 500:
                cable.pull()
            return data

        cable.to_board = pull_while_reading
        status, text = run("liftoff", "flash", "--rev", 4, "--port", cable.port, "--yes")
        assert (status, "The backup could not be read, so nothing was changed" in text) == (1, True)
        assert bench.flash == before
    assert not list(data_folder.glob("board-backups/*"))


def test_the_garbled_eeprom_that_avrdude_reads_by_default_is_noticed(monkeypatch):
    monkeypatch.setattr(board, "ONE_PAGE_EEPROM", 'part parent "m2560" id = "m2560e"; ;')
    with Bench(4, program=OWNERS_GAME, powered=False) as bench, live(bench) as cable:
        bench.eeprom = OWNERS_EEPROM
        with pytest.raises(RpuError, match="true copy"):
            board.read_memories(cable.port)


def test_flash_refuses_a_guess_a_live_machine_and_a_port_in_use():
    with Bench(3) as bench, live(bench) as cable:
        flash = ("liftoff", "flash", "--port", cable.port, "--yes")
        assert "--rev" in run(*flash)[1]
        assert "no firmware for rev 5" in run(*flash, "--rev", 5)[1]
        assert "would fight it" in run(*flash, "--rev", 4, "--cpu-6802")[1]
        assert "no backup of another program" in run(*flash, "--restore")[1]
        assert "is switched on" in run(*flash, "--rev", 3)[1]
        with serial.Serial(cable.port, exclusive=True):
            assert "is in use" in run(*flash, "--rev", 3)[1]
        assert cable.written == 0


def test_hex_needs_no_board(tmp_path):
    assert run("liftoff", "flash", "--rev", 101, "--cpu-6802", "--hex", cwd=tmp_path)[0] == 0
    assert run("liftoff", "flash", "--rev", 3, "--hex", tmp_path / "my image.hex")[0] == 0
    assert binary(tmp_path / "rpu-rev101.hex") == firmware(101, own_clock=True)
    assert binary(tmp_path / "my image.hex") == firmware(3)
    assert len(firmware(3)) < APPLICATION_BYTES


def backup_of(cells):
    eeprom = bytearray(b"\xff" * EEPROM_BYTES)
    for at, value in cells.items():
        struct.pack_into("<I" if at in (1, 10, 14, 18, 26, 30, 34, 38, 42, 46, 140, 144) else "B", eeprom, at, value)
    return board_backups.save(Memories(b"\xff" * FLASH_BYTES, bytes(eeprom)), is_our_firmware=False)


# address: (value, SolarSystem23's page, Supersonic's page)
CELLS = {1: (1_234_560, 4, 4), 5: (7, 5, 5), 10: (300_000, 1, 1), 14: (500_000, 2, 2), 18: (700_000, 3, 3)}
CELLS |= {26: (70_001, 6, 6), 30: (302, 7, 7), 34: (13, 8, 8), 38: (21, 9, 9), 42: (22, 10, 10), 46: (23, 11, 11)}
CELLS |= {50: (0, 13, 12), 51: (5, 14, 13), 52: (8, 15, 14), 100: (5, 17, 16), 101: (1, 16, 15), 102: (1, 18, 17)}
CELLS |= {104: (0, 23, 23), 105: (6, 24, 24), 106: (5, 25, 25), 107: (1, 22, 22), 108: (4, 19, 18), 109: (5, 20, 19)}
CELLS |= {110: (0, 26, 26), 111: (6, 21, 20), 140: (55_000, 27, 27), 144: (95_000, 28, 28)}
CELLS |= {113: (3, 29, None), 114: (2, 30, None), 115: (4, 31, None), 116: (9, 32, None), 117: (3, 33, None)}
CELLS |= {118: (8, 34, None), 119: (0, 35, 21), 120: (1, None, 29), 121: (2, None, 30), 122: (12, None, 31)}
CELLS |= {123: (0, None, 32)}


@pytest.mark.parametrize(("name", "column"), [("solarsystem23", 1), ("supersonic2022", 2)])
def test_import_carries_over_every_page_and_keeps_what_it_replaces(name, column, data_folder):
    folder = data_folder / name / "rpu"
    folder.mkdir(parents=True)
    old = {"format": 1, "values": {"high_score": 88_880, "best_scores": [{"score": 88_880, "date": "2026-01-02"}]}}
    for copy in ("stored.json", "stored.spare.json"):
        (folder / copy).write_text(json.dumps(old))
    backup = backup_of({at: cell[0] for at, cell in CELLS.items()})

    status, text = run("liftoff", "import", name, backup, input="n\n")
    assert (status, "High score: 88,880 becomes 1,234,560" in text) == (1, True)
    assert json.loads((folder / "stored.json").read_text()) == old
    assert run("liftoff", "import", name, backup, input="y\n")[0] == 0
    assert [json.loads(kept.read_text()) for kept in folder.glob("stored.before-import-*")] == [old]

    folder.rename(folder.with_name("virtual"))
    with Table(name, stored=True) as table:
        pages = {page.number: getattr(page, "value", None) for page in table.cabinet.self_test.pages}
        wanted = {cell[column]: cell[0] for cell in CELLS.values() if cell[column]}
        assert {number: pages[number] for number in wanted} == wanted
        assert (table.variables["best_scores"], table.cabinet.storage.notices) == (old["values"]["best_scores"], [])


def test_import_leaves_what_was_never_set_or_cannot_be(data_folder):
    status, text = run("liftoff", "import", "supersonic2022", backup_of({1: 5000, 100: 7, 106: 99, 119: 99}), "--yes")
    assert (status, "Ball save: 15 stays, since it cannot be 7" in text, "Balls" in text) == (0, True, False)
    stored = json.loads((data_folder / "supersonic2022" / "rpu" / "stored.json").read_text())
    assert stored["values"] == {"high_score": 5000, "restart_hold": 99}


@pytest.mark.parametrize("command", [("import", "solarsystem23"), ("flash", "--restore")])
def test_a_backup_that_is_damaged_or_missing_changes_nothing(command, data_folder):
    backup = backup_of({1: 5000})
    (backup / "eeprom.bin").write_bytes(bytes(EEPROM_BYTES))
    assert "The backup is damaged" in run("liftoff", *command, backup, "--yes")[1]
    (backup / "flash.bin").unlink()
    assert "The backup cannot be read" in run("liftoff", *command, backup, "--yes")[1]
    assert "is not a backup" in run("liftoff", *command, backup / "nothing", "--yes")[1]
    assert [path.name for path in data_folder.iterdir()] == ["board-backups"]


def test_import_refuses_a_blank_eeprom():
    assert "holds no scores" in run("liftoff", "import", "solarsystem23", backup_of({}), "--yes")[1]
