"""The gate, extra balls and specials, tilt, and what lasts from ball to ball."""

import pytest

from tools.rigs.supersonic2022.moves import (
    await_bank,
    complete_bank,
    complete_set,
    fly_to,
    gain,
    land,
    land_and_wait,
    start_turbulence,
)


def closes_after(table, seconds):
    table.wait(seconds - 0.15)
    assert table.energised["gate"]
    table.wait(0.3)
    assert not table.energised["gate"]


def hit_2(table, times):
    table.hit("number_2", times=times, gap=0.11)


def test_r_1_the_special_settings_are_pages_29_to_32(idle):
    pages = {page.number: page.name for page in idle.cabinet.self_test.pages if page.number >= 29}
    assert pages == {29: "return_gate", 30: "flight_instructions", 31: "flight_difficulty", 32: "turbulence_coils"}


def test_su_54_setting_0_never_opens_the_gate(t):
    t.set_page(29, 0)
    for _ in range(4):
        hit_2(t, 1)
        assert not t.energised["gate"]


def test_su_55_setting_1_opens_it_for_30_s_from_the_last_hit(t):
    t.set_page(29, 1)
    t.hit("number_1", "number_3", "number_4")
    assert not t.energised["gate"]
    t.hit("number_2", times=3, gap=20)
    closes_after(t, 10)


def test_su_56_r_13_the_second_hit_locks_it_for_the_ball(t):
    locked = t.facts("gate_locked")
    hit_2(t, 1)
    closes_after(t, 29.9)
    t.hit("number_2", gap=200)
    assert (t.energised["gate"], locked) == (True, [{"lasting": "ball"}])
    t.end_ball()
    assert not t.energised["gate"]
    hit_2(t, 1)
    closes_after(t, 29.9)


def test_su_56_su_58_the_third_hit_locks_it_for_that_player_alone(idle):
    idle.start(2)
    locked = idle.facts("gate_locked")
    hit_2(idle, 5)
    assert locked == [{"lasting": "ball"}, {"lasting": "game"}]
    idle.end_ball()
    assert not idle.energised["gate"]
    idle.hit("sling_left")
    idle.end_ball()
    assert idle.energised["gate"]


@pytest.mark.parametrize("hits", [1, 2, 3])
def test_su_57_r_13_the_right_outlane_uses_the_gate_up(t, hits):
    hit_2(t, hits)
    t.hit("out_lane_left")
    assert (t.player.gate_stage, t.variables["awaiting_plunge"]) == (hits, 0)
    t.hit("out_lane_right")
    assert (t.player.gate_stage, t.variables["awaiting_plunge"], t.player.skill_shot) == (0, 1, 0)
    closes_after(t, 4.9)
    t.end_ball()
    assert not t.energised["gate"]


def test_su_57_a_returned_ball_is_not_searched_for(t):
    searches = t.facts("ball_search_started")
    hit_2(t, 1)
    t.hit("out_lane_right", gap=120)
    assert searches == []


def test_su_57_number_2_keeps_a_used_gate_open_as_a_first_hit(t):
    hit_2(t, 3)
    t.hit("out_lane_right", gap=4)
    hit_2(t, 1)
    closes_after(t, 29.9)


def test_su_57_b_10_a_gate_that_has_timed_out_returns_nothing(t):
    taken = t.facts("out_lane_taken")
    t.hit("number_2", gap=31)
    t.hit("out_lane_right")
    assert (taken, t.variables["awaiting_plunge"], t.player.gate_stage) == ([{"returned": False}], 0, 1)


def test_su_58_a_tilt_closes_the_gate_but_stage_3_is_remembered(t):
    hit_2(t, 3)
    t.tilt()
    assert not t.energised["gate"]
    t.end_ball()
    assert t.energised["gate"]


@pytest.mark.parametrize("ending", ["played out", "abandoned"])
def test_su_58_b_10_the_gate_is_closed_outside_a_game(t, ending):
    hit_2(t, 3)
    if ending == "abandoned":
        t.hit("self_test")
    while t.cabinet.state == "play":
        t.hit("sling_left")
        t.end_ball()
    assert not t.energised["gate"]


def test_su_59_the_third_bank_gives_an_extra_ball_and_the_fourth_a_special_once(t):
    def progress():
        complete_bank(t)
        player = t.player
        return player.bank_extra_ball_lit, player.extra_balls, player.bank_special_lit, t.variables["credits"]

    assert [progress() for _ in range(5)] == [(0, 0, 0, 0), (1, 0, 0, 0), (0, 1, 1, 0), (0, 1, 0, 1), (0, 1, 0, 1)]
    t.end_ball()
    assert [progress() for _ in range(4)] == [(0, 0, 0, 1)] * 4


