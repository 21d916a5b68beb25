"""What the files say now is what runs."""

import os

import pytest

from liftoff.launcher.launch import Launch
from liftoff.paths import table_folder
from liftoff.testing import Table
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.games import TABLES, begin_game
from tools.rigs.rpu.rig import MachineRig
from tools.rigs.solarsystem23 import moves


@pytest.mark.parametrize("name", TABLES)
def test_a_weakened_pop_or_sling_is_as_weak_in_play_as_in_the_coil_test(name):
    with Table(name) as table:
        autofires = [autofire.config for autofire in table.machine.autofire_coils.values()]
    with Bench(3) as bench, MachineRig(bench) as rig:
        begin_game(rig, name, coils={autofire["coil"].name: {"default_pulse_ms": 17} for autofire in autofires})
        bench.pulses.clear()
        for autofire in autofires:
            rig.hit(int(autofire["switch"].config["number"]), then=0.1)
            rig.machine.coils[autofire["coil"].name].pulse()
            rig.run(0.1)
        assert [round(pulse.ms) for pulse in bench.pulses] == [17] * 10


def test_a_knock_down_with_an_owners_strength_has_it_in_staging_too():
    weak = {"coils": {"c_drop_red": {"default_pulse_ms": 17, "max_pulse_ms": 17}}}
    with Table("solarsystem23", patches=weak) as table:
        table.start()
        table.hit("sling_left")
        moves.select(table)
        moves.fill_up(table)
        table.wait(1)
        assert {(coil, ms) for _, coil, ms in table.pulses} >= {("drop_red", 17), ("drop_black", 67)}


@pytest.mark.parametrize("changed", ["mine.yaml", "included.yaml"])
@pytest.mark.parametrize("age", [0, 10**8])
def test_a_file_put_back_with_an_old_date_and_the_same_size_is_obeyed(tmp_path, changed, age):

    def write(ms):
        files = {"mine.yaml": "config: included.yaml\n", "included.yaml": "coils: {}\n"}
        for name, text in files.items():
            strength = f"coils: {{c_pop_top: {{default_pulse_ms: {ms}}}}}\n"
            (tmp_path / name).write_text("#config_version=6\n" + (strength if name == changed else text))
            os.utime(tmp_path / name, (10**9 - age * (ms == 17),) * 2)

    def strength():
        launch = Launch(table_folder("solarsystem23"), ["rpu.yaml", str(tmp_path / "mine.yaml")])
        return launch.load("load_mpf_config").get_machine_config()["coils"]["c_pop_top"]["default_pulse_ms"]

    write(42)
    assert (strength(), strength()) == (42, 42)
    write(17)
    assert strength() == 17
