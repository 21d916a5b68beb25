"""The facts that choose between sounds. Those that mark a rule's own events are also in its tests."""

from tools.rigs.supersonic2022.moves import (
    await_bank,
    await_excursion_phase,
    await_phase,
    complete_set,
    earn_excursion,
    fly_to,
    land,
    start_turbulence,
)


def record(table, *events):
    """One list of (event, *arguments), in the order posted."""
    log = []
    for event in events:
        table.machine.events.add_handler(event, lambda event=event, **kwargs: log.append((event, *kwargs.values())))
    return log


def test_a_flight_from_boarding_to_the_lobby(t):
    log = record(
        t,
        *("flight_boarding", "boarding_bonus_paid", "leg_began", "leg_instruction", "leg_hit", "leg_window_closed"),
        *("flight_landed", "plain_saucer_hit", "frequent_flier_began", "frequent_flier_missed", "lobby_began"),
    )
    t.hit("number_3", "number_4", gap=4)
    t.hit("left_lane_1")
    t.hit("spinner", times=2)
    land(t)
    t.wait(15)
    assert log == [
        ("flight_boarding", 3),
        ("leg_began", "takeoff"),
        ("leg_instruction", "takeoff"),
        ("leg_window_closed", "takeoff"),
        ("leg_hit", "takeoff", False, True, 1000),
        ("leg_began", "cruising"),
        ("leg_instruction", "cruising"),
        ("leg_hit", "cruising", True, True, 2000),
        ("leg_hit", "cruising", True, False, 2000),
        ("leg_window_closed", "cruising"),
        ("leg_began", "approach"),
        ("leg_instruction", "approach"),
        ("leg_hit", "approach", True, True, 10_000),
        ("leg_window_closed", "approach"),
        ("leg_began", "landing"),
        ("leg_instruction", "landing"),
        ("flight_landed", 3, 1, 50_000),
        ("frequent_flier_began",),
        ("frequent_flier_missed",),
        ("lobby_began",),
    ]


def test_numbers(t):
    log = record(t, "number_collected", "boarding_bonus_paid", "set_completed")
    t.hit("number_1", "number_2", gap=2)
    t.hit("number_2", "number_3", "number_4", "number_5")
    assert log == [
        ("number_collected", 1, True, False, False),
        ("boarding_bonus_paid", 10_000),
        ("number_collected", 2, True, False, True),
        ("number_collected", 2, False, False, False),
        ("number_collected", 3, True, False, False),
        ("number_collected", 4, True, False, False),
        ("number_collected", 5, True, True, False),
        ("set_completed", 1, 5000),
    ]


def test_a_drop_target_is_boosted_only_in_the_approach_window(t):
    fell = t.facts("drop_target_fell")
    fly_to(t, "cruising")
    t.hit("drop_1")
    fly_to(t, "approach")
    await_bank(t)
    t.hit("drop_1", gap=10)
    t.hit("drop_2")
    assert [fact["boosted"] for fact in fell] == [False, True, False]


def test_pops_rollovers_and_the_saucer_in_each_kind_of_air(t):
    log = record(t, "favoured_pop_hit", "plain_pop_hit", "plain_saucer_hit", "frenzy_hit", "left_lane_scored")
    airs = t.facts("centre_rollover_scored")
    t.hit("pop_left", "pop_bottom", "saucer", "left_lane_1")
    start_turbulence(t)
    t.hit("pop_left", "centre_1")
    assert [entry[0] for entry in log[:3]] == ["favoured_pop_hit", "plain_pop_hit", "plain_saucer_hit"]
    assert log[3:] == [("left_lane_scored", 0), ("frenzy_hit", "pop", 2000, "turbulence")]
    assert [fact["air"] for fact in airs] == ["calm", *["windy"] * 7, "turbulent"]


def test_an_excursion(t):
    earn_excursion(t)
    log = record(t, "excursion_announced", "excursion_phase_began", "excursion_closing", "frenzy_hit")
    plain, fell = t.facts("plain_saucer_hit"), t.facts("drop_target_fell")
    await_excursion_phase(t, 4)
    t.hit("drop_1")
    await_excursion_phase(t, 5)
    t.hit("saucer")
    await_phase(t, "lobby")
    assert (plain, fell) == ([], [{"boosted": True}])
    assert [entry[1:] for entry in log] == [
        *[(1,), (1, "numbers"), (2, "left_lane"), (3, "spinner"), (4, "drop_targets"), ("drop", 10_000, "excursion")],
        *[(5, "saucer"), ("saucer", 50_000, "excursion"), ()],
    ]


def test_su_81_which_awards_are_rolled_up(fresh):
    big = fresh.facts("big_award")
    fresh.hit("number_1")
    complete_set(fresh)
    land(fresh)
    fresh.wait(6)
    fresh.hit("number_1", "drop_1", "drop_2", "drop_3", "drop_4")
    sources = ["skill_shot", "number_sets", "landing_jackpot", "frequent_flier", "bank_completions"]
    assert [fact["source"] for fact in big] == sources
