"""Supersonic at its busiest, for benchmarks and property tests."""

from tools.rigs.supersonic2022.moves import (
    await_phase,
    complete_bank,
    complete_set,
    land_and_wait,
    start_turbulence,
)


def stack_modes(table):
    """A timed third flight at 5X in turbulence, legs in any order, with the gate open and three awards in sight."""
    table.set(flight_difficulty=5, flight_instructions=2)
    table.hit("sling_left")
    land_and_wait(table, 1, 3)
    complete_bank(table, times=2)
    complete_set(table, times=3)
    table.hit("number_4")
    start_turbulence(table)
    await_phase(table, "takeoff")
    player = table.player
    assert (player.multiplier, player.air, player.out_lane_special, player.gate_open) == (5, "turbulent", "right", 1)
