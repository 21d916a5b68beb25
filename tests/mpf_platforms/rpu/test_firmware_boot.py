import pytest

from mpf_platforms.rpu.build import REVISIONS
from mpf_platforms.rpu.protocol import Beacon, Decoder, command
from tests.mpf_platforms.rpu.bench import Bench
from tests.mpf_platforms.rpu.rig import LinkRig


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


@pytest.mark.parametrize(("revision", "clock_hz"), [*((revision, 500_000) for revision in REVISIONS), (102, 0)])
def test_the_selector_leaves_the_original_rom_alone(revision, clock_hz):
    with Bench(revision, clock_hz, selector_on=False) as bench:
        assert beacon_after(bench, 1.3).is_in("ORIGINAL_ROM")
        assert bench.mpu.rom_running
        accesses = bench.mpu.accesses
        bench.run(0.5)
        assert bench.mpu.accesses == (0 if revision == 3 else accesses)


def test_holding_start_chooses_the_original_rom():
    with Bench(4, switches=1 << 5) as bench:
        bench.run(1.3)
        assert bench.mpu.rom_running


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


def test_switches_can_be_checked_with_no_zero_cross():
    with Bench(3, mains_hz=0, switches=1 << 7) as bench:
        beacon = beacon_after(bench, 0.7)
        assert beacon.is_in("NO_ZERO_CROSS")
        assert beacon.closed_switches == (7,)


def test_a_tone_left_by_the_rom_is_silenced():
    with Bench(3) as bench:
        bench.run(0.05)
        assert bench.sound_board_writes == [(0xA1, 0), (0xA0, 0), (0xA1, 1), (0xA0, 0)]
