"""Rank and what it earns: SS-57 to SS-69, and SS-77."""

import pytest

from liftoff.testing import Table
from tools.rigs.solarsystem23.moves import (
    PLANETS,
    TARGETS,
    abandon,
    await_phase,
    begin_sun_mission,
    fly_missions,
    fly_to_leg,
    gain,
    gain_in,
    hit_end_shot,
    next_ball,
    open_sun_window,
    shoot,
    standing,
    start_quests,
    wait_till,
    when,
)

OTHER = {"left": "right", "right": "left"}


def test_ss_57_r_20_rank_shows_as_the_last_digit_and_is_not_points():
    with Table("solarsystem23", listeners=("displays",)) as t:
        t.start()
        t.hit("centre_rollover")
        fly_missions(t)
        t.wait(5)
        assert t.score == 48_500
        assert "48501" in t.shown(0, 1)


def test_ss_57_ss_77_b_8_b_13_rank_and_bonus_multiplier_stop_at_9(t):
    t.set(sun_rank=1)
    for _ in range(2):
        fly_missions(t)
        shoot(t, "saucer")
        await_phase(t, "normal")
        t.set(sun_rank=3)
    t.set(sun_rank=9, extra_ball_rank=9)
    lit, windows = t.facts("extra_ball_lit"), t.facts("sun_window_opened")
    for _ in range(6):
        fly_missions(t)
        await_phase(t, "normal")
    assert (t.player.rank, t.player.bonus_multiplier, len(lit), len(windows)) == (9, 9, 1, 1)
    start_quests(t, "pirate", "passengers")
    t.wait(40)
    assert (t.player.quests_running, t.player.bonus_multiplier) == (0, 9)


def test_ss_58_ss_59_ss_63_the_usual_ranks_are_3_5_and_7(t):
    ranks = {}
    for fact in ("extra_ball_lit", "special_lit", "sun_window_opened"):
        t.machine.events.add_handler(fact, lambda fact=fact, **kwargs: ranks.setdefault(fact, t.player.rank))
    fly_missions(t, 7)
    assert ranks == {"extra_ball_lit": 3, "special_lit": 5, "sun_window_opened": 7}


def test_ss_58_ss_59_the_side_is_chosen_at_random():
    sides = set()
    with Table("solarsystem23") as t:
        t.set(extra_ball_rank=1, special_rank=1)
        for _ in range(12):
            t.start()
            t.hit("centre_rollover")
            fly_missions(t)
            sides.add((t.player.extra_ball_lit, t.player.special_lit))
            abandon(t)
    assert len(sides) == 4


def test_ss_58_slings_move_extra_ball_and_the_lit_lane_awards_it(t):
    t.set(extra_ball_rank=1)
    fly_missions(t)
    first = t.player.extra_ball_lit
    t.hit("sling_left", "pop_left", f"mid_lane_{first}")
    assert (t.player.extra_ball_lit, t.player.extra_balls) == (OTHER[first], 0)
    assert gain(t, f"mid_lane_{OTHER[first]}") == 100
    t.hit("sling_right")
    assert (t.player.extra_ball_lit, t.player.extra_balls) == ("", 1)


def test_ss_59_lower_pops_move_special_and_the_lit_lane_awards_it(t):
    t.set(special_rank=1)
    fly_missions(t)
    first = t.player.special_lit
    t.hit("pop_right", "pop_top", "sling_left", f"out_lane_{first}")
    assert (t.player.special_lit, t.variables["credits"]) == (OTHER[first], 0)
    assert gain(t, f"out_lane_{OTHER[first]}", gap=1) == 5500
    assert (t.player.special_lit, t.variables["credits"], len(t.fired("knocker"))) == ("", 1, 1)


def test_ss_60_one_of_each_a_ball_and_the_extra_ball_is_played_next(t):
    def light_and_collect():
        t.set(extra_ball_rank=t.player.rank + 1, special_rank=t.player.rank + 1)
        fly_missions(t)
        t.hit(f"mid_lane_{t.player.extra_ball_lit}", f"out_lane_{t.player.special_lit}")
        assert (t.player.extra_ball_lit, t.player.special_lit) == ("", "")
        return t.player.extra_balls, t.variables["credits"]

    assert [light_and_collect(), light_and_collect()] == [(1, 1), (1, 1)]
    t.end_ball()
    assert (t.player.ball, t.player.phase, t.player.bonus) == (1, "skill_shot", 1)
    t.hit("centre_rollover")
    assert light_and_collect() == (1, 2)


def test_ss_61_b_12_a_tournament_pays_points_instead(t):
    t.set(tournament=1, extra_ball_rank=1, special_rank=1)
    fly_missions(t)
    start_quests(t, "pirate")
    assert gain(t, f"mid_lane_{t.player.extra_ball_lit}") == 2 * (100 + 20_000)
    assert gain(t, f"out_lane_{t.player.special_lit}") == 2 * (5500 + 40_000)
    assert (t.player.extra_balls, t.variables["credits"]) == (0, 0)


