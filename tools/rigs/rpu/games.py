"""A whole game of a table, played by closing switches in the model and judged by the model's outputs."""

from dataclasses import dataclass

from liftoff.paths import table_folder
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.rig import MachineRig

START = 5
COINS, FLIPPERS = 5, 6


@dataclass
class Table:
    coin: int
    outhole: int
    outhole_coil: int
    game_over_lamp: int
    energised_at_serve: set[int]
    hits: list[tuple[int, int, int]]  # switch, the coil it fires, half-cycles at 60 Hz
    points: str  # for those hits on the first ball
    lane: int
    lane_lamp: int  # changes when the lane is made
    sling: int


TABLES = {
    "solarsystem23": Table(
        0, 32, 10, 50, {4, COINS, FLIPPERS}, [(11, 2, 4), (14, 0, 5), (13, 11, 4)], "210", 35, 15, 14
    ),
    "supersonic2022": Table(9, 7, 6, 50, {COINS, FLIPPERS}, [(31, 11, 5), (39, 8, 7), (32, 10, 7)], "120", 19, 13, 31),
}


def seen(rig, look, seconds=1.0):
    """Everything that `look` gives in that time, since lamps and scores flash."""
    values = []
    for _ in range(round(seconds / 0.05)):
        rig.run(0.05)
        values.append(look())
    return values


def serve(rig, table):
    """The ball leaves the outhole only when its coil really fires."""
    rig.run_until(lambda: rig.bench.coil == table.outhole_coil, seconds=30, step=0.01)
    rig.bench.set_switch(table.outhole, False)
    rig.run(1.1)


def play_ball(rig, table, ball):
    bench = rig.bench
    assert bench.outputs == table.energised_at_serve
    assert set(seen(rig, lambda: bench.displays[4])) == {f" 00 0{ball}"}
    for switch, coil, half_cycles in table.hits:
        bench.pulses.clear()
        rig.hit(switch, then=0.15)
        (pulse,) = bench.pulses
        assert pulse.coil == coil
        assert abs(pulse.ms - half_cycles / 0.12) < (1 if bench.mpu.mains_hz == 60 else 5.5)
    if ball == 1:
        assert table.points.rjust(6) in seen(rig, lambda: bench.displays[0])
        before = set(seen(rig, lambda: bench.lamps.get(table.lane_lamp)))
        rig.hit(table.lane, then=0.3)
        assert set(seen(rig, lambda: bench.lamps.get(table.lane_lamp))) != before
    bench.set_switch(table.outhole, True)
    serve(rig, table)  # the ball is saved once
    assert FLIPPERS in bench.outputs
    rig.run(2.5)
    bench.set_switch(table.outhole, True)
    rig.run_until(lambda: FLIPPERS not in bench.outputs, step=0.02)


def play_by_eye(rig, table):
    """A whole game with no ball save, for a program that runs against the wall clock. Returns the last score shown.

    A busy computer may drop the link at any moment, so this only ever waits for what must happen in the end.
    """
    bench = rig.bench
    rig.run_until(lambda: bench.outputs == {COINS})
    rig.hit(table.coin, then=0.3)
    rig.run_until(lambda: set(seen(rig, lambda: bench.displays[4], 1.2)) == {" 01   "})
    rig.hit(START)
    for ball in (1, 2, 3):
        rig.run_until(lambda: any(pulse.coil == table.outhole_coil for pulse in bench.pulses))
        bench.set_switch(table.outhole, False)
        rig.run_until(lambda ball=ball: bench.displays[4] == f" 00 0{ball}" and FLIPPERS in bench.outputs)
        pop, coil, _ = table.hits[0]
        rig.run_until(lambda pop=pop, coil=coil: rig.hit(pop, then=0.2) or coil in [p.coil for p in bench.pulses])
        rig.hit(table.sling, then=0.3)
        if ball == 2:
            rig.run_until(lambda pop=pop: rig.reset_in_pulse(pop))
            rig.run_until(lambda: bench.coil is None)
            rig.run_until(lambda: FLIPPERS in bench.outputs)
        bench.pulses.clear()
        bench.set_switch(table.outhole, True)
    rig.run_until(lambda: table.game_over_lamp in bench.lamps and FLIPPERS not in bench.outputs)
    rig.run_until(lambda: len(set(texts := seen(rig, lambda: bench.displays[0], 0.5))) == 1 and texts[0].strip())
    return int(bench.displays[0])


def begin_game(rig, name, **sections):
    """Boot, pay, and return with the first ball in play, 10 points on the display and the flippers live."""
    table = TABLES[name]
    rig.bench.set_switch(table.outhole, True)
    rig.boot(table_folder(name), "rpu.yaml", **sections)
    rig.hit(table.coin, then=0.3)
    rig.hit(START)
    serve(rig, table)
    rig.hit(table.sling, then=0.2)
    return table


def play_game(name, **wiring):
    """Returns the final score."""
    table = TABLES[name]
    with Bench(switches=1 << table.outhole, **wiring) as bench, MachineRig(bench) as rig:
        machine = rig.boot(table_folder(name), "rpu.yaml")
        lost = rig.watch("rpu_link_lost")
        rig.run(0.5)
        assert bench.outputs == {COINS}
        rig.hit(table.coin, then=0.3)
        rig.hit(START)
        rig.run_until(lambda: machine.game and machine.game.player)
        player = machine.game.player
        for ball in (1, 2, 3):
            serve(rig, table)
            play_ball(rig, table, ball)
        rig.run_until(lambda: not machine.game and table.game_over_lamp in bench.lamps, seconds=30, step=0.05)
        bench.pulses.clear()
        rig.hit(table.hits[0][0])
        assert (bench.outputs, bench.pulses, lost) == ({COINS}, [], [])
        shown = machine.cabinet.shown_score(player)
        rig.run_until(lambda: bench.displays[0] == f"{shown:6}", seconds=30, step=0.05)
        assert player.score > 3 * int(table.points)
        return player.score
