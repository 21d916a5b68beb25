"""Planet missions: SS-41 to SS-56."""

import pytest

from tools.rigs.solarsystem23.moves import (
    LETTER_SWITCHES,
    STANDUPS,
    TARGETS,
    await_phase,
    fill_up,
    fly_missions,
    fly_to_leg,
    gain,
    gain_in,
    heard,
    hit_end_shot,
    launch,
    next_ball,
    select,
    shoot,
    spin,
    standing,
    start_quests,
    wait_till,
    when,
)


def test_ss_41_r_14_a_mission_needs_no_letters(t):
    landed = t.time
    assert shoot(t, "turnaround") == 3000
    assert t.fired("turnaround") == [pytest.approx(landed + 1, abs=0.002)]
    assert (t.player.phase, t.player.destination) == ("fuelling", "mercury")


@pytest.mark.parametrize(
    ("planet", "fuel", "legs", "feature", "usual", "value", "end_shot", "end_usual", "arrival"),
    [
        ("mercury", 40, [3], ["drop_blue", "drop_red"], 1000, 1000, "turnaround", 0, 5000),
        ("venus", 20, [3], ["pop_left", "pop_right"], 200, 200, "pop_top", 100, 10_000),
        ("mars", 20, [2, 3], STANDUPS, 1500, 1000, "turnaround", 0, 15_000),
        ("jupiter", 32, [2, 3], LETTER_SWITCHES[:3], 300, 1000, "standup_blue", 500, 20_000),
        ("saturn", 40, [1, 2, 3], ["pop_top"], 100, 500, "turnaround", 0, 25_000),
        ("uranus", 72, [1, 2, 3], ["sling_left", "sling_right"], 20, 100, "turnaround", 0, 30_000),
        ("neptune", 120, [1, 2, 3], ["pop_left", "pop_right"], 200, 200, "pop_top", 100, 35_000),
        ("pluto", 136, [1, 2, 3], ["spinner"], 100, 250, "standup_yellow", 500, 40_000),
    ],
)
def test_ss_42_the_planets(t, planet, fuel, legs, feature, usual, value, end_shot, end_usual, arrival):
    flown, fuelled = t.facts("leg_began"), t.facts("fuel_collected")
    fly_to_leg(t, 3, planet)
    assert (t.player.destination, len(fuelled), [fact["leg"] for fact in flown]) == (planet, fuel, legs)
    built = value * len(feature)
    assert gain(t, *feature) == usual + built
    assert gain(t, end_shot) == end_usual + arrival + built
    assert t.player.planets_visited == planet


@pytest.mark.parametrize(("letters", "planet"), [(1, "mercury"), (2, "venus"), (3, "mars"), (6, "uranus")])
def test_ss_43_each_letter_after_the_first_moves_one_planet_on(t, letters, planet):
    t.hit(*LETTER_SWITCHES[::-1][:letters])
    times, spent, landed = when(t, "letter_spent"), t.facts("letter_spent"), t.time
    assert shoot(t, "turnaround") == 2000 * letters + 3000
    assert [fact["letter"] for fact in spent] == ["g", "a1", "l", "a2", "x", "y"][-letters:]
    assert times == pytest.approx([landed + 1.5 * n for n in range(letters)], abs=0.002)
    assert t.fired("turnaround") == [pytest.approx(times[-1] + 1, abs=0.002)]
    assert (t.player.destination, t.player.turnaround_letters) == (planet, "------")


def test_ss_43_the_pointer_wraps_and_skips_visited_planets(t):
    fly_missions(t)
    t.hit(*LETTER_SWITCHES)
    select(t)
    assert t.player.destination == "neptune"
    t.hit(*LETTER_SWITCHES[:3])
    select(t)
    assert t.player.destination == "venus"


def test_ss_43_its_awards_are_multiplied(t):
    start_quests(t, "passengers")
    assert shoot(t, "turnaround") == 2 * (6 * 2000 + 3000)


