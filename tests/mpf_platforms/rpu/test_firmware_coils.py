import random
from itertools import pairwise

import pytest

from mpf_platforms.rpu.protocol import WIRE, command
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.mishaps import MISHAPS, suffer
from tools.rigs.rpu.rig import LinkRig

POP, POP_COIL, SPINNER = 11, 2, 4


@pytest.fixture
def rig(request):
    with Bench(3) as bench, LinkRig(bench, extra_scans=getattr(request, "param", False)) as rig:
        rig.link.set("rule", command("RULE", POP, POP_COIL, 33))
        rig.run(0.01)
        yield rig


both_scan_modes = pytest.mark.parametrize("rig", [False, True], indirect=True, ids=["default", "extra_scans"])


def fired(rig):
    return [(pulse.coil, round(pulse.ms * 0.12)) for pulse in rig.bench.pulses]  # in half-cycles


def told(rig, kind):
    return [code & 0x3F for code, _, _ in rig.events if code & 0xC0 == WIRE[f"EVENT_{kind}"]]


def pulse(rig, coil, ms, then=0.0):
    rig.link.act(command("PULSE", coil, ms))
    rig.run(then)


def test_pulses_take_turns_in_whole_half_cycles_and_are_capped(rig):
    for coil, ms in enumerate((1, 8, 25, 42, 67, 100, 255)):
        pulse(rig, coil, ms)
    rig.run(0.5)
    assert fired(rig) == list(enumerate((1, 1, 3, 5, 8, 12, 12)))


def test_cancel_ends_a_pulse_and_its_repeats(rig):
    pulse(rig, 3, 100)
    pulse(rig, 3, 100, then=0.03)
    rig.link.act(command("CANCEL", 3))
    rig.run(0.4)
    (only,) = rig.bench.pulses
    assert only.ms < 42


def test_a_runaway_host_cannot_overheat_a_coil(rig):
    for _ in range(300):
        pulse(rig, 3, 100, then=0.04)
    pulses = [pulse for pulse in rig.bench.pulses if pulse.end]
    assert all(later.start - earlier.end > 0.099 for earlier, later in pairwise(pulses))
    assert sum(pulse.ms for pulse in pulses if pulse.start > rig.bench.now - 6) <= 6000 / 6 + 100
    assert set(told(rig, "REFUSED")) == {3}


def test_a_runaway_host_cannot_keep_the_supply_loaded(rig):
    for turn in range(140):
        pulse(rig, turn % 15, 100, then=0.07)
    assert sum(pulse.ms for pulse in rig.bench.pulses if pulse.end and pulse.start > rig.bench.now - 4) <= 2100


def test_the_hardest_work_that_the_games_ask_for_gets_through(rig):
    for turn in range(300):  # half a minute of turbulence, with pop hits and bank resets
        for coil in (POP_COIL, 8, 9):
            pulse(rig, coil, 8)
        if turn % 15 in (0, 7):
            pulse(rig, 13, 100)
        rig.hit(POP, 0.02, 0.08) if turn % 10 == 5 else rig.run(0.1)
    rig.run(0.3)
    assert told(rig, "REFUSED") == told(rig, "CHATTERING") == []
    assert sum(count for _, count in fired(rig)) == 900 + 40 * 12 + 30 * 4


def test_a_pop_interrupts_another_coil_which_then_finishes(rig):
    pulse(rig, 3, 100, then=0.03)
    rig.hit(POP, then=0.2)
    (_, before), pop, (_, after) = fired(rig)
    assert (pop, before + after) == ((POP_COIL, 4), 12)


def test_one_closed_sample_gives_a_tap_and_no_event(rig):
    rig.hit(POP, closed=1 / 120, then=0.1)
    assert (fired(rig), rig.events) == ([(POP_COIL, 1)], [])


def spin(rig, rate, turns):
    for _ in range(turns):
        rig.hit(SPINNER, 0.45 / rate, 0.55 / rate)
    rig.run(0.2)


@both_scan_modes
@pytest.mark.parametrize("rate", [5, 20, 30, 40, 50])
def test_a_quick_switch_loses_no_turn_of_a_spinner(rig, rate):
    rig.link.set("quick", command("QUICK", SPINNER))
    rig.run(0.013)
    spin(rig, rate, 100)
    assert told(rig, "CLOSED") == told(rig, "OPENED") == [SPINNER] * 100


