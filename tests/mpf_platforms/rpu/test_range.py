"""The options for the rest of the range, through the firmware on the simulated MPU."""

import random

import pytest

from mpf_platforms.rpu.devices import LampBank, display_command
from mpf_platforms.rpu.options import Options
from mpf_platforms.rpu.protocol import WIRE, Beacon, Decoder, command
from mpf_platforms.rpu.simulator.bench import CPU_HZ, Bench
from tools.rigs.rpu.interleavings import RawHost
from tools.rigs.rpu.mishaps import MISHAPS
from tools.rigs.rpu.rig import SMALL_MACHINE, LinkRig, MachineRig

EVERYTHING = Options(7, True, "c7", "squawk_and_talk")
MACHINES = [(3, 500_000, 60), (3, 500_000, 50), (4, 853_000, 60), (102, 0, 50)]
RESTING = {"c7": 0x7F, "c4": 0xEF}


def closures(rig):
    return [code & 0x3F for code, _, _ in rig.events if code & 0xC0 == WIRE["EVENT_CLOSED"]]


@pytest.mark.parametrize("extra_scans", [False, True])
@pytest.mark.parametrize(("revision", "clock_hz", "mains_hz"), MACHINES)
def test_seven_digits_are_steady_and_no_lamp_ghosts_with_everything_at_work(revision, clock_hz, mains_hz, extra_scans):
    dice, texts = random.Random(mains_hz), ["1234567", "7654321", "   1000", "9000009", " 12 03"]
    with (
        Bench(revision, clock_hz, mains_hz, options=EVERYTHING) as bench,
        LinkRig(bench, extra_scans=extra_scans) as rig,
    ):
        bank, lit = LampBank(rig.link), {0, 59, 60, 87, *dice.sample(range(88), 20)}
        for lamp in lit:
            bank.set(lamp, WIRE["LEVEL_FULL"])
        for display, text in enumerate(texts):
            rig.link.set(display, display_command(display, text.replace(" ", "f")))
        rig.run(0.05)
        bench.lamp_changes.clear()
        lit_for, shown_at = [], set()
        for _ in range(100):
            bench.set_switch(dice.randrange(48), dice.random() < 0.5)
            rig.link.act(command("BALLY_SOUND", dice.randrange(256)))
            rig.run(0.005)
            assert bench.displays == texts
            lit_for += bench.mpu.digit_lit_for
            shown_at.add(bench.mpu.digit_shown_at[0])
        assert (set(bench.lamps), list(bench.lamp_changes)) == (lit, [])
        frames_a_second = (len(shown_at) - 1) * CPU_HZ / (max(shown_at) - min(shown_at))
        assert round(frames_a_second) == {60: 69, 50: 57}[mains_hz]
        assert max(lit_for) < 1.1 * min(lit_for)


@pytest.mark.parametrize("uneven_us", [700, 2000])
def test_everything_fits_into_uneven_half_cycles(uneven_us):
    with Bench(3, options=EVERYTHING, uneven_us=uneven_us) as bench, LinkRig(bench) as rig:
        rig.link.set("aux", command("AUX_LAMPS", *[0xFF] * 7))
        rig.link.set(0, display_command(0, "1234567"))
        rig.run(0.06)
        for number in range(60):
            rig.link.act(command("BALLY_SOUND", number))
            rig.run(0.009)
            assert (bench.lamps, bench.displays[0]) == (dict.fromkeys(range(60, 88), 6), "1234567")
        assert rig.problems == []


def test_aux_lamps_dim_like_the_others():
    with Bench(3, options=Options(aux_lamps=True)) as bench, LinkRig(bench) as rig:
        bank = LampBank(rig.link)
        for lamp, level in ((60, 1), (61, 2), (86, 3), (2, 2)):
            bank.set(lamp, level)
        rig.run(0.1)
        assert bench.lamps == {2: 3, 60: 2, 61: 3, 86: 6}


def test_six_digits_leave_the_fifth_sound_line_alone():
    with Bench(3, seven_digits=True) as bench, LinkRig(bench) as rig:
        rig.link.set(0, display_command(0, "1234567"))
        rig.run(0.1)
        assert (bench.displays[0], bench.mpu.digit_shown_at[0]) == ("234567", 0)


