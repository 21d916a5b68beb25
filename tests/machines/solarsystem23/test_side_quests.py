"""The side quests: SS-29 to SS-40."""

import pytest

from tools.rigs.solarsystem23.moves import (
    LETTER_SWITCHES,
    STANDUPS,
    TARGETS,
    await_phase,
    begin_sun_mission,
    drop_bank,
    fill_up,
    fly_to_leg,
    gain,
    launch,
    next_ball,
    qualify,
    select,
    shoot,
    spin,
    start_quests,
    when,
)

QUESTS = ("cargo", "refueling", "passengers", "pirate")


@pytest.mark.parametrize("quest", QUESTS)
def test_ss_29_a_quest_qualifies_and_then_starts_at_the_saucer(t, quest):
    qualify(t, quest)
    assert (t.player[f"{quest}_state"], t.player[f"{quest}_progress"], t.player.multiplier) == ("qualified", 0, 1)
    shoot(t, "saucer")
    assert (t.player[f"{quest}_state"], t.player.multiplier) == ("running", 2)


def test_ss_30_b_2_qualifying_scores_nothing_and_has_no_show(t):
    shows = t.facts("big_award")
    assert gain(t, *STANDUPS) == 1500
    assert (t.player.pirate_state, shows) == ("qualified", [])


def test_ss_30_pirate_needs_three_different_standups_on_one_ball(t):
    t.hit("standup_blue", "standup_blue", "standup_black")
    next_ball(t)
    t.hit("standup_yellow")
    assert (t.player.pirate_state, t.player.pirate_progress) == ("idle", 1)


def test_ss_30_r_6_r_7_r_10_in_a_mission_only_letters_count(t):
    fly_to_leg(t, 3)
    qualify(t, "pirate", "passengers")
    drop_bank(t)
    spin(t, 5)
    assert [t.player[f"{quest}_progress"] for quest in ("pirate", "refueling", "cargo")] == [0, 0, 0]
    assert (t.player.passengers_state, t.player.quest_window_seconds) == ("qualified", 0)


def test_ss_30_r_7_refueling_qualifies_on_the_250th_spin(t):
    spin(t, 249)
    assert t.player.refueling_state == "idle"
    spin(t, 1)
    assert t.player.refueling_state == "qualified"


def test_ss_30_while_pirate_runs_standups_score_and_do_not_count(t):
    start_quests(t, "pirate")
    assert gain(t, *STANDUPS) == 3 * 6000
    assert t.player.pirate_progress == 0


def test_ss_30_while_refueling_runs_spins_18_35_and_52_pay_5000(t):
    start_quests(t, "refueling")
    t.wait(1)
    spins = {n: spin(t, 1) for n in range(1, 54)}
    assert spins == {n: 6000 if n in (18, 35, 52) else 1200 for n in spins}


def test_ss_30_r_13_refueling_pays_in_fuelling_too(t):
    start_quests(t, "refueling")
    select(t)
    assert spin(t, 1) == 3000


def test_ss_30_while_passengers_runs_every_letter_pays_and_lights(t):
    start_quests(t, "passengers")
    t.hit("top_lane_g")
    select(t)
    bonus = t.player.bonus
    assert gain(t, "top_lane_g", "in_lane_left") == 12_000
    assert (t.player.lane_letters, t.player.turnaround_letters, t.player.bonus) == ("G---X-", "G---X-", bonus + 4)
    assert gain(t, "out_lane_right") == 16_000


def test_ss_30_while_cargo_runs_targets_add_3000(t):
    start_quests(t, "cargo")
    assert [gain(t, f"drop_{target}") for target in TARGETS] == [7000, 7000, 7000, 21_000]


def test_ss_31_r_8_b_5_goals_wait_for_the_running_quests_to_end(t):
    start_quests(t, "pirate")
    banks = t.facts("cargo_bank_counted")
    spin(t, 260)
    for _ in range(5):
        drop_bank(t)
    t.hit(*LETTER_SWITCHES, "top_lane_g")
    assert [t.player[f"{quest}_progress"] for quest in QUESTS[:3]] == [4, 250, 6]
    assert [fact["banks"] for fact in banks] == [1, 2, 3, 4, 4]
    assert t.player.quests_qualified == 0
    t.wait_until(lambda: not t.player.quests_running)
    assert (t.player.quests_qualified, t.player.quest_window_seconds, t.player.lane_letters) == (3, 60, "------")


def test_ss_31_goals_outlive_the_ball_except_pirates(t):
    start_quests(t, "cargo")
    qualify(t, "pirate", "passengers")
    t.end_ball()
    assert [t.player[f"{quest}_state"] for quest in QUESTS] == ["idle", "idle", "qualified", "idle"]


def test_ss_32_quests_are_lost_after_60_s(t):
    qualify(t, "pirate")
    t.wait(59.8)
    assert t.player.pirate_state == "qualified"
    t.wait(0.2)
    shoot(t, "saucer")
    assert (t.player.pirate_state, t.player.multiplier) == ("idle", 1)


