"""Scoring in every phase: SS-14 to SS-28, and SS-71."""

import pytest

from tools.rigs.solarsystem23.moves import (
    LETTER_SWITCHES,
    TARGETS,
    drop_bank,
    fill_up,
    fly_to_leg,
    gain,
    hit_end_shot,
    launch,
    qualify,
    select,
    shoot,
    spin,
    standing,
    start_quests,
    wait_till,
    when,
)


def test_ss_14_slings_and_pops(t):
    switches = ("sling_left", "sling_right", "pop_top", "pop_left", "pop_right")
    assert [gain(t, switch) for switch in switches] == [10, 10, 100, 100, 100]
    start_quests(t, "pirate")
    assert [gain(t, switch) for switch in switches] == [20, 20, 200, 200, 200]


def test_ss_15_the_centre_rollover_adds_only_bonus(t):
    assert gain(t, "centre_rollover") == 0
    assert t.player.bonus == 3


@pytest.mark.parametrize(
    ("switch", "word"),
    list(zip(LETTER_SWITCHES, ["G-----", "-A----", "--L---", "---A--", "----X-", "-----Y"], strict=True)),
)
def test_ss_16_letters(t, switch, word):
    assert [gain(t, switch), gain(t, switch)] == [500, 100]
    assert (t.player.lane_letters, t.player.turnaround_letters, t.player.bonus) == (word, word, 4)


def test_ss_16_letters_are_multiplied(t):
    start_quests(t, "pirate")
    assert gain(t, "top_lane_g", times=2) == 1200


def test_ss_17_spending_turnaround_letters_leaves_the_lanes(t):
    t.hit("top_lane_g")
    select(t)
    t.hit("top_lane_g")
    assert (t.player.lane_letters, t.player.turnaround_letters) == ("G-----", "------")


def test_ss_17_completing_the_lanes_leaves_the_turnaround(t):
    t.hit(*LETTER_SWITCHES)
    assert (t.player.lane_letters, t.player.turnaround_letters) == ("------", "GALAXY")


def test_ss_18_r_9_an_out_lane_is_also_its_letter(t):
    assert [gain(t, f"out_lane_{side}") for side in ("left", "right", "right")] == [5500, 5500, 5100]
    assert t.player.lane_letters == "----XY"


def test_ss_18_the_value_lamp(t):
    t.hit("pop_left")
    assert t.player.out_lane_lit == ""
    select(t)
    assert [gain(t, "out_lane_left"), gain(t, "out_lane_right")] == [10_500, 5500]
    t.hit("pop_right", "pop_top")
    assert [gain(t, "out_lane_left"), gain(t, "out_lane_right")] == [5100, 10_100]
    fill_up(t)
    launch(t)
    t.wait(3)
    hit_end_shot(t)
    assert t.player.out_lane_lit == "right"
    t.wait(2)
    assert t.player.out_lane_lit == ""


def test_ss_19_spot_target_lights_in_cryo_sleep_and_takes_the_first_standing_target(t):
    assert gain(t, "mid_lane_left", "mid_lane_right") == 200
    fly_to_leg(t, 3, "jupiter")
    t.hit("drop_red")
    assert gain(t, "mid_lane_right") == 2500
    assert standing(t) == ["yellow", "black"]
    assert t.pulses[-1][1:] == ("drop_blue", 25)
    assert gain(t, "mid_lane_right") == 100


def test_ss_19_nothing_is_spotted_while_the_bank_resets(t):
    fly_to_leg(t, 2, "jupiter")
    t.hit("drop_black", "drop_yellow", "drop_blue", "drop_red")
    t.wait(0.68)
    assert standing(t) == list(TARGETS)
    assert gain(t, "mid_lane_left") == 2000
    assert standing(t) == list(TARGETS)


def test_ss_20_a_standup_spots_its_own_colour(t):
    assert [gain(t, "standup_yellow"), gain(t, "standup_yellow")] == [500, 0]
    assert standing(t) == ["red", "blue", "black"]
    assert [pulse[1:] for pulse in t.pulses if pulse[1] == "drop_yellow"] == [("drop_yellow", 25)]


def test_ss_20_spotted_targets_count_in_every_way(t):
    assert gain(t, "drop_red", "standup_blue", "standup_yellow", "standup_black") == 16_500
    assert (t.player.bonus, t.player.cargo_progress) == (4, 1)


def test_ss_21_a_target_scores_once_each_time_it_falls(t):
    assert gain(t, "drop_blue") == 500
    t.switch("drop_blue", False, 0.1)
    assert gain(t, "drop_blue") == 0
    drop_bank(t)
    assert gain(t, "drop_blue") == 500


def test_ss_22_r_10_targets_in_order_pay_a_flat_15000_and_count_as_one_bank(t):
    start_quests(t, "refueling")
    assert [gain(t, f"drop_{target}") for target in TARGETS] == [1000, 1000, 1000, 15_000]
    assert (t.player.cargo_progress, t.player.cargo_state) == (1, "idle")
    t.wait(1)
    assert gain(t, "drop_blue", "drop_red", "drop_yellow", "drop_black") == 4000


def test_ss_22_staging_breaks_the_order(t):
    t.hit("drop_red", "drop_blue", "drop_yellow")
    select(t)
    t.cabinet.timeline.dice.choice = lambda targets: "black"
    fill_up(t)
    assert gain(t, "drop_black") == 500


