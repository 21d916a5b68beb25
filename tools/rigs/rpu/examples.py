"""A game on each of the example machine folders, judged by what the simulated machine does."""

from pathlib import Path

from liftoff.rpu_options import options_of
from liftoff.wiring import machine_config
from mpf_platforms.rpu.simulator.bench import Bench

EXAMPLES = Path(__file__).parents[3] / "examples" / "rpu"
START, POP, TARGET, OUTHOLE, LAST_SWITCH = 5, 11, 25, 32, 47
POP_COIL, OUTHOLE_COIL, GAME_OVER_LAMP, FLIPPERS = 8, 10, 50, 6


def _coils(bench):
    return [pulse.coil for pulse in bench.pulses]


def _sounds(bench):
    return [number for _, number in bench.bally_sounds]


def _writes(bench):
    return " ".join(f"{address:02X}={value:02X}" for address, value in bench.sound_board_writes)


# What is true once the target has been hit, and once the game is over.
OUTCOMES = {
    "seven_digits": (lambda b: b.displays[::4] == ["1234560", "    01"], lambda b: True),
    "aux_lamps": (lambda b: b.lamps == {60: 6, 87: 6}, lambda b: b.lamps == {GAME_OVER_LAMP: 6}),
    "48_switches": (lambda b: 11 in _coils(b), lambda b: b.pias[3][1] == 0x7F),
    "dip_switches": (lambda b: b.lamps == {12: 6}, lambda b: b.lamps == {GAME_OVER_LAMP: 6}),
    "chimes": (lambda b: 3 in _coils(b), lambda b: _coils(b)[-3:] == [0, 3, 2]),
    "sb100": (lambda b: _writes(b).endswith("A0=02 A0=00"), lambda b: _writes(b).endswith("A0=01 A0=04 A0=00")),
    "sb300": (lambda b: "A4=01 A5=00" in _writes(b), lambda b: _writes(b).endswith("A1=00 A0=00 A1=01 A0=00")),
    "bally_51": (lambda b: _sounds(b)[-1:] == [21], lambda b: _sounds(b)[-3:] == [21, 9, 5]),
    "squawk_and_talk": (lambda b: _sounds(b)[-1:] == [58], lambda b: _sounds(b)[-3:] == [58, 9, 5]),
}


def bench_for(name, revision):
    return Bench(revision, options=options_of(machine_config(EXAMPLES / name)), switches=1 << OUTHOLE, dips=1 << 30)


def play(rig, name):
    bench, (after_target, after_game) = rig.bench, OUTCOMES[name]
    rig.run_until(lambda: GAME_OVER_LAMP in bench.lamps)
    rig.hit(START)
    rig.run_until(lambda: OUTHOLE_COIL in _coils(bench))
    bench.set_switch(OUTHOLE, False)
    rig.run(0.3)
    assert not after_target(bench)
    rig.hit(TARGET)
    rig.hit(LAST_SWITCH)
    rig.run_until(lambda: after_target(bench))
    rig.hit(POP, then=0.2)
    assert (_coils(bench).count(POP_COIL), bench.outputs) == (1, {FLIPPERS})
    bench.set_switch(OUTHOLE, True)
    rig.run_until(lambda: GAME_OVER_LAMP in bench.lamps and not bench.outputs and after_game(bench))