def test_su_59_completions_must_be_on_one_ball(t):
    complete_bank(t, 2)
    t.end_ball()
    complete_bank(t)
    assert (t.player.bank_extra_ball_lit, t.player.extra_balls) == (0, 0)


def test_su_60_three_sets_light_an_outlane_which_the_left_pop_moves(t):
    complete_set(t, 2)
    t.hit("out_lane_left", "out_lane_right")
    complete_set(t)
    t.hit("pop_right", "pop_bottom", "out_lane_left", "pop_left", "out_lane_right")
    assert t.variables["credits"] == 0
    t.end_ball()
    assert (gain(t, "out_lane_right"), t.variables["credits"]) == (1000, 1)
    t.hit("out_lane_right", "pop_left", "out_lane_left")
    assert t.variables["credits"] == 1
    complete_bank(t, 4)
    assert t.variables["credits"] == 2


def test_su_61_a_special_is_a_credit_a_knock_and_an_audit(t):
    complete_bank(t, 4)
    t.wait(1)
    assert (t.variables["credits"], len(t.fired("knocker")), t.variables["audit_replays"]) == (1, 1, 1)


def test_su_61_b_7_extra_balls_from_the_bank_and_a_score_level_add_up(t):
    t.set(replay_level_1=5000)
    complete_bank(t, 3)
    balls = []
    for _ in range(3):
        t.end_ball()
        t.hit("sling_left")
        balls.append(t.player.ball)
    assert balls == [1, 1, 2]


def test_su_62_su_1_tournament_awards_use_the_multiplier_just_raised(t):
    t.set(tournament=1)
    complete_bank(t, 2)
    for points in (3 * (2500 + 15_000) + 20_000 * 4, 4 * (2500 + 20_000) + 40_000 * 5):
        await_bank(t)
        assert gain(t, *(f"drop_{target}" for target in range(1, 6))) == points
    complete_set(t, 3)
    assert gain(t, "out_lane_right") == (1000 + 40_000) * 5
    assert (t.player.extra_balls, t.variables["credits"]) == (0, 0)


def test_su_67_b_5_a_tilt_stops_everything(fresh):
    t = fresh
    t.set(flight_difficulty=12)
    fly_to(t, "takeoff")
    start_turbulence(t)
    facts = [t.facts(name) for name in ("flight_cancelled", "turbulence_ended", "leg_window_closed", "ball_saved")]
    t.tilt()
    score = t.score
    assert not t.energised["flipper_relay"]
    t.hit("pop_left", "number_3", "drop_1", "saucer", gap=0.5)
    assert not t.closed("saucer")
    t.wait(40)
    t.end_ball()
    assert (t.score, t.player.ball, facts) == (score, 2, [[], [], [], []])


def test_su_68_a_tilt_keeps_the_flight_and_waiting_extra_balls(t):
    complete_bank(t, 3)
    fly_to(t, "approach", 3)
    t.tilt()
    t.end_ball()
    t.hit("sling_left")
    assert (t.player.ball, t.player.flight, t.player.phase, t.player.numbers) == (1, 3, "approach", "3")


def test_su_68_b_5_a_tilt_in_the_hold_frees_the_ball_and_loses_frequent_flier(t):
    windows = t.facts("frequent_flier_began")
    land(t)
    t.tilt()
    assert not t.closed("saucer")
    t.wait(10)
    t.end_ball()
    assert (windows, t.player.flights_landed) == ([], "1")


def test_su_69_b_3_players_keep_their_own_progress_and_start_each_ball_afresh(idle):
    t = idle
    t.start(2)
    land_and_wait(t, 1)
    complete_set(t)
    fly_to(t, "cruising")
    t.hit("number_4", "spinner", "pop_left", "saucer")
    start_turbulence(t)
    lasting = ("numbers", "sets", "flights_landed", "flight", "legs_made")
    assert [t.player[name] for name in lasting] == ["4", 1, "1", 2, "takeoff"]
    t.end_ball()
    assert [t.player[name] for name in lasting] == ["", 0, "", 0, ""]
    fly_to(t, "cruising", 5)
    assert (t.player.hits_needed, t.player.air, t.player.multiplier) == (1, "calm", 1)
    t.end_ball()
    assert [t.player[name] for name in lasting] == ["4", 1, "1", 2, "takeoff"]
    afresh = {"bonus": 1, "bonus_multiplier": 1, "multiplier": 1, "banks": 0, "wind": 0, "air": "calm"}
    afresh |= {"pops_favoured": "top", "gate_stage": 0, "skill_shot_value": 5000, "turbulence_seconds": 0}
    assert {name: t.player[name] for name in afresh} == afresh
    t.hit("sling_left")
    assert (t.player.phase, t.player.hits_needed) == ("cruising", 2)
