"""The plugin under MPF, on a machine that has nothing to do with Liftoff."""

import pytest
from mpf.platforms.interfaces.segment_display_platform_interface import FlashingType

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.games import seen
from tools.rigs.rpu.rig import MachineRig

START, POP, TARGET, OUTHOLE = 5, 11, 25, 32


@pytest.fixture
def rig():
    with Bench(3, switches=1 << OUTHOLE) as bench, MachineRig(bench) as rig:
        rig.boot()
        yield rig


@pytest.fixture
def playing(rig):
    rig.hit(START)
    rig.run_until(lambda: rig.bench.coil == 10)
    rig.bench.set_switch(OUTHOLE, False)
    rig.run(0.7)
    rig.machine.game.player.score = 1230
    rig.machine.lights["l_last"].on()
    rig.machine.segment_displays["player_1"].add_text("1230")
    rig.run(0.1)
    rig.bench.pulses.clear()
    return rig


def test_switches_start_as_they_are_and_follow_the_matrix(rig):
    assert {switch.name for switch in rig.machine.switches.values() if switch.state} == {"s_outhole"}
    hits = rig.watch("s_last_active")
    rig.hit(39)
    rig.hit(38)  # not in the config
    assert (len(hits), rig.machine.switches["s_last"].state) == (1, 0)


def test_each_bouncing_press_of_the_self_test_button_counts_once(rig):
    presses = rig.watch("s_self_test_active")
    for _ in range(4):
        for _ in range(5):
            rig.bench.self_test_edge()
            rig.run(0.0071)
        rig.run(0.3)
    assert (len(presses), rig.machine.switches["s_self_test"].state) == (4, 0)


def test_lamps_dim_to_the_nearest_level(rig):
    for name, brightness in (("l_first", 85), ("l_middle", 128), ("l_last", 255)):
        rig.machine.lights[name].on(brightness)
    rig.run(0.1)
    assert rig.bench.lamps == {0: 2, 30: 3, 59: 6}
    rig.machine.lights["l_last"].on(20)
    rig.run(0.1)
    assert rig.bench.lamps == {0: 2, 30: 3}


@pytest.mark.parametrize(("text", "shown"), [("40", "    40"), (" 12 03", " 12 03"), ("1.5A٣7", " 15  7")])
def test_displays_show_digits_right_aligned(rig, text, shown):
    rig.machine.segment_displays["credit_ball"].add_text(text)
    rig.run(0.05)
    assert rig.bench.displays == ["      "] * 4 + [shown]


def test_an_enabled_output_is_energised(rig):
    for name, bit in (("gate", 4), ("coins", 5), ("flippers", 6), ("spare", 7)):
        rig.machine.digital_outputs[name].enable()
        rig.run(0.02)
        assert rig.bench.outputs == {bit}
        rig.machine.digital_outputs[name].disable()
    rig.machine.digital_outputs["gate"].pulse(300)
    rig.run(0.29)
    assert rig.bench.outputs == {4}
    rig.run(0.03)
    assert rig.bench.is_safe


def test_a_momentary_coil_is_never_held(rig):
    with pytest.raises(RpuError, match="c_first cannot be held"):
        rig.machine.coils["c_first"].pulse(101)
    rig.run(0.2)
    assert rig.bench.pulses == []


def test_pops_fire_only_during_a_ball(playing):
    playing.hit(POP, then=0.2)
    playing.bench.set_switch(OUTHOLE, True)
    playing.run_until(lambda: not playing.machine.game)
    playing.run(0.02)
    playing.hit(POP, then=0.2)
    assert [(pulse.coil, round(pulse.ms)) for pulse in playing.bench.pulses if pulse.coil != 10] == [(2, 33)]


def test_the_board_tells_of_a_chattering_switch_and_a_hot_coil(playing):
    chattering, refused = playing.watch("rpu_switch_chattering"), playing.watch("rpu_coil_refused")
    for _ in range(100):
        playing.machine.coils["c_last"].pulse()
        playing.hit(POP, 0.02, 0.02)
    assert chattering == [{"switch": "s_pop"}]
    assert {"coil": "c_last"} in refused


