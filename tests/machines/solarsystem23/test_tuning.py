"""Retuning the table in YAML."""

import pytest

from liftoff.errors import UserError
from tools.rigs.solarsystem23.moves import (
    fly_to_leg,
    hit_end_shot,
)


def test_a_planet_can_be_retuned(edited):
    with edited("solarsystem23", "planets", "fuel: 40,  legs: [3], ", "fuel: 2, legs: [1, 3],") as t:
        t.start()
        t.hit("centre_rollover")
        fly_to_leg(t, 1)
        t.hit("pop_top", times=4, gap=4)
        assert hit_end_shot(t) == 10_000
        assert t.score == 3000 + 2000 + 500 + 400 + 10_000


@pytest.mark.parametrize(
    ("mode", "old", "new", "cause"),
    [
        ("planets", "end_shot: top_pop", "end_shot: toppop", "no switch has the name or tag 'toppop'"),
        ("planets", "fuel: 20,", "fual: 20,", "venus: every row needs the same columns"),
        ("planets", "fuel: 20,", "fuel: 2o,", "venus: fuel: '2o'"),
        ("planets", "pluto: ", "ploto: ", "no 'l_ploto' under lights"),
        ("spinner", "spun: 100 ", "spun: 105 ", "multiple of 10"),
        ("leg_2", "planets.feature_points", "planets.feature_point", "no column feature_point"),
        ("leg_2", "timers.leg_2.ticks", "timers.leg2.ticks", "no 'leg2' under timers"),
        ("leg_1", "start_value: 15", "start_value: soon", "'soon'"),
        ("leg_1", "leg == 1", "leg in [1]", "cannot work out"),
        (
            "ready",
            "ready_began: {stage",
            "begin_fuelling{not current_player.fuel_needed}: {stage",
            "mode_ready_started",
        ),
        ("planet_select", "hold: turnaround", "hold: turn_around", "choose from saucer, turnaround"),
        ("skill_shot_turnaround", "every: 100ms", "every: often", "not a time"),
        ("cabinet", "pulse: 67ms", "pulse: 670ms", "at most 67ms"),
        ("pops", "100 * multiplier", "1oo * multiplier", "1oo"),
        ("pops", "100 * multiplier", "100 * multiplyer", "multiplyer"),
        ("flight", "mode:", "mode_settings: {leg_1: 9s}\nmode:", "\n  leg_1 is now the timer in the mode leg_1"),
        (
            "flight",
            "mode:",
            "mode:\n  code: machines.solarsystem23.modes.flight.code.flight.Flight",
            "now written in YAML",
        ),
    ],
)
def test_a_mistake_names_its_file(edited, mode, old, new, cause):
    with pytest.raises(UserError, match=f"{mode}.yaml.*{cause}"), edited("solarsystem23", mode, old, new):
        pass
