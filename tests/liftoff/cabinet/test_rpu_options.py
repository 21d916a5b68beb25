"""A table follows what it declares under `rpu:`."""

import pytest

from liftoff.errors import UserError
from liftoff.paths import table_folder
from liftoff.testing import Table
from mpf_platforms.rpu.options import Options
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.games import seen
from tools.rigs.rpu.rig import MachineRig

TABLE = "supersonic2022"


@pytest.fixture
def table():
    patches = {"rpu": {"digits": 7}, "lights": {"l_aux": {"number": 61}}}
    with Table(TABLE, listeners=("displays",), patches=patches) as table:
        yield table


def test_seven_digits_show_millions_and_scroll_only_from_ten_million(table):
    table.start()
    table.hit("sling_left")
    table.cabinet.awards.score(1_234_550, "test")
    assert table.shown(0, 1.5) == ["1234560"]
    assert set(table.shown(0, 5)) == {"1234560", "34560", "560", "", "12", "1234"}  # wiped, and never scrolled
    assert (table.display(1), table.display(4)[-3:], len(table.display(4))) == (" " * 7, " 01", 6)
    table.cabinet.awards.score(11_000_000, "test")
    assert table.shown(0, 3.1) == ["2234560", "1", "12", "122", "1223", "12234", "122345", "1223456", "234560"]


def test_the_self_test_reaches_each_digit_and_lamp(table):
    table.hit("self_test", gap=0.4)
    table.hit("start", times=62)
    assert (table.display(0), table.lamp("aux")) == ("     61", 1)
    table.hit("self_test", gap=0.4)
    for place in range(34):
        table.hit("start", gap=0.15)
        row = "".join(table.display(number) for number in range(5))
        assert [index for index, digit in enumerate(row) if digit != " "] == [place]


def test_a_wrong_option_is_named_on_the_desktop_too():
    with pytest.raises(UserError, match="`digits: 5` is not known"), Table(TABLE, patches={"rpu": {"digits": 5}}):
        pass


def test_a_table_on_the_mpu_with_seven_digits_a_dip_switch_and_its_own_sound_board():
    options = Options(digits=7, sound_board="sb300")
    with Bench(3, options=options, switches=1 << 7, dips=1) as bench, MachineRig(bench) as rig:
        machine = rig.boot(
            table_folder(TABLE),
            "rpu.yaml",
            rpu={"digits": 7, "sound_board": "sb300"},
            switches={"s_dip": {"number": "dip_1"}},
            hardware_sound_systems={"default": {"platform": "rpu"}},
        )
        rig.run(5.5)
        rig.bench.self_test_edge()
        rig.run(0.4)
        assert machine.cabinet.self_test.fault_codes() == []  # a DIP switch that is on is not stuck
        rig.bench.self_test_edge()
        shown = {(texts[0], texts[4]) for texts in seen(rig, lambda: bench.displays, 2.6)}
        assert {(digit * 7, digit * 6) for digit in "0123456789"} <= shown
        assert len(bench.sound_board_writes) == 4  # the silence at start: the table's own sounds are not sent to it