def pull_cable(rig):
    rig.cable.pull()
    yield "USB"
    rig.cable.plug()
    rig.bench.reset_arduino()  # as opening the port does


def stop_zero_cross(rig):
    rig.bench.mpu.mains_hz = 0
    yield "zero-cross"
    rig.bench.mpu.mains_hz = 60


def deafen_board(rig):
    rig.cable.to_board = lambda data: b""
    yield "does not hear"
    rig.cable.to_board = bytes


@pytest.mark.parametrize("fault", [pull_cable, stop_zero_cross, deafen_board])
def test_the_game_goes_on_after_a_fault(playing, fault):
    rig, bench = playing, playing.bench
    lost, restored = rig.watch("rpu_link_lost"), rig.watch("rpu_link_restored")
    for cause in fault(rig):
        rig.machine.lights["l_first"].on()
        rig.run(0.25)
        assert bench.is_safe
        rig.machine.coils["c_last"].pulse()
        rig.hit(POP)
        bench.set_switch(39, True)
        rig.run(0.5)
        assert (bench.lamps, bench.displays[0].strip(), restored) == ({}, "", [])
        assert any(cause in event["reason"] for event in lost)
    rig.run_until(lambda: restored)
    rig.run(0.1)
    assert (bench.lamps, bench.displays[0], bench.outputs, bench.pulses) == ({0: 6, 59: 6}, "  1230", {6}, [])
    assert (rig.machine.game.player.score, rig.machine.switches["s_last"].state) == (1230, 1)
    rig.hit(POP)
    assert [pulse.coil for pulse in bench.pulses] == [2]


def test_switching_off_ends_a_stock_game(playing):
    playing.bench.power(False)
    playing.run(0.2)
    playing.bench.output_changes.clear()
    playing.bench.power(True)
    playing.run(2)
    assert (playing.bench.output_changes, playing.bench.lamps) == ([], {59: 6})
    assert not playing.machine.game or playing.machine.game.ending


@pytest.mark.parametrize("method", ["stack", "replace"])
def test_a_display_is_steady_until_it_is_told_to_flash(method):
    with Bench(3) as bench, MachineRig(bench) as rig:
        display = rig.boot(segment_displays={"player_1": {"update_method": method}}).segment_displays["player_1"]
        display.add_text("1230")
        assert set(seen(rig, lambda: bench.displays[0], 3)) == {"  1230"}
        display.set_flashing(FlashingType.FLASH_ALL)
        assert {"  1230", "      "} <= set(seen(rig, lambda: bench.displays[0], 3))


def test_hits_during_a_stall_of_the_host_still_count(playing):
    hits, lost = playing.watch("s_target_active"), playing.watch("rpu_link_lost")
    for closed in (True, False) * 6:
        playing.bench.set_switch(TARGET, closed)
        playing.cable.run(0.1)
    assert playing.bench.is_safe
    playing.run(0.3)
    assert (len(hits), playing.bench.outputs) == (6, {6})
    assert ["lost touch with this computer" in event["reason"] for event in lost] == [True]


def test_presses_during_a_long_outage_are_forgotten(playing):
    playing.cable.pull()
    playing.hit(START, then=5.5)
    playing.cable.plug()
    playing.run_until(lambda: playing.bench.outputs)
    assert playing.machine.game.num_players == 1


def test_writing_to_a_cable_just_pulled_does_not_stop_the_game(playing):
    playing.machine.coils["c_first"].pulse()
    playing.cable.pull()
    playing.run(0.3)
    assert playing.machine.game
    assert playing.bench.pulses == []


def test_quitting_switches_everything_off_at_once(playing):
    playing.machine.shutdown()
    playing.cable.run(0.03)
    assert playing.bench.is_safe