@pytest.mark.parametrize(
    ("ending", "following"), [("end_shot", "jupiter"), ("timeout", "mercury"), ("sun", "mercury"), ("ball", "mercury")]
)
def test_ss_44_where_the_pointer_goes(t, ending, following):
    t.set(sun_rank=1 if ending == "sun" else 10)
    fly_to_leg(t, 3, "mars")
    if ending != "timeout":
        hit_end_shot(t)
    await_phase(t, "normal")
    if ending == "ball":
        next_ball(t)
    select(t)
    assert t.player.destination == following


def test_ss_45_fuelling_has_no_time_limit_and_starts_empty(t):
    fly_missions(t)
    select(t)
    assert spin(t, 19) == 19_000
    t.wait(600)
    assert (t.player.phase, t.player.fuel, t.player.fuel_needed) == ("fuelling", 19, 1)
    assert spin(t, 1) == 1000
    t.wait(600)
    assert (t.player.phase, spin(t, 1)) == ("ready", 100)


@pytest.mark.parametrize(("fuel", "phase"), [(19, "fuelling"), (25, "ready")])
def test_ss_46_choosing_again_keeps_the_fuel(t, fuel, phase):
    select(t)
    spin(t, fuel)
    t.hit("top_lane_g", "top_lane_l")
    assert shoot(t, "turnaround") == 7000
    assert (t.player.destination, t.player.fuel, t.player.phase) == ("venus", fuel, phase)


def test_ss_46_after_a_new_ball_it_starts_from_the_saved_planet(t):
    select(t, "mars")
    next_ball(t)
    t.hit("in_lane_left", "in_lane_right")
    select(t)
    assert t.player.destination == "jupiter"


def test_ss_47_the_standing_target_launches_and_completes_the_bank(t):
    select(t)
    fill_up(t)
    (target,) = standing(t)
    assert gain(t, f"drop_{target}") == 500
    assert (t.player.phase, t.player.bonus) == ("launch", 4)
    t.wait(1)
    assert standing(t) == list(TARGETS)


def test_ss_47_a_bank_found_all_down_is_staged_again_at_random(t):
    select(t)
    staged = t.facts("bank_staged")
    spin(t, 40)
    for count in range(1, 5):
        assert gain(t, f"drop_{staged[-1]['target']}") == 0
        t.wait_until(lambda count=count: len(staged) > count)
        t.wait(0.15)
    t.wait(1)
    assert (t.player.phase, standing(t)) == ("ready", [staged[-1]["target"]])
    assert len({fact["target"] for fact in staged}) > 1


def test_ss_47_a_bank_that_will_not_rise_is_tried_less_often(t):
    select(t)
    t.jammed.add("drop_reset")
    spin(t, 40)
    t.hit(*(f"drop_{target}" for target in TARGETS), gap=0.01)
    began = t.time
    t.wait(60)
    assert len(t.fired("drop_reset", since=began)) == 10
    t.jammed.clear()
    t.wait(11)
    launch(t)
    assert t.player.phase == "launch"


@pytest.mark.parametrize("offset", [-0.001, 0, 0.001])
def test_ss_47_b_21_a_hit_at_the_moment_of_the_check_launches(t, offset):
    select(t)
    ready = when(t, "ready_began")
    fill_up(t)
    wait_till(t, ready[0] + 1 + offset)
    launch(t)
    assert t.player.phase == "launch"


def test_ss_48_ss_49_launch_lasts_3_s_and_leg_1_15_s(t):
    launched, legs = when(t, "mission_launched"), when(t, "leg_began")
    fly_to_leg(t, 2, "saturn")
    assert legs == pytest.approx([launched[0] + 3, launched[0] + 18], abs=0.002)