def test_ss_32_r_5_each_further_goal_adds_60_s(t):
    opened, missed = when(t, "quest_window_opened"), when(t, "quest_window_missed")
    qualify(t, "pirate", "passengers", "pirate")
    t.wait(200)
    assert missed == [pytest.approx(opened[0] + 180, abs=0.002)]
    assert t.player.quests_qualified == 0


def test_ss_33_a_mission_holds_qualified_quests(t):
    qualify(t, "pirate")
    t.wait(20)
    select(t)
    shoot(t, "saucer")
    t.wait(100)
    fill_up(t)
    launch(t)
    await_phase(t, "normal")
    assert (t.player.pirate_state, t.player.quest_window_seconds) == ("qualified", 60)


def test_ss_33_so_does_the_end_of_the_ball(t):
    qualify(t, "pirate")
    t.end_ball()
    t.wait(100)
    t.hit("sling_left")
    assert (t.player.pirate_state, t.player.quest_window_seconds) == ("qualified", 60)


def test_ss_34_the_saucer_starts_them_all_and_pays_as_usual(t):
    qualify(t, "pirate", "passengers")
    assert shoot(t, "saucer") == 2000
    assert (t.player.quests_running, t.player.quests_qualified, t.player.quest_window_seconds) == (2, 0, 0)


def test_ss_35_the_saucer_skill_shot_starts_held_quests(t):
    qualify(t, "pirate")
    t.end_ball()
    assert gain(t, "saucer") == 20_000
    assert (t.player.pirate_state, t.player.multiplier, t.player.quest_window_seconds) == ("running", 2, 0)


def test_ss_35_r_11_but_not_into_a_saved_mission(t):
    qualify(t, "pirate")
    select(t)
    t.end_ball()
    shoot(t, "saucer")
    assert (t.player.pirate_state, t.player.phase) == ("qualified", "fuelling")


@pytest.mark.parametrize(("page", "by_pops", "by_rollover"), [(0, 0, 0), (1, 1, 0), (2, 0, 1), (3, 1, 1)])
def test_ss_36_other_ways_to_start(t, page, by_pops, by_rollover):
    t.set(quest_start=page)
    t.hit("pop_top", times=2)
    qualify(t, "pirate")
    t.hit("pop_top", times=2)
    assert t.player.quests_running == 0
    t.hit("pop_top")
    assert t.player.quests_running == by_pops
    t.wait(61)
    qualify(t, "pirate")
    t.hit("a_rollover")
    assert t.player.quests_running == by_rollover


def test_ss_36_the_rollover_that_qualifies_a_quest_does_not_also_start_it(t):
    t.set(quest_start=2)
    t.hit(*sorted(LETTER_SWITCHES, reverse=True))
    assert t.player.passengers_state == "qualified"
    assert gain(t, "a_rollover") == 500
    assert t.player.passengers_state == "running"


@pytest.mark.parametrize(("count", "seconds"), [(1, 30), (2, 40), (3, 50), (4, 60)])
def test_ss_37_ss_38_ss_40_stacked_quests(t, count, seconds):
    started, ended = when(t, "quests_started"), when(t, "quests_ended")
    start_quests(t, *QUESTS[:count])
    assert gain(t, "sling_left") == 10 * (1 + count)
    t.wait(60)
    assert ended == [pytest.approx(started[0] + seconds, abs=0.002)]
    assert (gain(t, "sling_left"), t.player.bonus_multiplier, t.player.rank) == (10, 1 + count, 0)


def test_ss_39_r_12_a_mission_and_the_sun_pause_the_timer(t):
    started, paused = when(t, "quests_started"), when(t, "planet_select_began")
    resumed, ended = when(t, "normal_play_began"), when(t, "quests_ended")
    start_quests(t, "pirate")
    t.wait(10)
    begin_sun_mission(t)
    assert gain(t, "pop_top") == 200
    t.wait(90)
    assert (paused[0] - started[0]) + (ended[0] - resumed[0]) == pytest.approx(30, abs=0.003)


def test_ss_40_quests_cut_short_give_nothing(t):
    start_quests(t, "pirate")
    next_ball(t)
    t.wait(40)
    assert (t.player.pirate_state, t.player.bonus_multiplier, t.player.multiplier) == ("idle", 1, 1)


def test_ss_7_ss_36_the_rollover_that_starts_quests_first_completes_the_letters(t):
    t.set(quest_start=2)
    qualify(t, "pirate")
    t.hit("top_lane_g", "top_lane_a", "top_lane_l", "in_lane_left", "in_lane_right")
    assert gain(t, "a_rollover") == 500
    assert (t.player.passengers_state, t.player.multiplier, t.player.quest_seconds) == ("running", 3, 40)
