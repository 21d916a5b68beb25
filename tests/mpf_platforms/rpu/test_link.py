import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mpf_platforms.rpu.protocol import WIRE, Decoder, command, encode
from mpf_platforms.rpu.simulator.bench import Bench, Pulse
from tools.rigs.rpu.interleavings import RawHost
from tools.rigs.rpu.noise import noisy_run, unexplained
from tools.rigs.rpu.rig import LinkRig


def test_a_frame_on_the_wire():
    assert encode(b"123456789") == b"\0\x0c123456789\x29\xb1\0"  # the check value of CRC-16/CCITT-FALSE


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.binary(min_size=1, max_size=99)), st.binary(max_size=600), st.integers(1, 40))
def test_frames_survive_noise_between_them_and_any_split(payloads, noise, size):
    stream, decoder = noise.replace(b"\0", b"\1").join(map(encode, payloads)), Decoder()
    assert [got for at in range(0, len(stream), size) for got in decoder.feed(stream[at : at + size])] == payloads


@pytest.mark.parametrize("share", [0.25, 0.6])
def test_a_noisy_cable_loses_and_invents_nothing(share):
    result = noisy_run(1500, seed=7, share=share)
    assert result["stray_or_doubled_pulses"] == result["lost_closures"] == result["invented_closures"] == 0
    assert result["ends_agree"]
    assert result["pulses_fired"] > result["pulses_asked"] / 2


def test_the_noise_run_would_notice_a_bad_pulse():
    pulses = [Pulse(1, 1.01, 1.035), Pulse(1, 1.1, 1.125), Pulse(2, 1.2, 1.21), Pulse(3, 1.3, 1.4)]
    assert unexplained(pulses, [(1.0, 1, 25), (1.25, 3, 25)]) == 3


def test_events_carry_the_time_of_the_closure_even_when_read_late():
    with Bench(3) as bench, LinkRig(bench) as rig:
        closed_at = bench.now
        bench.set_switch(9, True)
        rig.cable.run(0.12)
        rig.run(0.01)
        ((code, timestamp, _),) = rig.events
        assert code == WIRE["EVENT_CLOSED"] | 9
        assert 0.005 < timestamp - closed_at < 0.022


def test_all_switches_at_once_arrive_in_order():
    with Bench(3) as bench, LinkRig(bench) as rig:
        for _ in range(5):
            bench.mpu.switches ^= 2**40 - 1
            rig.run(0.02)
        rig.run(0.1)
        for number in range(40):
            assert [code >> 6 for code, _, _ in rig.events if code & 0x3F == number] == [1, 0, 1, 0, 1]


def test_a_burst_of_pulses_is_never_fired_late():
    with Bench(3) as bench, LinkRig(bench) as rig:
        rig.link.act(command("PULSE", 1, 25))
        rig.cable.run(0.3)  # the host stalls before it can send
        rig.run(0.5)
        assert (bench.pulses, rig.link.is_open) == ([], True)


def test_a_repeated_frame_fires_once_and_a_stale_one_never():
    with Bench(3) as bench:
        host = RawHost(bench)
        host.send(0, command("PULSE", 5, 25))  # no session yet
        host.send(0, command("OPEN", 0))
        for _ in range(3):
            host.send(1, command("PULSE", 1, 25))
        bench.run(0.25)
        host.send(0, command("OPEN", 0))
        host.send(1, command("PULSE", 1, 25))
        host.send(2, command("PULSE", 2, 25))
        assert [pulse.coil for pulse in bench.pulses] == [1]


@pytest.mark.parametrize(
    "bad",
    [
        command("PULSE", 15, 25),
        command("PULSE", 1, 0),
        command("PULSE", 1),
        command("RULE", 40, 1, 25),
        command("RULE", 1, 15, 25),
        command("DISPLAY", 5, 0, 0, 0),
        command("SOUND", 255),
        command("CHIME", 15, 25),
        command("AUX_LAMPS", *[0xFF] * 7),  # nothing has been declared
        command("BALLY_SOUND", 3),
        command("STERN_WRITE", 0xA0, 1),
        command("WIRING", 0x80),  # not in a session
        command("OUTPUTS", 0x40) * 50,
        b"\xee",
    ],
)
def test_a_frame_with_any_bad_command_is_ignored_whole(bad):
    with Bench(3) as bench:
        host = RawHost(bench)
        host.send(0, command("OPEN", 0))
        host.send(1, command("PULSE", 5, 25) + bad)
        host.send(1, command("PULSE", 6, 25))
        assert [pulse.coil for pulse in bench.pulses] == [6]


def test_a_flood_of_rubbish_does_not_keep_the_session_alive():
    with Bench(3) as bench:
        host = RawHost(bench)
        host.send(0, command("OPEN", 0) + command("OUTPUTS", 0x50))
        assert bench.outputs == {4, 6}
        bench.send(random.Random(3).randbytes(40_000))
        bench.run(0.2)
        assert (bench.is_safe, bench.pulses, bench.mpu.restarts) == (True, [], 0)