@pytest.mark.parametrize(
    ("top", "lower", "multiplier"), [(3, 0, 1), (3, 1, 2), (6, 1, 2), (6, 2, 3), (10, 0, 4), (25, 0, 6)]
)
def test_ss_49_ss_50_r_15_the_tally_boosts_the_multiplier_from_leg_2(t, top, lower, multiplier):
    fly_to_leg(t, 1, "saturn")
    assert gain(t, *["pop_top"] * top, *["pop_left"] * lower) == 100 * (top + lower)
    assert t.player.pop_tally == 3 * top + lower
    await_phase(t, "leg_2")
    t.hit("pop_top", times=4)
    assert gain(t, "sling_left") == 10 * multiplier


def test_ss_51_r_16_cryo_sleep_needs_15_s_of_play(t):
    fly_to_leg(t, 2, "mars")
    for _ in range(4):
        t.hit("sling_left", gap=20)
    assert t.player.leg_stalled == 1
    t.hit("sling_left", gap=2.99)
    assert t.player.phase == "leg_2"
    t.wait(0.02)
    assert (t.player.phase, t.player.leg_stalled) == ("leg_3", 0)
    t.wait(10)
    assert t.player.leg_seconds == 50


def test_ss_51_a_hit_just_before_the_leg_counts_and_the_outhole_does_not(t):
    select(t, "mars")
    fill_up(t)
    launch(t)
    t.wait(2.2)
    t.hit("sling_left", gap=10)
    t.switch("outhole", True, 0.2)
    t.switch("outhole", False, 10)
    assert t.player.leg_seconds == 13


def test_ss_51_the_feature_shot_scores_but_builds_no_mission_bonus(t):
    fly_to_leg(t, 2, "jupiter")
    assert gain(t, "top_lane_g") == 1100
    shoot(t, "saucer")
    assert gain(t, "standup_black") == 20_500


def test_ss_52_the_saucer_ends_cryo_sleep(t):
    shoot(t, "saucer")
    select(t, "mars")
    shoot(t, "saucer")
    fill_up(t)
    launch(t)
    t.wait(3)
    assert gain(t, "saucer") == 6000
    assert t.player.phase == "leg_3"


def test_ss_53_b_15_the_saucer_is_10000_until_hit_and_2000_after_the_leg(t):
    shoot(t, "saucer")
    fly_to_leg(t, 3)
    t.wait(45)
    assert shoot(t, "saucer") == 10_000
    t.wait(6)
    assert t.player.saucer_value == 8000
    await_phase(t, "landing")
    assert gain(t, "saucer") == 2000


def test_ss_53_b_4_the_feature_is_multiplied_once_and_paid_once(t):
    start_quests(t, "refueling")
    fly_to_leg(t, 3)
    assert gain(t, "drop_red") == 3000
    t.switch("drop_red", False, 0.1)
    assert gain(t, "drop_red") == 0
    assert t.player.mission_bonus == 2000


def test_ss_54_r_17_r_24_the_end_shot_works_in_leg_3_only(t):
    fly_to_leg(t, 1, "saturn")
    t.hit("pop_top", times=4)
    assert shoot(t, "turnaround") == 0
    await_phase(t, "leg_2")
    assert shoot(t, "turnaround") == 0
    shoot(t, "saucer")
    t.hit("pop_top")
    landed = t.time
    assert shoot(t, "turnaround") == 2 * 25_000 + 1000
    assert t.fired("turnaround")[-1] == pytest.approx(landed + 0.6, abs=0.002)


@pytest.mark.parametrize(("quests", "multiplier"), [((), 1), (("pirate",), 2)])
def test_ss_54_b_3_a_timeout_forfeits_the_mission_bonus_and_the_boost(t, quests, multiplier):
    start_quests(t, *quests)
    legs = when(t, "leg_began")
    fly_to_leg(t, 1, "saturn")
    t.hit("pop_top", times=4, gap=4)
    shoot(t, "saucer")
    t.hit("pop_top")
    wait_till(t, legs[2] + 59.99)
    assert gain_in(t, 0.02) == 25_000 * multiplier
    assert gain(t, "pop_top") == 100 * multiplier