def test_ss_62_b_14_the_mission_after_the_eighth_planet_starts_a_new_tour(t):
    t.set(sun_rank=10, extra_ball_rank=1)
    fly_to_leg(t, 3, "venus")
    hit_end_shot(t)
    t.wait(2)
    fly_missions(t, 7)
    p, lit = t.player, t.facts("extra_ball_lit")
    assert (p.rank, p.planets_visited) == (8, ",".join(PLANETS))
    sides = p.extra_ball_lit, p.special_lit
    t.hit("turnaround", gap=2)
    assert (p.rank, p.planets_visited, p.destination, p.bonus_multiplier) == (0, "", "mercury", 9)
    assert (p.extra_ball_lit, p.special_lit) == sides
    fly_missions(t)
    assert len(lit) == 1


def test_ss_63_r_21_the_window_lasts_30_s_and_is_offered_once(t):
    opened, normal = when(t, "sun_window_opened"), when(t, "normal_play_began")
    open_sun_window(t)
    t.wait(31)
    assert normal == [pytest.approx(opened[0] + 30, abs=0.002)]
    fly_missions(t)
    assert (t.player.phase, len(opened)) == ("normal", 1)


@pytest.mark.parametrize(("kicker", "points"), [("saucer", 100_000), ("turnaround", 50_000)])
def test_ss_64_ss_65_r_22_either_kicker_launches_and_holds_the_ball(t, kicker, points):
    start_quests(t, "pirate")
    open_sun_window(t)
    began, landed = when(t, "sun_mission_began"), t.time
    assert shoot(t, kicker) == points
    assert t.fired(kicker, since=landed) == began == [pytest.approx(landed + 16.434, abs=0.002)]


def test_ss_65_a_saucer_start_lights_10000_for_5_s(t):
    open_sun_window(t)
    t.hit("saucer", gap=4.9)
    assert t.player.saucer_value == 10_000
    t.wait(0.2)
    assert t.player.saucer_value == 8000


def test_ss_66_one_target_stands_for_3_s_or_until_it_is_hit(t):
    staged = when(t, "bank_staged")
    begin_sun_mission(t)
    t.wait(0.3)
    seen = []
    for _ in range(5):
        seen += standing(t)
        t.wait(3)
    assert seen == [*TARGETS, "red"]
    assert staged[2] - staged[1] == pytest.approx(3, abs=0.002)
    t.hit("drop_blue", gap=2.9)
    assert standing(t) == ["yellow"]
    t.wait(0.6)
    assert standing(t) == ["black"]


def test_ss_67_ss_23_r_24_targets_build_jackpots_that_no_multiplier_touches(t):
    start_quests(t, "refueling")
    begin_sun_mission(t)
    bonus = t.player.bonus
    assert shoot(t, "turnaround") == 10_000
    assert gain(t, "drop_red", "standup_blue", gap=0.6) == 2000
    assert shoot(t, "saucer") == 100_000
    assert (t.player.sun_jackpot, t.player.bonus, t.player.saucer_value) == (0, bonus, 2000)


def test_ss_68_with_no_jackpot_the_kickers_do_their_usual_jobs(t):
    begin_sun_mission(t)
    t.wait(2)
    for kicker, points, holds in [("turnaround", 10_000, 1), ("turnaround", 0, 0.6), ("saucer", 2000, 1)]:
        landed = t.time
        assert shoot(t, kicker) == points
        assert t.fired(kicker)[-1] == pytest.approx(landed + holds, abs=0.002)


def test_ss_69_r_18_r_19_r_23_b_17_the_sun_mission_runs_its_60_s(t):
    began, ended, normal = (when(t, f) for f in ("sun_mission_began", "sun_mission_ended", "normal_play_began"))
    begin_sun_mission(t)
    shoot(t, "saucer")
    wait_till(t, began[0] + 59.9)
    t.hit(f"drop_{standing(t)[0]}", gap=0.05)
    assert gain_in(t, 0.1) == 0
    assert (t.player.phase, t.player.rank, t.player.bonus_multiplier) == ("sun_landing", 2, 3)
    t.wait(3)
    assert ended + normal == pytest.approx([began[0] + 60, began[0] + 62], abs=0.002)
    assert (t.player.planets_visited, t.player.sun_jackpot, standing(t)) == ("mercury", 0, list(TARGETS))
    assert gain(t, *(f"drop_{target}" for target in TARGETS)) == 16_500


def test_ss_77_the_bonus_multiplier_carries_over_and_pays(t):
    fly_missions(t)
    next_ball(t)
    before = t.score
    t.end_ball()
    assert t.score - before == 2 * 2000


@pytest.mark.parametrize(
    ("page", "name", "values", "default"),
    [
        (29, "dim_level", [2, 3], 2),
        (30, "extra_ball_rank", range(1, 11), 3),
        (31, "special_rank", range(1, 11), 5),
        (32, "sun_rank", range(1, 11), 7),
        (33, "quest_start", range(4), 0),
        (34, "turnaround_save", range(11), 5),
        (35, "save_progress", [0, 1], 1),
    ],
)
def test_ss_95_the_tables_own_pages(page, name, values, default):
    with Table("solarsystem23") as t:
        t.hit("self_test", times=5 + page, gap=0.3)
        seen = []
        for _ in values:
            seen.append(t.machine.settings.get_setting_value(name))
            t.hit("start", gap=0.6)
        assert (seen[0], sorted(seen)) == (default, list(values))
