"""Switch values, the bonus, numbers, the bank and the multiplier."""

from collections import Counter

import pytest

from tools.rigs.supersonic2022.moves import (
    await_bank,
    await_phase,
    complete_bank,
    complete_set,
    fly_to,
    gain,
    land_and_wait,
    start_turbulence,
    steps,
)

MULTIPLIED = {
    "top_rollover": 10,
    "left_lane_1": 100,
    "left_lane_5": 100,
    "spinner": 100,
    "drop_1": 500,
    "bank_rubber": 100,
    "pop_left": 100,
    "pop_right": 100,
    "pop_bottom": 10,
    "sling_left": 10,
    "sling_right": 10,
    "in_lanes": 300,
    "out_lane_left": 1000,
    "out_lane_right": 1000,
    "centre_3": 100,
    "number_4": 100,
}


def test_su_1_a_switch_and_its_completion_pay_before_the_multiplier_rises(t):
    complete_bank(t)
    await_bank(t)
    t.hit("drop_1", "drop_2", "drop_3", "drop_4")
    assert gain(t, "drop_5") == 500 * 2 + 5000 * 2 * 2
    assert t.player.multiplier == 3


def test_su_2_r_17_a_big_award_is_in_the_score_at_once(fresh):
    fresh.switch("number_1", True)
    assert fresh.score == 5000


def test_su_3_a_number_that_repeats_within_100_ms_is_ignored(fresh):
    fresh.hit("number_3", gap=0.09)
    assert gain(fresh, "number_3", gap=0.02) == 0
    assert gain(fresh, "number_3") == 10_000


def test_su_3_the_saucer_counts_once_in_500_ms(t):
    t.hit("saucer", gap=0.35)
    t.hit("sling_left")
    assert gain(t, "saucer", gap=1) == 0
    assert gain(t, "saucer") == 3000


def test_su_3_a_drop_target_counts_once_until_the_reset(t):
    t.hit("drop_2")
    t.switch("drop_2", False, 1)
    assert gain(t, "drop_2") == 0


def test_su_4_b_14_nothing_scores_in_the_bonus_count_or_the_match(t):
    t.set(ball_save=0)
    for _ in range(2):
        t.end_ball()
        t.hit("sling_left")
    t.drain()
    assert t.cabinet.state == "bonus"
    t.hit(*MULTIPLIED, gap=0.01)
    t.wait_until(lambda: t.cabinet.state == "game_over")
    t.hit(*MULTIPLIED, gap=0.01)
    assert t.score == 3 * (10 + 1000)


def test_su_4_timers_run_through_a_held_ball(t):
    fly_to(t, "landing")
    complete_bank(t)
    t.hit("saucer")
    t.wait(4)
    assert t.closed("saucer")
    assert t.player.multiplier_seconds == 26


@pytest.mark.parametrize("multiplier", [1, 3])
def test_su_5_r_18_switch_values(t, multiplier):
    complete_bank(t, times=multiplier - 1)
    await_bank(t)
    assert {name: gain(t, name) for name in MULTIPLIED} == {name: p * multiplier for name, p in MULTIPLIED.items()}
    assert gain(t, "saucer") == 3000


def test_su_5_bonus_steps(t):
    added = {name: steps(t, name) for name in (*MULTIPLIED, "saucer")}
    assert {name: count for name, count in added.items() if count} == {"top_rollover": 3, "drop_1": 1, "saucer": 1}


@pytest.mark.parametrize("sets", [1, 2])
def test_su_5_values_grow_with_sets(t, sets):
    complete_set(t, sets)
    fly_to(t, "cruising")
    multiplier = 1 + sets
    assert [gain(t, "number_4", gap=0.2) for _ in range(2)] == [3000 * multiplier] * 2
    assert (gain(t, "left_lane_1"), steps(t, "left_lane_1")) == (1000 * sets, 0)
    assert (gain(t, "left_lane_4"), steps(t, "left_lane_4")) == (1000 * sets + 1000, sets)
    assert gain(t, "centre_2") == 1000 * sets * multiplier


@pytest.mark.parametrize(("rollover", "added"), [(1, 1), (3, 2), (4, 0)])
def test_su_5_centre_rollovers_add_bonus_for_flights(t, rollover, added):
    land_and_wait(t, 1)
    t.hit("number_3")
    assert steps(t, f"centre_{rollover}") == added


def test_su_6_every_number_swaps_the_favoured_pops(t):
    def pops():
        return [gain(t, f"pop_{name}") for name in ("left", "right", "bottom")]

    t.hit("number_1")
    assert pops() == [10, 10, 100]
    t.hit("number_1")
    assert pops() == [100, 100, 10]
    t.hit("number_1")
    t.end_ball()
    assert pops() == [100, 100, 10]


def test_su_7_b_14_the_saucer_kicks_after_100_ms_and_again_every_2_s(t):
    t.jammed.add("saucer")
    arrived = t.time
    t.hit("saucer", gap=5)
    assert [round(time - arrived, 2) for time in t.fired("saucer")] == [0.1, 2.1, 4.1]


