"""The machine's own chimes and sound boards."""

from contextlib import contextmanager

import pytest

from mpf_platforms.rpu.options import Options
from mpf_platforms.rpu.protocol import command
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.interleavings import WRONGS, interleave
from tools.rigs.rpu.rig import LinkRig, MachineRig

SB300_SILENCE = [(0xA1, 0), (0xA0, 0), (0xA1, 1), (0xA0, 0)]


@contextmanager
def machine_with(board, revision=3, systems=None, **rpu):
    with Bench(revision, options=Options(sound_board=board)) as bench, MachineRig(bench) as rig:
        systems = {"default": {"platform": "rpu"}, **(systems or {})}
        machine = rig.boot(rpu={"sound_board": board, **rpu}, hardware_sound_systems=systems)
        del bench.sound_board_writes[:], bench.bally_sounds[:]
        yield rig, machine.hardware_sound_systems["default"]


def timed_writes(rig, seconds):
    began, found = rig.bench.now, []
    while rig.bench.now < began + seconds:
        rig.run(0.001)
        found += [(1000 * (rig.bench.now - began), write) for write in rig.bench.sound_board_writes[len(found) :]]
    return found


@pytest.mark.parametrize(("board", "count"), [("bally_51", 32), ("squawk_and_talk", 256)])
def test_every_bally_sound_is_heard_as_itself(board, count):
    with machine_with(board) as (rig, system):
        for number in range(count):
            system.play(number)
            rig.run(0.009)
        rig.run(0.02)
        assert [number for _, number in rig.bench.bally_sounds] == list(range(count))
        assert (rig.bench.pulses, rig.bench.output_changes) == ([], [])


@pytest.mark.parametrize(
    ("options", "machine"),
    [
        (Options(6, True, "c4", "bally_51"), {"revision": 3}),
        (Options(7, True, "c7", "squawk_and_talk"), {"revision": 4, "clock_hz": 853_000, "extra_scans": True}),
    ],
)
def test_no_sound_fires_lengthens_or_loses_a_pulse(options, machine):
    counts = interleave(300, 1, options, fault_share=0.3, **machine)
    assert {name: counts[name] for name in WRONGS} == dict.fromkeys(WRONGS, 0)
    assert counts["faults with the strobe high"] > 30


def test_a_pia_reset_at_any_moment_of_a_sound_fires_nothing():
    with Bench(3, options=Options(sound_board="squawk_and_talk")) as bench, LinkRig(bench) as rig:
        for microseconds in (*range(0, 40, 4), *range(140, 170, 4), *range(280, 350, 4)):
            rig.link.act(command("BALLY_SOUND", 0x35))
            rig.run(0.0001)
            while not bench.mpu.is_sounding:
                rig.cable.step(bench.now + 0.02)
            bench.run(microseconds / 1e6)
            bench.reset_pias()
            bench.run(0.0005)
            assert (bench.pulses, bench.outputs) == ([], set())
            rig.run(0.02)
            rig.run_until(lambda: rig.link.is_open)


def test_a_sound_waits_for_the_pulse_and_the_stop_sound_outlasts_the_host():
    with machine_with("bally_51", stop_sound=5) as (rig, system):
        rig.machine.coils["c_last"].pulse()
        system.play(7)
        rig.run(0.2)
        (pulse,), ((at, _),) = rig.bench.pulses, rig.bench.bally_sounds
        assert round(pulse.ms) == 100 and pulse.end < at < pulse.end + 0.005
        rig.cable.pull()
        rig.run(5.1)
        assert [number for _, number in rig.bench.bally_sounds] == [7, 5]


@pytest.mark.parametrize("revision", [3, 4])
def test_the_sb300_s_sweep(revision):
    with machine_with("sb300", revision) as (rig, system):
        system.play(2)
        times, writes = zip(*timed_writes(rig, 0.35), strict=True)
        assert writes[:5] == ((0xA1, 0x12), (0xA0, 0x92), (0xA6, 0x80), (0xA7, 0), (0xC0, 0xAA))
        assert writes[5:] == tuple((0xC0, value) for value in (0x8A, 0x6A, 0x4A, 0x2A, 0x0A))
        assert [at - times[4] for at in times[5:]] == pytest.approx([50, 100, 150, 250, 300], abs=9)


def test_an_sb100_tone_lasts_75_ms_and_one_that_is_cut_off_is_not_left_on():
    with machine_with("sb100", sounds={20: "A0 = 0a, 2 ms a0=0"}) as (rig, system):
        system.play(3)
        (on_at, on), (off_at, off) = timed_writes(rig, 0.1)
        assert (on, off, off_at - on_at) == ((0xA0, 8), (0xA0, 0), pytest.approx(75, abs=9))
        for number in (0, 6, 20):
            system.play(number)
        rig.run(0.1)
        assert [write for write in rig.bench.sound_board_writes[2:] if write not in ((0xA0, 0), (0xC0, 0x0F))] == [
            (0xA0, 1),
            (0xC0, 0x0E),
            (0xA0, 0x0A),
        ]
        assert dict(rig.bench.sound_board_writes) == {0xA0: 0, 0xC0: 0x0F}


def test_a_stern_board_is_silenced_when_the_host_is_lost():
    with machine_with("sb100", sounds={10: "A0=01 9000ms A0=00"}) as (rig, system):
        system.play(10)
        rig.run(0.02)
        rig.cable.pull()
        rig.run(0.25)
        assert rig.bench.sound_board_writes == [(0xA0, 1), *SB300_SILENCE]


def test_a_wav_trigger_can_play_beside_the_machine_s_own_board():
    wav = {"wav": {"platform": "rpu", "platform_settings": {"wav_trigger": True}}}
    with machine_with("sb300", 4, wav) as (rig, system):
        rig.machine.hardware_sound_systems["wav"].play(24)
        system.stop_all_sounds()
        rig.run(0.05)
        assert bytes.fromhex("F0 AA 09 0D 01 18 00") in rig.bench.sound
        assert rig.bench.sound_board_writes == SB300_SILENCE


def test_a_chime_gives_way_to_the_playfield_and_a_late_one_is_dropped():
    with machine_with("chimes", sounds={1: "c_first 200ms c_first"}) as (rig, system):
        refused = rig.watch("rpu_coil_refused")
        system.play(1)
        rig.run_until(lambda: rig.bench.coil == 0, step=0.001)
        rig.machine.coils["c_outhole"].pulse()
        rig.run(0.17)
        rig.machine.coils["c_last"].pulse()
        rig.run(0.4)
        assert ([(p.coil, round(p.ms)) for p in rig.bench.pulses], refused) == ([(0, 8), (10, 33), (14, 100)], [])


def test_endless_chimes_cost_the_playfield_no_pulse():
    with Bench(3) as bench, LinkRig(bench) as rig:
        for turn in range(300):
            rig.link.act(command("CHIME", turn % 4, 100) * 8)
            if turn % 10 == 0:
                rig.link.act(command("PULSE", 10 + turn // 10 % 4, 33))
            rig.run(0.02)
        assert [pulse.ms for pulse in bench.pulses if pulse.coil >= 10] == pytest.approx([33.3] * 30, abs=0.6)
        assert rig.events == [] and len(bench.pulses) > 45
