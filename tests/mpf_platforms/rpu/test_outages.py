"""The tables through resets, pulled cables and the power switch."""

import pytest

from mpf_platforms.rpu.build import REVISIONS
from mpf_platforms.rpu.protocol import command
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.games import COINS, FLIPPERS, START, TABLES, begin_game, seen, serve
from tools.rigs.rpu.resets import reset_in_pulses
from tools.rigs.rpu.rig import LinkRig, MachineRig


@pytest.mark.parametrize(("revision", "name"), list(zip(REVISIONS, [*TABLES] * 2, strict=True)))
def test_a_reset_in_mid_pulse_frees_the_coil_within_500_ms_and_the_game_goes_on(revision, name):
    assert max(reset_in_pulses(name, 4, seed=revision, revision=revision)) < 500


@pytest.mark.parametrize(("wiring", "held", "limit"), [({"with_bootloader": False}, 0, 0.075), ({}, 0.6, 0.8)])
def test_other_resets(wiring, held, limit):
    with Bench(3, **wiring) as bench, LinkRig(bench) as rig:
        rig.link.act(command("PULSE", 3, 100))
        rig.run(0.02)
        bench.reset_arduino(held)
        rig.run(limit)
        assert [pulse.coil for pulse in bench.pulses if pulse.end] == [3]


def test_a_board_that_only_seemed_silent_is_not_upset_by_words_for_its_bootloader():
    with Bench(3) as bench, LinkRig(bench) as rig:
        rig.link.set("outputs", command("OUTPUTS", 0x40))
        rig.run(0.02)
        sent = []
        rig.cable.to_host, rig.cable.to_board = lambda data: b"", lambda data: sent.append(data) or data
        rig.run(0.2)
        rig.cable.to_host = bytes
        rig.run(1)
        assert any(data.startswith(b"\x1b\x01") for data in sent)
        assert (rig.problems, len(bench.output_changes), bench.pulses) == ([], 1, [])


@pytest.fixture(params=TABLES)
def game(request):
    with Bench(4) as bench, MachineRig(bench) as rig:
        rig.table = begin_game(rig, request.param)
        yield rig


def with_usb_keeping_the_arduino_alive(rig, seconds):
    rig.bench.power(False)
    rig.run(seconds)
    rig.bench.power(True)


def with_usb_keeping_the_mpu_alive_too(rig, seconds):
    rig.bench.mpu.mains_hz = 0
    rig.run(seconds)
    rig.bench.mpu.mains_hz = 60


def with_a_cable_that_carries_no_power(rig, seconds):
    rig.bench.power(False)
    rig.cable.pull()
    rig.run(seconds)
    rig.bench.power(True)
    rig.bench.reset_arduino()
    rig.run(1)
    rig.cable.plug()
    rig.bench.reset_arduino()  # as opening the port does, after the firmware has set the PIAs up once


def faults(rig):
    rig.bench.self_test_edge()
    rig.run(0.3)
    return rig.machine.variables["faults"]


@pytest.mark.parametrize("seconds", [1.5, 15])
@pytest.mark.parametrize(
    "switch_off",
    [with_usb_keeping_the_arduino_alive, with_usb_keeping_the_mpu_alive_too, with_a_cable_that_carries_no_power],
)
def test_switching_off_ends_the_game_and_keeps_its_audits(game, switch_off, seconds):
    bench, variables = game.bench, game.machine.variables
    switch_off(game, seconds)
    bench.pulses.clear()
    bench.output_changes.clear()
    game.run(3)
    game.hit(game.table.sling)
    assert ([outputs for _, outputs in bench.output_changes], bench.pulses) == ([{COINS}], [])
    assert (game.machine.game, variables["cabinet_state"]) == (None, "attract")
    assert (variables["audit_plays"], variables["audit_coins_1"] + variables["audit_coins_2"]) == (1, 1)
    assert variables["link_losses"] == 0
    bench.set_switch(game.table.outhole, True)
    game.hit(game.table.coin)
    game.hit(START)
    serve(game, game.table)
    assert (FLIPPERS in bench.outputs, game.machine.game.player.score) == (True, 0)


def test_switching_off_ends_the_solenoid_test(game):
    for _ in range(3):
        faults(game)
    assert FLIPPERS in game.bench.outputs
    with_usb_keeping_the_arduino_alive(game, 0.3)
    game.bench.pulses.clear()
    game.run(5)
    assert (game.bench.outputs, game.bench.pulses) == ({COINS}, [])


def pull_usb(rig, seconds):
    rig.cable.pull()
    rig.run(seconds)
    rig.cable.plug()
    rig.bench.reset_arduino()
    rig.run(1)


def test_brief_losses_of_usb_resume_the_game_and_are_counted(game):
    for seconds in (0.1, 2, 8):
        pull_usb(game, seconds)
        assert (FLIPPERS in game.bench.outputs, game.machine.game.player.score) == (True, 10)
    assert faults(game) == ["The link to the board was lost 3 times"]
    assert "   903" in seen(game, lambda: game.bench.displays[1])


def test_a_long_loss_of_usb_ends_the_game(game):
    pull_usb(game, 11)
    assert (game.machine.game, game.bench.outputs) == (None, {COINS})
    assert faults(game) == ["The link to the board was lost once"]