@pytest.mark.parametrize("extra_scans", [False, True])
@pytest.mark.parametrize("strobe", RESTING)
def test_each_of_48_switches_is_heard_as_itself(strobe, extra_scans):
    with Bench(3, options=Options(sixth_strobe=strobe)) as bench, LinkRig(bench, extra_scans=extra_scans) as rig:
        rig.link.set("outputs", command("OUTPUTS", 0xF0))
        rig.link.set("rule", command("RULE", 47, 2, 33))
        for switch in range(48):
            rig.hit(switch, 0.02, 0.012)
        rig.run(0.05)
        assert closures(rig) == list(range(48))
        assert [pulse.coil for pulse in bench.pulses] == [2]
        assert [outputs for _, outputs in bench.output_changes] == [{4, 5, 6, 7} - {int(strobe[1])}]


@pytest.mark.parametrize("mishap", [*MISHAPS, "pias_reset", "quit"])
@pytest.mark.parametrize("strobe", RESTING)
def test_the_sixth_strobe_rests_low_after_every_way_of_switching_off(strobe, mishap):
    mishaps = MISHAPS | {"pias_reset": lambda rig: rig.bench.reset_pias(), "quit": lambda rig: rig.link.stop()}
    with Bench(3, options=Options(sixth_strobe=strobe), switches=1 << 45) as bench, LinkRig(bench) as rig:
        rig.link.set("outputs", command("OUTPUTS", 0xF0))
        rig.run(0.02)
        mishaps[mishap](rig)
        rig.run(0.18)
        rig.cable.to_board = lambda data: b""  # so that the host cannot tell it again
        rig.run(0.9)
        levels = []
        for _ in range(34):  # it is high for a moment of each scan
            bench.run(0.0005)
            levels.append(bench.pias[3][1])
        assert levels.count(RESTING[strobe]) >= 30 and set(levels) <= {RESTING[strobe], 0xFF}
        assert set(closures(rig)) <= {45}
        bench.excuse("UART overrun", "lamp data with an unparked address")


def test_a_closed_switch_45_is_not_taken_for_start_and_doctor_explains_it():
    with Bench(4, options=Options(sixth_strobe="c7"), switches=1 << 45) as bench:
        beacon = Beacon.parse(Decoder().feed(bench.run(1.3))[-1])
        assert beacon.is_in("READY") and "no strobe: 5." in beacon.describe({})
        beacon = RawHost(bench).await_beacon()
        assert (beacon.closed_switches, beacon.dips_on, "no strobe" in beacon.describe({})) == ((45,), (), False)


@pytest.mark.parametrize("wiring", [0x90, 0x09, 0x0C, 0x28, 0x40])
def test_the_board_itself_refuses_options_that_conflict(wiring):
    with Bench(3) as bench:
        sent = RawHost(bench).send(0, command("WIRING", wiring), 0.2)
        assert ({Beacon.parse(one).wiring for one in Decoder().feed(sent)}, bench.output_changes) == ({0}, [])


def test_mpf_never_sees_the_phantoms_of_an_undeclared_strobe():
    with Bench(3, options=Options(sixth_strobe="c4"), switches=1 << 40 | 1 << 45) as bench, MachineRig(bench) as rig:
        machine = rig.load(
            SMALL_MACHINE, "config.yaml", rpu={"sixth_strobe": "C4"}, switches={"s_extra": {"number": 45}}
        )
        del machine.config["digital_outputs"]["gate"]
        rig.start()
        assert [(one.name, one.last_change < 0) for one in machine.switches.values() if one.state] == [
            ("s_extra", True)
        ]


@pytest.mark.parametrize(("revision", "clock_hz", "mains_hz"), MACHINES)
def test_dip_switches_are_read_without_flashing_a_lamp(revision, clock_hz, mains_hz):
    on = tuple(sorted({1, 32, *random.Random(revision).sample(range(1, 33), 12)}))
    dips = sum(1 << number - 1 for number in on)
    with Bench(revision, clock_hz, mains_hz, options=EVERYTHING, dips=dips, switches=1 << 9 | 1 << 41) as bench:
        beacon = RawHost(bench).await_beacon()
        assert (beacon.dips_on, beacon.closed_switches, list(bench.lamp_changes)) == (on, (9, 41), [])


def test_dip_switches_are_switches_in_mpf_and_are_read_again_at_power_up():
    with Bench(3, dips=1 << 6) as bench, MachineRig(bench) as rig:
        switches = rig.boot(switches={"s_a": {"number": "DIP 7"}, "s_b": {"number": "dip_32"}}).switches
        assert (switches["s_a"].state, switches["s_b"].state) == (1, 0)
        bench.power(False)
        rig.run(0.1)
        bench.mpu.dips = 1 << 31
        bench.power(True)
        rig.run(0.5)
        assert (switches["s_a"].state, switches["s_b"].state) == (0, 1)