def test_a_quick_switch_still_ignores_one_closed_sample_alone(rig):
    rig.link.set("quick", command("QUICK", SPINNER))
    rig.run(0.01)
    for _ in range(5):
        rig.hit(SPINNER, closed=1 / 120, then=0.1)
    assert rig.events == []


def test_a_debounced_rule_ignores_one_closed_sample(rig):
    rig.link.set("rule", command("RULE", POP, POP_COIL | WIRE["RULE_DEBOUNCED"], 33))
    rig.run(0.01)
    rig.hit(POP, closed=1 / 120, then=0.1)
    rig.hit(POP, then=0.1)
    assert fired(rig) == [(POP_COIL, 4)]


@both_scan_modes
def test_a_bouncing_hit_kicks_fully_and_counts_once(rig):
    rng = random.Random(1)
    for hit in range(1, 31):
        rig.bench.pulses.clear()
        for _ in range(2):
            rig.hit(POP, rng.uniform(0.0002, 0.0008), rng.uniform(0.0002, 0.0008))
        rig.hit(POP, 0.025, rng.uniform(0.2, 0.21))
        (kick,) = rig.bench.pulses
        assert 24 < kick.ms < 36
        assert told(rig, "CLOSED") == [POP] * hit


@both_scan_modes
def test_a_stuck_pop_fires_once(rig):
    rig.bench.set_switch(POP, True)
    rig.run(0.5)
    rig.link.set("rule", command("RULE", POP, POP_COIL, 42))
    rig.cable.run(0.3)  # through a reconnection too
    rig.run(0.5)
    assert len(rig.bench.pulses) == 1


@both_scan_modes
def test_a_chattering_pop_is_cut_off_until_it_keeps_still(rig):
    for _ in range(125):
        rig.hit(POP, 0.02, 0.02)
    assert told(rig, "CHATTERING") == [POP]
    assert len(rig.bench.pulses) < 32
    assert rig.bench.now - rig.bench.pulses[-1].end > 1
    rig.run(2.2)
    rig.bench.pulses.clear()
    rig.hit(POP, then=0.1)
    assert len(rig.bench.pulses) == 1


@both_scan_modes
def test_no_mix_of_commands_and_hits_holds_a_coil(rig):
    rng = random.Random(2)
    rig.link.set("same coil", command("RULE", 12, POP_COIL, 255))
    rig.link.set("other coil", command("RULE", 13, 3, 100))
    for _ in range(500):
        rig.bench.set_switch(rng.choice((POP, 12, 13)), rng.random() < 0.5)
        if rng.random() < 0.2:
            rig.link.act(command("PULSE", rng.choice((POP_COIL, 3, 4)), rng.randrange(1, 256)))
        if rng.random() < 0.1:
            rig.bench.zero_cross_noise()
        rig.run(rng.uniform(0, 0.012))
    rig.run(1.3)
    assert rig.bench.coil is None
    assert 95 < max(pulse.ms for pulse in rig.bench.pulses) < 103


def test_a_missed_zero_crossing_is_ridden_out(rig):
    pulse(rig, 3, 100, then=0.03)
    rig.bench.mpu.mains_hz = 0
    rig.run(1 / 120)
    rig.bench.mpu.mains_hz = 60
    rig.run(0.2)
    assert (fired(rig), rig.problems) == ([(3, 12)], [])


@pytest.mark.parametrize("revision", [3, 102])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_no_mishap_leaves_anything_on_or_repeats_a_pulse(mishap, revision):
    ms, pulses = suffer(mishap, random.Random(mishap).uniform(0, 0.08), revision=revision)
    assert ms <= 250
    assert len(pulses) == 1


def test_the_watchdog_recovers_without_the_bootloader(rig):
    rig.bench.hang(interrupts=True)
    rig.run(1)
    assert (rig.bench.mpu.restarts, rig.link.is_open) == (0, True)
    rig.bench.excuse("UART overrun")


def test_a_reset_of_the_pias_fires_nothing(rig):
    rig.link.set("outputs", command("OUTPUTS", 0x40))
    for delay in (0.0005, 0.002, 0.005):
        rig.run(0.5 + delay)
        assert rig.bench.outputs == {6}
        rig.bench.reset_pias()
    rig.run(0.1)
    assert rig.bench.pulses == []
    assert {bit for _, outputs in rig.bench.output_changes for bit in outputs} == {6}
    rig.bench.excuse("lamp data with an unparked address")  # a reset in the middle of the lamps spoils that pass
