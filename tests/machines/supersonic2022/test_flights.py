"""Boarding, the legs, landing and frequent flier."""

import pytest

from tools.rigs.supersonic2022.moves import (
    await_bank,
    await_phase,
    complete_bank,
    complete_set,
    fly_to,
    gain,
    land,
    land_and_wait,
    shoot,
    steps,
)

LEGS = ("takeoff", "cruising", "approach", "landing")
# value: (progressive, in order, seconds a leg)
DIFFICULTIES = {
    **{0: (False, False, None), 1: (True, False, None), 2: (False, True, None), 3: (True, True, None)},
    **{4: (False, False, 60), 5: (True, False, 60), 6: (False, True, 60), 7: (True, True, 60)},
    **{8: (False, False, 30), 9: (True, False, 30), 10: (False, True, 30), 11: (True, True, 30)},
    **{12: (False, False, 15), 13: (True, False, 15), 14: (False, True, 15), 15: (True, True, 15)},
}


def lasts(table, phase, seconds):
    """The phase goes on for this much longer, to within 0.15 s."""
    table.wait(seconds - 0.15)
    assert table.player.phase == phase
    table.wait(0.3)
    assert table.player.phase != phase


def test_su_21_r_10_any_number_boards_its_flight_even_a_landed_one(t):
    land_and_wait(t, 4)
    t.hit("number_4")
    assert (t.player.phase, t.player.flight) == ("boarding", 4)


def test_su_21_r_14_the_legs_are_named_for_the_shot_awaited(t):
    began = t.facts("leg_began")
    land(t)
    assert tuple(fact["leg"] for fact in began) == LEGS


def test_su_22_r_15_numbers_pay_a_bonus_for_two_and_a_half_seconds(t):
    complete_bank(t)
    assert gain(t, "number_3", gap=0.2) == 100 * 2
    assert gain(t, "number_3", gap=2.29) == 10_000 * 2
    assert gain(t, "number_5", gap=0.02) == 10_000 * 2
    assert (gain(t, "number_1"), t.player.flight) == (100 * 2, 3)


def test_su_22_b_2_the_hit_that_boards_never_earns_the_bonus(t):
    land_and_wait(t, 1)
    assert gain(t, "number_2") == 100


def test_su_23_takeoff_follows_boarding(t):
    t.hit("number_1")
    lasts(t, "boarding", 2.4)
    assert t.player.phase == "takeoff"


@pytest.mark.parametrize(
    ("leg", "window", "early", "late"),
    [
        pytest.param("takeoff", 5, 10_000, 1000, id="su_24"),
        pytest.param("cruising", 10, 2000, 1000, id="su_25"),
        pytest.param("approach", 10, 10_000, 3000, id="su_26"),
    ],
)
def test_su_24_su_25_su_26_a_leg_pays_more_in_its_window(t, leg, window, early, late):
    land_and_wait(t, 1)
    complete_bank(t, 2)
    fly_to(t, leg)
    t.wait(window - 0.2)
    paid = []
    for _ in range(2):
        before = t.score
        shoot(t, leg)
        paid.append(t.score - before)
        t.wait(0.2)
    assert paid == [early * 3, late * 3]


def test_su_24_takeoff_adds_no_bonus_steps(t):
    complete_set(t)
    t.hit("number_3")
    fly_to(t, "takeoff")
    assert steps(t, "left_lane_3") == 0


def test_su_26_approach_targets_still_add_bonus(t):
    fly_to(t, "approach")
    await_bank(t)
    assert steps(t, "drop_1") == 1


def test_su_27_progressive_legs_take_one_more_hit_for_each_landing(t):
    for flight in range(1, 6):
        fly_to(t, "takeoff", flight)
        t.wait(5)
        t.hit("left_lane_1", times=flight - 1)
        assert (t.player.phase, t.player.hits_needed, t.player.leg_goal) == ("takeoff", 1, flight)
        t.hit("left_lane_1")
        assert t.player.phase == "cruising"
        land(t)
        t.wait(15)


def test_su_27_a_new_flight_starts_its_counts_from_nothing(t):
    t.set(flight_difficulty=13)
    land_and_wait(t, 1)
    t.hit("number_2", "spinner", "left_lane_1", gap=0.5)
    await_phase(t, "lobby")
    fly_to(t, "takeoff", 2)
    assert t.player.hits_needed == 2
    fly_to(t, "cruising")
    assert t.player.hits_needed == 2


