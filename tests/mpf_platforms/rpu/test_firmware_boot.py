import random
from itertools import pairwise

import pytest

from mpf_platforms.rpu.build import COMPILE, REVISIONS, build
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.protocol import FIRMWARE, Beacon, Decoder, command
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.parts import firmware
from mpf_platforms.rpu.toolchain import run
from tools.rigs.rpu.interleavings import GLITCH_S
from tools.rigs.rpu.rig import LinkRig

EVERY_BOARD = [*((revision, 500_000) for revision in REVISIONS), (101, 0), (102, 0)]
AS_RESET = [(0, 0, 0)] * 4


def beacon_after(bench, seconds):
    return Beacon.parse(Decoder().feed(bench.run(seconds))[-1])


@pytest.mark.parametrize(
    ("revision", "clock_hz", "mains_hz"),
    [
        (3, 500_000, 60),
        (3, 853_000, 50),
        (4, 853_000, 60),
        (4, 531_000, 50),
        (101, 0, 60),
        (102, 853_000, 50),
        (102, 0, 60),
    ],
)
def test_every_board_drives_everything(revision, clock_hz, mains_hz):
    with Bench(revision, clock_hz, mains_hz, switches=1 << 0 | 1 << 39) as bench, LinkRig(bench) as rig:
        beacon = rig.link.beacon
        assert (beacon.revision, beacon.mains_hz, beacon.closed_switches) == (revision, mains_hz, (0, 39))
        assert (bench.pulses, bench.output_changes) == ([], [])
        rig.link.set("lamps", command("LAMPS", *[0xFF] * 15))
        for display in range(5):
            rig.link.set(display, command("DISPLAY", display, 0xF0 | display, 0x56, 0x79))
        rig.link.act(command("PULSE", 14, 100))
        rig.run(0.2)
        assert bench.lamps == dict.fromkeys(range(60), 6)
        assert bench.displays == [f" {display}5679" for display in range(5)]
        assert [(pulse.coil, round(pulse.ms)) for pulse in bench.pulses] == [(14, 100)]


@pytest.mark.parametrize(("revision", "clock_hz"), EVERY_BOARD)
def test_the_selector_leaves_the_original_rom_alone(revision, clock_hz):
    with Bench(revision, clock_hz, selector_on=False) as bench:
        bench.reset_arduino()
        bench.set_pias_as_the_rom_does()
        pias = bench.pias
        assert beacon_after(bench, 1.3).is_in("ORIGINAL_ROM")
        assert bench.mpu.rom_running
        if revision < 100:  # the CPU was only halted, and goes on where it was
            assert (bench.mpu.accesses, bench.pias) == (0, pias)
        else:
            assert (bench.pias, bench.pulses, bench.output_changes) == (AS_RESET, [], [])


@pytest.mark.parametrize("revision", [4, 101, 102])
def test_holding_start_at_power_up_chooses_the_original_rom(revision):
    with Bench(revision, switches=1 << 5) as bench:
        bench.run(1.3)
        assert (bench.mpu.rom_running, bench.pias, bench.pulses, bench.output_changes) == (True, AS_RESET, [], [])


@pytest.mark.parametrize("revision", REVISIONS)
def test_holding_start_through_a_reset_does_not(revision):
    with Bench(revision) as bench:
        bench.run(1.3)
        bench.set_switch(5, True)
        bench.reset_arduino()
        assert beacon_after(bench, 1.3).is_in("READY")


def test_rev_4_never_resumes_a_rom_whose_pias_it_has_changed():
    with Bench(4, switches=1 << 5) as bench:
        bench.set_pias_as_the_rom_does()
        assert beacon_after(bench, 1.3).is_in("READY")


IMAGES = [(3, False), (4, False), (101, False), (101, True), (102, False)]


@pytest.mark.parametrize("selector_on", [True, False])
@pytest.mark.parametrize("board", REVISIONS)
@pytest.mark.parametrize(("built_for", "own_clock"), IMAGES)
def test_no_image_fights_the_mpu_on_any_board(built_for, own_clock, board, selector_on):
    with Bench(board, program=firmware(built_for, own_clock=own_clock), selector_on=selector_on) as bench:
        is_ready = beacon_after(bench, 1.3).is_in("READY")
        assert bench.violations == []
        assert is_ready == (selector_on and (board == 3) == (built_for == 3))