@pytest.mark.parametrize(("timed_out", "seconds"), [(False, 2), (True, 4)])
def test_ss_55_r_18_the_rewards_come_at_once_and_landing_follows(t, timed_out, seconds):
    reached, normal = when(t, "planet_reached"), when(t, "normal_play_began")
    fly_to_leg(t, 3, "venus")
    if not timed_out:
        hit_end_shot(t)
    await_phase(t, "landing")
    assert (t.player.rank, t.player.bonus_multiplier, t.player.planets_visited) == (1, 2, "venus")
    assert gain(t, "pop_left", "pop_top", "turnaround") == 200
    t.wait(5)
    assert normal == [pytest.approx(reached[0] + seconds, abs=0.002)]


@pytest.mark.parametrize("tilted", [False, True])
def test_ss_56_r_4_fuelling_resumes(t, tilted):
    select(t, "venus")
    spin(t, 7)
    if tilted:
        t.tilt()
    t.end_ball()
    assert t.player.phase == "skill_shot"
    t.hit("sling_left")
    assert (t.player.phase, t.player.destination, t.player.fuel_needed) == ("fuelling", "venus", 13)


def test_ss_56_ready_is_staged_afresh_even_if_a_target_ends_the_skill_shot(t):
    select(t)
    fill_up(t)
    t.end_ball()
    assert gain(t, "drop_red", gap=1) == 500
    assert (t.player.phase, len(standing(t))) == ("ready", 1)


@pytest.mark.parametrize("leg", [1, 2, 3])
def test_ss_56_ss_48_a_flight_restarts_from_launch_with_nothing_built(t, leg):
    fly_to_leg(t, 1, "saturn")
    t.hit("pop_top", times=4)
    if leg > 1:
        await_phase(t, "leg_2")
    if leg > 2:
        t.hit("saucer", "pop_top", gap=1.5)
    next_ball(t)
    p = t.player
    assert (p.phase, p.destination, p.pop_tally, p.mission_bonus, p.multiplier) == ("launch", "saturn", 0, 0, 1)
    t.wait(3)
    assert p.phase == "leg_1"


@pytest.mark.parametrize("phase", ["landing", "sun_window", "sun_countdown", "sun_mission"])
@pytest.mark.parametrize("save", [0, 1])
def test_ss_56_r_23_b_17_the_sun_resumes_as_a_fresh_window(t, phase, save):
    t.set(sun_rank=1, save_progress=save, tilt_warnings=0)
    fly_to_leg(t, 3)
    hit_end_shot(t)
    if phase in ("sun_countdown", "sun_mission"):
        t.wait(3)
        t.hit("saucer")
    await_phase(t, phase)
    t.tilt()
    prompts = heard(t, "destination_set", "sun_window_opened")
    next_ball(t)
    expected = ("sun_window", 30, ["sun_window_opened"]) if save else ("normal", 0, [])
    assert (t.player.phase, t.player.sun_seconds, prompts) == expected
    if not save:
        fly_missions(t)
        assert t.player.phase == "normal"


def test_ss_56_a_tilt_in_planet_select_saves_no_new_mission(t):
    t.set(tilt_warnings=0)
    t.hit(*LETTER_SWITCHES[:4])
    t.hit("turnaround", gap=2)
    t.tilt()
    next_ball(t)
    assert (t.player.phase, t.player.destination, t.player.turnaround_letters) == ("normal", "", "--LA--")


def test_ss_56_a_tilt_while_choosing_again_keeps_the_earlier_mission(t):
    t.set(tilt_warnings=0)
    select(t)
    spin(t, 5)
    t.hit(*LETTER_SWITCHES[:4])
    t.hit("turnaround", gap=2)
    t.tilt()
    next_ball(t)
    assert (t.player.phase, t.player.destination, t.player.fuel) == ("fuelling", "mercury", 5)


def test_ss_56_with_the_setting_off_the_mission_is_lost(t):
    t.set(save_progress=0)
    select(t, "venus")
    spin(t, 7)
    next_ball(t)
    assert t.player.phase == "normal"
    select(t)
    assert (t.player.destination, t.player.fuel) == ("mercury", 0)