def test_su_28_r_14_a_leg_made_in_its_window_keeps_paying_to_the_end_of_it(t):
    fly_to(t, "takeoff")
    assert gain(t, "left_lane_1", "left_lane_2", "left_lane_3", gap=1) == 30_000
    lasts(t, "takeoff", 2)
    assert (t.player.phase, t.player.leg_window_seconds) == ("cruising", 10)


def test_su_28_a_leg_made_after_its_window_ends_at_once(t):
    fly_to(t, "cruising")
    t.wait(20)
    t.switch("spinner", True)
    assert (t.player.phase, t.player.leg_window_seconds) == ("approach", 10)


def test_su_29_legs_made_early_pay_ordinary_points_and_are_skipped(t):
    t.set(flight_difficulty=0)
    t.hit("spinner", "number_1")
    assert gain(t, "left_lane_1", "drop_1", "saucer") == 100 + 500 + 3000
    t.wait(2.5)
    assert t.player.phase == "cruising"
    t.wait(10)
    t.hit("spinner")
    assert (t.player.phase, t.player.landings) == ("landing", 0)


def test_su_29_early_hits_add_to_those_made_in_the_leg(t):
    t.set(flight_difficulty=1)
    land_and_wait(t, 1, 2)
    t.hit("number_3", "spinner")
    fly_to(t, "cruising")
    assert (t.player.leg_goal, t.player.hits_needed) == (3, 2)


@pytest.mark.parametrize("complete", [complete_set, complete_bank])
def test_su_30_a_completion_spots_each_leg_at_once(t, complete):
    land_and_wait(t, 1)
    fly_to(t, "takeoff", 2)
    for following in LEGS[1:]:
        complete(t)
        assert t.player.phase == following
    complete(t)
    assert (t.player.phase, t.player.landings) == ("landing", 1)


def test_su_30_r_6_a_spot_in_the_lobby_or_in_boarding_is_lost(t):
    complete_bank(t)
    complete_set(t)
    assert t.player.phase == "boarding"
    t.wait(10)
    assert (t.player.phase, t.player.legs_made) == ("takeoff", "")


def test_su_30_b_3_a_spot_passes_over_a_leg_already_made(t):
    t.set(flight_difficulty=0)
    fly_to(t, "takeoff")
    t.hit("spinner")
    complete_set(t)
    assert t.player.phase == "approach"


@pytest.mark.parametrize("leg", LEGS)
def test_su_31_each_leg_has_the_whole_limit_and_then_the_flight_is_cancelled(t, leg):
    t.set(flight_difficulty=14)
    land_and_wait(t, 1)
    complete_bank(t, 2)
    cancelled = t.facts("flight_cancelled")
    fly_to(t, leg, 3)
    bonus = t.player.bonus
    lasts(t, leg, 15)
    player = t.player
    assert (player.phase, player.flight, cancelled) == ("lobby", 0, [{"flight": 3}])
    assert (player.flights_landed, player.numbers, player.multiplier, player.bonus) == ("1", "13", 3, bonus)
    t.hit("number_3", gap=3)
    assert player.phase == "takeoff"


def test_su_32_r_10_a_flight_resumes_after_the_next_skill_shot(t):
    t.set(flight_difficulty=7)
    land_and_wait(t, 1)
    fly_to(t, "cruising", 4)
    t.hit("spinner", gap=20)
    t.end_ball()
    t.wait(100)
    assert gain(t, "number_2") == 5000
    player = t.player
    assert (player.flight, player.phase, player.hits_needed) == (4, "cruising", 2)
    assert (player.leg_window_seconds, player.leg_seconds) == (10, 60)


def test_su_32_a_leg_made_in_its_window_is_kept(t):
    fly_to(t, "cruising")
    t.hit("spinner")
    t.end_ball()
    t.hit("sling_left")
    assert t.player.phase == "approach"


def test_su_32_a_flight_that_was_boarding_does_not_board_again(fresh):
    fresh.set(ball_save=0)
    fresh.hit("number_3")
    fresh.end_ball()
    fresh.hit("number_4")
    assert (fresh.player.flight, fresh.player.phase) == (3, "takeoff")


def test_su_32_a_set_completed_by_the_skill_shot_spots_the_resumed_leg(t):
    t.hit("number_1", "number_3", "number_4", "number_5", gap=1)
    t.end_ball()
    assert (gain(t, "number_2"), t.player.phase) == (5000 + 5000, "cruising")