@pytest.mark.parametrize("revision", [3, 4, 102])
def test_only_rev_101_can_be_told_to_make_the_clock(revision, tmp_path):
    with pytest.raises(RpuError, match="Leave out --cpu-6802"):
        build(revision, tmp_path, own_clock=True)
    with pytest.raises(RpuError, match="for rev 101 only"):  # as from the Arduino IDE
        run(*COMPILE, f"-DRPU_REV={revision}", "-DRPU_OWN_CLOCK=1", "-fsyntax-only", FIRMWARE / "bus.c")


@pytest.mark.parametrize("revision", [101, 102])
def test_a_board_that_makes_the_clock_gives_way_to_one_that_starts_late(revision):
    with Bench(revision, clock_hz=0) as bench:
        assert beacon_after(bench, 1.3).is_in("READY")
        bench.mpu.clock_hz = 500_000
        bench.run(0.009)
        bench.violations.clear()  # it looks once a half-cycle
        assert beacon_after(bench, 0.3).is_in("READY")


@pytest.mark.parametrize("extra_scans", [False, True])
@pytest.mark.parametrize("uneven_us", [250, 480, 700, 1200, 2000])
@pytest.mark.parametrize("mains_hz", [50, 60])
def test_uneven_half_cycles(mains_hz, uneven_us, extra_scans):
    with Bench(3, mains_hz=mains_hz, uneven_us=uneven_us) as bench, LinkRig(bench, extra_scans=extra_scans) as rig:
        rig.link.set("lamps", command("LAMPS", *[0xFF] * 15))
        rig.link.set("display", command("DISPLAY", 0, 0x12, 0x34, 0x56))
        rig.link.act(command("PULSE", 14, 100))
        rig.run(0.1)
        for _ in range(40):
            rig.run(0.025)
            assert (bench.lamps, bench.displays[0]) == (dict.fromkeys(range(60), 6), "123456")
        assert (rig.link.beacon.mains_hz, rig.problems) == (mains_hz, [])
        assert [round(pulse.ms) for pulse in bench.pulses] == [100]


def test_half_cycles_that_drift_apart_are_followed():
    with Bench(3) as bench, LinkRig(bench) as rig:
        for bench.mpu.uneven_us in range(0, 1600, 100):
            rig.run(0.1)
        assert rig.problems == []


@pytest.mark.parametrize("revision", [3, 4, 102])
def test_a_machine_switched_on_after_its_usb(revision):
    with Bench(revision, powered=False) as bench:
        assert beacon_after(bench, 1.5).is_in("NO_MPU")
        bench.power(True)
        assert beacon_after(bench, 1.5).is_in("READY")
        bench.power(False)
        assert beacon_after(bench, 0.2).is_in("NO_MPU")
        bench.power(True)
        assert beacon_after(bench, 0.3).is_in("READY")
        assert (bench.pulses, bench.output_changes, bench.mpu.restarts) == ([], [], 0)


def test_power_that_comes_back_while_the_pias_are_being_set_up_energises_nothing():
    dice = random.Random(1)
    with Bench(3) as bench:
        bench.run(0.02)
        for _ in range(500):
            bench.power(False)
            bench.run(dice.uniform(0.016, 0.022))
            bench.power(True)
            bench.run(0.006)
        spells = pairwise([*bench.output_changes, (bench.now, set())])
        assert [end - start for (start, on), (end, _) in spells if on and end - start > GLITCH_S] == []
        assert bench.pulses == []
        bench.violations.clear()  # a cycle that the power cuts into cannot be a good one


def test_switches_can_be_checked_with_no_zero_cross():
    with Bench(3, mains_hz=0, switches=1 << 7) as bench:
        beacon = beacon_after(bench, 0.7)
        assert beacon.is_in("NO_ZERO_CROSS")
        assert beacon.closed_switches == (7,)


def test_a_tone_left_by_the_rom_is_silenced():
    with Bench(3) as bench:
        bench.run(0.05)
        assert bench.sound_board_writes == [(0xA1, 0), (0xA0, 0), (0xA1, 1), (0xA0, 0)]
