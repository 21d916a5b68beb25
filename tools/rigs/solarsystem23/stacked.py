"""SolarSystem23 at its busiest, for benchmarks and property tests."""

from tools.rigs.solarsystem23.moves import await_phase, fill_up, fly_missions, launch, shoot, start_quests


def stack_modes(table):
    """Cryo Sleep at 6X, under all four quests, with Extra Ball, Special, Spot Target and an out lane lit."""
    table.set(extra_ball_rank=1, special_rank=1)
    table.hit("centre_rollover")
    fly_missions(table)
    start_quests(table, "cargo", "refueling", "passengers", "pirate")
    shoot(table, "turnaround")
    fill_up(table)
    launch(table)
    await_phase(table, "leg_1")
    table.hit("pop_top", times=4)
    await_phase(table, "leg_2")
    table.hit("sling_left")
    assert (table.player.quests_running, table.player.multiplier) == (4, 6)
