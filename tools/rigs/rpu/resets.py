"""Resets the Arduino at random moments of coil pulses, in a real game."""

import random

from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.games import FLIPPERS, begin_game
from tools.rigs.rpu.rig import MachineRig


def reset_in_pulses(name, resets, seed, **wiring):
    """Returns for how many ms a coil stayed on after each."""
    dice, delays = random.Random(seed), []
    with Bench(**wiring) as bench, MachineRig(bench) as rig:
        table = begin_game(rig, name)
        player = rig.machine.game.player
        for _ in range(resets):
            rig.run(dice.uniform(2, 2.3))  # a pause, or the pop would be taken for a faulty one
            switch, _, half_cycles = dice.choice(table.hits)
            if by_host := dice.random() < 0.5:
                rig.machine.coils["c_drop_reset"].pulse()
            else:
                bench.set_switch(switch, True)
            rig.run_until(lambda: bench.coil is not None, step=0.0005)
            rig.run(dice.uniform(0, 0.09 if by_host else (half_cycles - 1) / 120))
            pulse, struck = bench.pulses[-1], bench.now
            assert pulse.end is None
            bench.reset_arduino()
            bench.set_switch(switch, False)
            rig.run_until(lambda pulse=pulse: pulse.end, seconds=12)
            delays.append((pulse.end - struck) * 1000)
            rig.run_until(lambda: FLIPPERS in bench.outputs, seconds=1)
            score, pulses = player.score, len(bench.pulses)
            rig.hit(table.sling, then=0.1)
            assert (player.score > score, len(bench.pulses), player.ball) == (True, pulses + 1, 1)
        assert rig.machine.variables["link_losses"] == resets
    return delays