def test_su_33_the_jackpot_grows_with_flights_and_the_multiplier(t):
    fly_to(t, "landing")
    assert (steps(t, "saucer"), t.player.bonus_multiplier, t.player.flights_landed) == (1, 2, "1")
    t.wait(15)
    fly_to(t, "landing", 5)
    complete_bank(t)
    assert t.player.jackpot == 50_000 * 2 * 2
    assert gain(t, "saucer") == 50_000 * 2 * 2 + 3000


def test_su_33_the_saucer_lands_nothing_before_the_landing_leg(t):
    fly_to(t, "approach")
    assert (gain(t, "saucer"), t.player.phase) == (3000, "approach")


def test_su_34_landing_a_flight_again_pays_the_same(t):
    land_and_wait(t, 2)
    fly_to(t, "landing", 2)
    assert gain(t, "saucer", gap=5.1) == 53_000
    assert (t.player.flights_landed, t.player.phase) == ("2", "frequent_flier")


def test_su_35_the_saucer_holds_the_ball_for_5_s(t):
    land(t)
    landed = t.time - 0.1
    t.hit("number_3")
    assert t.player.flight == 0
    lasts(t, "landed", 4.8)
    t.wait(3)
    assert t.fired("saucer") == [pytest.approx(landed + 5.1, abs=0.002)]


@pytest.mark.parametrize(
    ("left", "banks", "points"), [(6.4, 0, 130_000), (9.99, 0, 200_000), (0.01, 0, 10_000), (6.4, 2, 390_000)]
)
def test_su_36_r_8_the_super_jackpot_counts_down(t, left, banks, points):
    land_and_wait(t, 1)
    fly_to(t, "landing", 2)
    complete_bank(t, banks)
    t.hit("saucer", gap=15 - left)
    assert t.player.super_jackpot == points
    assert gain(t, "number_1") == points


def test_su_36_it_follows_the_present_multiplier(t):
    land(t)
    t.wait(4.9)
    complete_bank(t)
    assert t.player.super_jackpot == 200_000  # 9.6 s left, at 2X


def test_su_37_number_1_boards_the_lowest_flight_not_landed(t):
    land_and_wait(t, 1)
    land(t, 3)
    t.wait(6)
    t.hit("number_1", gap=0.2)
    assert (t.player.phase, t.player.flight, t.player.frequent_flier_seconds) == ("boarding", 2, 0)
    assert gain(t, "number_1") == 10_000


def test_su_38_other_numbers_score_nothing_but_do_all_else(t):
    land(t)
    t.wait(5)
    assert gain(t, "number_2", "number_3", "number_4") == 0
    assert (gain(t, "pop_left"), t.energised["gate"]) == (100, True)
    assert gain(t, "number_5") == 5000
    assert (t.player.phase, t.player.sets) == ("frequent_flier", 1)


def test_su_39_r_8_the_window_runs_out_into_the_lobby(t):
    land(t)
    t.wait(5)
    lasts(t, "frequent_flier", 9.9)
    t.wait(60)
    assert (t.player.phase, gain(t, "number_1"), t.player.flight) == ("lobby", 100, 1)


@pytest.mark.parametrize(("setting", "flights"), [(0, 0), (1, 1), (2, 2)])
def test_su_85_instructions_follow_setting_30(t, setting, flights):
    t.set_page(30, setting)
    spoken = t.facts("leg_instruction")
    land_and_wait(t, 1, 2)
    assert tuple(fact["leg"] for fact in spoken) == LEGS * flights


def test_su_85_a_resumed_leg_is_spoken_again(t):
    fly_to(t, "cruising")
    t.end_ball()
    spoken = t.facts("leg_instruction")
    t.hit("sling_left")
    assert spoken == [{"leg": "cruising"}]


@pytest.mark.parametrize("value", DIFFICULTIES)
def test_su_88_r_2_r_3_every_difficulty(idle, value):
    progressive, in_order, limit = DIFFICULTIES[value]
    idle.set_page(31, value)
    idle.start()
    land_and_wait(idle, 1, 2)
    hits = 3 if progressive else 1
    fly_to(idle, "takeoff", 3)
    idle.hit("spinner", times=hits)
    idle.wait(5)
    idle.hit("left_lane_2", times=hits - 1)
    assert idle.player.phase == "takeoff"
    idle.hit("left_lane_2")
    leg = "cruising" if in_order else "approach"
    if limit:
        lasts(idle, leg, limit - 0.1)
        assert idle.player.phase == "lobby"
    else:
        idle.wait(200)
        assert idle.player.phase == leg
