"""The start of a ball: SS-5 to SS-13."""

import pytest

from liftoff.testing import Table
from tools.rigs.solarsystem23.moves import (
    TARGETS,
    abandon,
    drop_bank,
    fly_missions,
    fly_to_leg,
    gain,
    next_ball,
    qualify,
    select,
    shoot,
    spin,
    standing,
    start_quests,
    wait_till,
    when,
)


def at_clock(table, seconds):
    """Start a game, and wait until the skill shot's clock reads this."""
    opened = when(table, "outhole_opened")
    table.start()
    wait_till(table, opened[0] + seconds)


def test_ss_5_progress_is_kept_from_ball_to_ball(t):
    t.set(extra_ball_rank=1, special_rank=1)
    fly_missions(t)
    drop_bank(t)
    spin(t, 7)
    qualify(t, "pirate")
    t.hit("top_lane_a")
    sides = t.player.extra_ball_lit, t.player.special_lit
    t.end_ball()
    p = t.player
    assert (p.rank, p.bonus_multiplier, p.planets_visited) == (1, 2, "mercury")
    assert (p.lane_letters, p.turnaround_letters) == ("-A----", "-A----")
    assert (p.refueling_progress, p.cargo_progress, p.pirate_state) == (7, 1, "qualified")
    assert (p.extra_ball_lit, p.special_lit) == sides
    assert "" not in sides


def test_ss_5_one_player_leaves_another_alone():
    with Table("solarsystem23") as t:
        t.start(2)
        t.hit("standup_black", "standup_blue", "top_lane_g")
        next_ball(t)
        first = dict(t.machine.game.player_list[0].vars)
        t.hit("standup_yellow")
        assert (t.player.pirate_progress, t.player.lane_letters) == (1, "------")
        fly_missions(t)
        assert t.machine.game.player_list[0].vars == first


def test_ss_6_each_ball_starts_afresh(t):
    t.set(save_progress=0)
    start_quests(t, "refueling")
    fly_to_leg(t, 3, "mars")
    t.hit("standup_blue")
    spin(t, 10)
    assert (t.player.multiplier, t.player.saucer_value, t.player.spot_target_lit) == (2, 10_000, 1)
    t.end_ball()
    p = t.player
    assert (p.bonus, p.multiplier, p.quests_running, p.pirate_progress) == (1, 1, 0, 0)
    assert (p.saucer_value, p.planet_pointer, p.spot_target_lit, p.out_lane_lit) == (2000, "mercury", 0, "")
    assert standing(t) == list(TARGETS)
    assert spin(t, 50) == 5000


def test_ss_7_b_20_a_top_pop_that_starts_quests_scores_at_the_old_multiplier(t):
    t.set(quest_start=1)
    qualify(t, "pirate")
    assert gain(t, "pop_top", times=3) == 300
    assert gain(t, "pop_top") == 200


def test_ss_7_b_1_a_big_award_is_credited_at_once(plunging):
    plunging.switch("saucer", True)
    assert plunging.score == 20_000


def test_ss_8_every_ball_begins_in_the_skill_shot(t):
    for _ in range(2):
        t.end_ball()
        assert t.player.phase == "skill_shot"
        assert gain(t, "saucer") == 20_000
        t.wait(2)


def test_ss_9_the_top_pop_and_a_rollover_leave_the_skill_shot_running(plunging):
    assert gain(plunging, "pop_top", "a_rollover", "coin_1", "tilt") == 5100
    plunging.drain()
    assert plunging.player.phase == "skill_shot"


def test_ss_9_r_3_every_other_playfield_switch_ends_it():
    with Table("solarsystem23") as t:
        for switch in sorted(set(t.cabinet.switches.named("playfield")) - {"s_pop_top", "s_a_rollover"}):
            t.start()
            t.hit(switch[2:])
            assert t.player.phase == "normal", switch
            abandon(t)


@pytest.mark.parametrize(("switch", "quest"), [("spinner", "refueling"), ("standup_blue", "pirate")])
def test_ss_10_the_hit_that_ends_it_counts_towards_a_quest(plunging, switch, quest):
    plunging.hit(switch)
    assert plunging.player[f"{quest}_progress"] == 1


def test_ss_10_but_not_when_a_saved_mission_follows(t):
    select(t)
    t.end_ball()
    assert spin(t, 1) == 100
    assert (t.player.phase, t.player.fuel, t.player.refueling_progress) == ("fuelling", 0, 0)


def test_ss_10_drop_targets_are_ignored_for_the_first_second():
    with Table("solarsystem23") as t:
        t.hit("coin_1", "start")
        t.wait(0.7)
        t.hit("drop_red")
        assert (t.score, t.player.phase) == (0, "skill_shot")
        t.wait(0.6)
        assert gain(t, "drop_yellow") == 0  # 0.9 s after the outhole opened
        t.wait(0.1)
        assert gain(t, "drop_blue") == 500


def test_ss_10_but_not_once_the_skill_shot_is_over():
    with Table("solarsystem23") as t:
        t.hit("coin_1", "start")
        t.wait(0.6)
        assert gain(t, "standup_blue", "drop_red") == 1000


def test_ss_11_r_1_the_saucer_skill_shot():
    thousands = {
        2.09: 20,
        2.11: 40,
        2.5: 60,
        2.8: 80,
        3.01: 100,
        3.29: 100,
        3.4: 80,
        3.7: 60,
        4.1: 40,
        4.3: 20,
        45.1: 100,
    }
    with Table("solarsystem23") as t:
        for seconds in thousands:
            at_clock(t, seconds)
            assert [shoot(t, "saucer"), shoot(t, "saucer")] == [thousands[seconds] * 1000, 2000]
            abandon(t)


def test_ss_11_the_clock_carries_on_when_the_ball_is_served_again():
    with Table("solarsystem23") as t:
        at_clock(t, 1.5)
        t.drain()
        t.wait(1.1)
        assert gain(t, "saucer") == 100_000


def test_ss_12_r_2_the_turnaround_skill_shot():
    with Table("solarsystem23") as t:
        for step, thousands in enumerate([12, 14, 30, 40, 42, 16, 18, 16, 42, 40, 30, 14]):
            at_clock(t, 2.45 + step / 10)
            assert shoot(t, "turnaround") == thousands * 1000
            abandon(t)


def test_ss_12_b_16_it_holds_the_ball_2_s_and_starts_no_mission_though_the_ball_rattles(plunging):
    t = plunging
    t.hit("a_rollover")
    landed = t.time
    t.hit("turnaround")
    score = t.score
    t.switch("turnaround", False, 0.5)
    t.switch("turnaround", True, 3)
    assert t.fired("turnaround") == [pytest.approx(landed + 2, abs=0.002)]
    assert (t.score, t.player.phase, t.player.turnaround_letters) == (score, "normal", "---A--")


def test_ss_13_letters_pay_5000_every_time(plunging):
    assert gain(plunging, "a_rollover", "a_rollover", "top_lane_g") == 15_000
    assert (plunging.player.turnaround_letters, plunging.player.bonus) == ("G--A--", 4)
    assert gain(plunging, "top_lane_l") == 500