def test_ss_23_a_complete_bank_adds_2_bonus_and_resets(t):
    t.hit("drop_black", "drop_red", "drop_blue")
    last = t.time
    t.hit("drop_yellow", gap=1)
    assert t.player.bonus == 4
    assert t.fired("drop_reset", since=last) == [pytest.approx(last + 0.75, abs=0.002)]


def test_ss_24_targets_are_ignored_until_the_reset_has_settled(t):
    t.hit("drop_black", "drop_red", "drop_blue")
    t.switch("drop_yellow", True, 0.83)
    assert gain(t, "drop_red", gap=0.01) == 0
    t.wait(0.02)
    assert gain(t, "drop_blue") == 500


def test_ss_24_staged_targets_count_for_nothing_however_slowly_they_fall(t):
    select(t)
    t.jammed |= {f"drop_{target}" for target in TARGETS}
    staged = t.facts("bank_staged")
    fill_up(t)
    assert gain(t, *(f"drop_{target}" for target in TARGETS if target != staged[0]["target"])) == 0
    assert t.player.phase == "ready"


@pytest.mark.parametrize(
    ("down", "pulses"),
    [
        ("red", [(0, "drop_red", 67), (100, "drop_blue", 67), (200, "drop_black", 67)]),
        ("yellow", [(0, "drop_reset", 100), (125, "drop_red", 67), (225, "drop_blue", 67), (325, "drop_black", 67)]),
    ],
)
def test_ss_25_staging(t, down, pulses):
    select(t)
    t.hit(f"drop_{down}")
    t.cabinet.timeline.dice.choice = lambda targets: "yellow"
    t.pulses.clear()
    fill_up(t)
    assert [(round((time - t.pulses[0][0]) * 200) * 5, coil, ms) for time, coil, ms in t.pulses] == pulses
    assert standing(t) == ["yellow"]


def test_ss_26_unbroken_spins_51_and_101_pay_5000(t):
    assert [spin(t, n) for n in (50, 1, 49, 1, 1)] == [5000, 5000, 4900, 5000, 100]


@pytest.mark.parametrize(("pause", "points"), [(1.95, 5000), (1.97, 100)])
def test_ss_26_more_than_2_s_breaks_the_streak(t, pause, points):
    spin(t, 50)
    t.wait(pause)
    assert spin(t, 1) == points


def test_ss_27_the_saucer_climbs_to_10000_and_is_never_multiplied(t):
    qualify(t, "pirate")
    assert [shoot(t, "saucer") for _ in range(6)] == [2000, 4000, 6000, 8000, 10_000, 10_000]


@pytest.mark.parametrize(("hits", "first_drop"), [(1, 13), (2, 11), (3, 9), (4, 7), (5, 7)])
def test_ss_27_the_value_slips_back(t, hits, first_drop):
    for _ in range(hits):
        landed = t.time
        shoot(t, "saucer")
    assert t.fired("saucer")[-1] == pytest.approx(landed + 1, abs=0.002)
    drops = when(t, "player_saucer_value")
    t.wait(60)
    assert drops == pytest.approx([landed + first_drop + 10 * n for n in range(min(hits, 4))], abs=0.002)
    assert gain(t, "saucer") == 2000


def test_ss_27_b_15_it_slips_while_its_lamps_call_for_a_quest(t):
    shoot(t, "saucer")
    qualify(t, "pirate")
    t.wait(13)
    assert gain(t, "saucer") == 2000


def test_ss_28_a_turnaround_with_no_job_bounces_the_ball(t):
    select(t)
    bounces, landed = t.facts("turnaround_bounced"), t.time
    assert shoot(t, "turnaround") == 0
    assert t.fired("turnaround")[-1] == pytest.approx(landed + 0.6, abs=0.002)
    assert len(bounces) == 1


def test_ss_28_a_ball_rattling_in_the_saucer_pays_once(t):
    t.hit("saucer")
    t.switch("saucer", False, 0.1)
    assert shoot(t, "saucer") == 0


@pytest.mark.parametrize(("page", "after", "saved"), [(5, 6.4, True), (5, 6.6, False), (10, 11.4, True), (0, 1, False)])
def test_ss_71_b_6_a_turnaround_kick_saves_the_ball(t, page, after, saved):
    t.set(turnaround_save=page)
    t.drain()
    t.wait(1)
    select(t)
    wait_till(t, t.fired("turnaround")[-1] + after - 0.5)
    t.drain()
    assert (t.cabinet.state == "play") == saved


def test_ss_71_b_6_it_never_shortens_a_save(t):
    select(t)
    t.wait(12)
    t.drain()
    assert t.cabinet.state == "play"


def test_ss_71_b_6_the_skill_shots_kick_saves_too(plunging):
    plunging.set(ball_save=0)
    shoot(plunging, "turnaround")
    plunging.wait(4)
    plunging.drain()
    assert plunging.cabinet.state == "play"


def test_ss_71_a_turnaround_switch_stuck_closed_does_not_save_the_ball_for_ever(t):
    t.jammed.add("turnaround")
    t.hit("turnaround")
    t.wait(22)
    assert t.fired("turnaround", t.time - 2)
    t.drain()
    assert t.cabinet.state == "bonus"