def test_su_8_the_bonus_runs_from_1_to_59(t):
    assert t.player.bonus == 1
    t.hit("top_rollover", times=21, gap=0.2)
    assert t.player.bonus == 59
    before = t.score
    t.end_ball()
    assert (t.score - before, t.player.bonus) == (59_000, 1)


def test_su_9_r_18_the_saucer_steps_the_bonus_multiplier(t):
    seen = []
    for _ in range(4):
        t.hit("saucer", gap=2)
        seen.append(t.player.bonus_multiplier)
    assert seen == [2, 3, 5, 5]
    complete_bank(t)
    before = t.score
    t.end_ball()
    assert (t.score - before, t.player.bonus_multiplier) == ((1 + 4 + 5) * 1000 * 5, 1)


def test_su_17_numbers_collect_in_any_order_and_state(fresh):
    fresh.hit("number_5", "number_2")
    fly_to(fresh, "approach")
    fresh.hit("number_4")
    fly_to(fresh, "landing")
    fresh.hit("saucer", "number_3")
    assert fresh.player.numbers == "2345"


def test_su_18_a_set_pays_raises_the_multiplier_and_starts_afresh(t):
    fly_to(t, "takeoff")
    t.hit("number_2", "number_3", "number_4")
    assert gain(t, "number_5") == 100 + 5000
    assert (t.player.sets, t.player.numbers, t.player.multiplier, t.player.phase) == (1, "", 2, "cruising")
    t.hit("number_4", "number_3", "number_2", "number_1")
    assert gain(t, "number_5") == 3000 * 2 + 5000 * 2 * 2


@pytest.mark.parametrize("order", ["12345", "54321", "31524"])
def test_su_19_r_5_r_7_a_bank_pays_and_gives_30_s_in_any_order(t, order):
    assert gain(t, *(f"drop_{digit}" for digit in order)) == 5 * 500 + 5000
    assert (t.player.banks, t.player.multiplier, t.player.multiplier_seconds) == (1, 2, 30)


def test_su_19_a_target_that_stayed_down_cannot_complete_the_bank_twice(idle):
    idle.switch("drop_5", True)
    idle.jammed.add("drop_reset")
    idle.start()
    idle.hit("drop_1", "drop_2", "drop_3", "drop_4")
    idle.switch("drop_5", False)
    idle.hit("drop_5")
    assert idle.player.banks == 1


def test_su_20_the_bank_resets_half_a_second_after_completion(t):
    t.hit("drop_1", "drop_2", "drop_3", "drop_4")
    completed = t.time
    t.hit("drop_5", gap=2)
    assert t.fired("drop_reset", completed) == [pytest.approx(completed + 0.5, abs=0.002)]


def test_su_20_the_approach_resets_a_part_finished_bank(t):
    fly_to(t, "cruising")
    t.hit("drop_1", "drop_2", "drop_3", "drop_4", "spinner")
    await_phase(t, "approach")
    began = t.time
    t.wait(1)
    assert t.fired("drop_reset", began) == [pytest.approx(began + 0.5, abs=0.06)]
    t.hit("drop_5")
    assert t.player.banks == 0


def test_su_20_resets_that_coincide_make_one_pulse(t):
    fly_to(t, "cruising")
    began = t.time
    complete_bank(t)
    t.wait(2)
    assert (t.player.phase, len(t.fired("drop_reset", began))) == ("approach", 1)


def test_su_52_r_5_each_rise_adds_30_s_even_at_5x(t):
    raised = t.facts("multiplier_raised")
    complete_bank(t)
    began = t.time - 0.1
    t.wait(10)
    complete_set(t)
    start_turbulence(t)
    complete_set(t, 2)
    assert [fact["multiplier"] for fact in raised] == [2, 3, 4, 5]
    t.wait(began + 149.9 - t.time)
    assert t.player.multiplier == 5
    t.wait(0.2)
    assert t.player.multiplier == 1


def test_su_53_the_multiplier_ends_on_time_and_with_the_ball(t):
    complete_bank(t)
    t.wait(29.8)
    assert t.player.multiplier == 2
    t.wait(0.2)
    assert t.player.multiplier == 1
    complete_bank(t)
    t.end_ball()
    assert (t.player.multiplier, t.player.multiplier_seconds) == (1, 0)


def test_every_point_names_its_source(fresh):
    scores = fresh.facts("player_score")
    fresh.hit("number_1", "number_2", "sling_left", "pop_left", "in_lanes", "left_lane_1", "spinner", "centre_1")
    land_and_wait(fresh, 1)
    complete_bank(fresh)
    complete_set(fresh)
    by_source = Counter()
    for fact in scores:
        by_source[fact["source"]] += fact["change"]
    assert by_source == {
        **{"skill_shot": 5000, "slings": 10, "pops": 100, "lanes": 300, "left_lane": 100},
        **{"spinner": 100, "centre_rollovers": 100, "takeoff": 10_000, "cruising": 2000, "approach": 10_000},
        **{"landing_jackpot": 50_000, "saucer": 3000, "drop_bank": 2000, "bank_completions": 5000},
        **{"numbers": 200, "boarding": 10_000 + 2 * 20_000, "number_sets": 10_000},
    }
