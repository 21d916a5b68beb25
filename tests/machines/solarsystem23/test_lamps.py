"""Lamps, shows and the general illumination: SS-84 to SS-87."""

from itertools import pairwise

import pytest

from liftoff.testing import Table
from tools.rigs.solarsystem23.moves import (
    LETTER_SWITCHES,
    PLANETS,
    await_phase,
    fill_up,
    fly_missions,
    fly_to_leg,
    launch,
    next_ball,
    open_sun_window,
    qualify,
    select,
    shoot,
    spin,
    wait_till,
)

LANES = [f"lane_{letter}" for letter in ("g", "a1", "l", "a2", "x", "y")]
TURNAROUND = [lamp.replace("lane", "turnaround") for lamp in LANES]
SAUCER = [f"saucer_{value}000" for value in (2, 4, 6, 8, 10)]
BONUS = [f"bonus_{units}" for units in (40, 30, 20, 10, 8, 6, 4, 2)]


@pytest.fixture
def plunging():
    with Table("solarsystem23", listeners=("lamps",)) as table:
        table.start()
        yield table


def playfield(table):
    return [light.name[2:] for light in table.machine.lights.items_tagged("playfield") if light.name != "l_shoot_again"]


def lit(table, lamps):
    return [lamp for lamp in lamps if table.lamp(lamp)]


def frames(table, lamps, seconds, step=0.04):
    """What is lit, each time that it changes."""
    seen = [lit(table, lamps)]
    for _ in range(round(seconds / step)):
        table.wait(step)
        if lit(table, lamps) != seen[-1]:
            seen.append(lit(table, lamps))
    return seen


def ever_lit(table, seconds):
    return {lamp for frame in frames(table, playfield(table), seconds, 0.1) for lamp in frame}


def one_by_one(lamps):
    return [[lamp] for lamp in lamps]


def sweep(table, about, seconds=0.64):
    """How the lit lamps move about these switches or lamps: away, towards or round. None if there is no sweep."""

    def place(name):
        if " " in name:
            return sum(map(place, name.split())) / 2
        config = (table.machine.switches if name.startswith("s_") else table.machine.lights)[name].config
        return complex(config["x"], 2 * config["y"])

    seen = [frame for frame in frames(table, playfield(table), seconds) if frame]
    if len(seen) < 8 or len(set().union(*seen)) < 45:
        return None
    far = [sum(abs(place(f"l_{lamp}") - place(about)) for lamp in frame) / len(frame) for frame in seen]
    outward = sum(later > earlier for earlier, later in pairwise(far)) / (len(far) - 1)
    return "away" if outward > 0.8 else "towards" if outward < 0.2 else "round"


def gi_changes(table, seconds):
    began, changes, off = table.time, [], table.energised["gi_off"]
    table.wait(0.01)
    for _ in range(round(seconds / 0.05)):
        table.wait(0.05)
        if table.energised["gi_off"] != off:
            off = not off
            changes.append(round(table.time - began - 0.01, 2))
    return changes


def test_ss_84_b_18_attract_plays_five_sweeps_and_leaves_the_backbox_alone():
    with Table("solarsystem23", listeners=("lamps", "displays")) as t:
        began, seen = t.time, []
        for index, about in enumerate(
            ["s_drop_blue", "s_pop_top", "l_bonus_10", "s_outhole", "s_outhole", "s_drop_blue"]
        ):
            wait_till(t, began + 5 * index + 0.3)
            seen.append(sweep(t, about))
        assert seen == ["away", "away", "away", "round", "away", "away"]
        assert frames(t, ["game_over"], 1) == [["game_over"]]
        t.start()
        assert not ever_lit(t, 1) & {*LANES, *PLANETS}


def test_ss_85_ss_11_ss_12_the_skill_shot_lights_only_its_awards(plunging):
    t = plunging
    assert t.flash_ms("saucer_2000", 0.95) == 300
    assert frames(t, SAUCER[1:], 2.3) == [[], *one_by_one([*SAUCER[1:], *SAUCER[3:0:-1]]), []]
    assert t.flash_ms("saucer_10x", 0.5) == 100
    for _ in range(12):
        t.wait(0.1)
        assert t.lamp("bonus_10")
        assert sum(int(lamp[6:]) for lamp in lit(t, BONUS)) * 1000 == t.player.skill_turnaround
    assert ever_lit(t, 4.2) == {*SAUCER, "saucer_10x", *BONUS[1:]}


def test_ss_85_b_9_bonus_lamps_add_up_largest_first(t):
    seen = {}
    while t.player.bonus < 120:
        t.hit("centre_rollover")
        seen[t.player.bonus] = [int(lamp[6:]) for lamp in lit(t, BONUS)]
    assert all(sum(lamps) == units // 2 * 2 for units, lamps in seen.items())
    assert (seen[10], seen[59], seen[112]) == ([10], [40, 10, 8], [40, 30, 20, 10, 8, 4])
    t.wait(5)
    t.drain()
    t.wait_until(lambda: t.player.bonus == 8)
    assert lit(t, BONUS) == ["bonus_8"]


def test_ss_85_a_bonus_of_1_flashes(plunging):
    plunging.hit("sling_left")
    assert plunging.flash_ms("bonus_2", 1) == 200


def test_ss_85_the_bonus_multiplier_and_visited_planets(t):
    t.set(sun_rank=10)
    multipliers, seen = [f"bonus_{factor}x" for factor in (5, 4, 3, 2)], []
    for visited in range(9):
        fly_missions(t, min(visited, 1))
        seen.append("".join(lamp[6] for lamp in lit(t, multipliers)))
        assert lit(t, PLANETS) == list(PLANETS[:visited])
    assert seen == ["", "2", "3", "4", "5", "42", "52", "53", "54"]


def test_ss_85_a_new_letter_swaps_with_its_lane_ever_faster(t):
    pair = ["lane_l", "turnaround_l"]
    t.hit("top_lane_l", gap=0.01)
    first, _, last = frames(t, pair, 1), t.wait(2.9), frames(t, pair, 1)
    assert {len(frame) for frame in first + last} == {1}
    assert 2 * len(first) < len(last)
    t.wait(0.1)
    assert frames(t, LANES + TURNAROUND, 1) == [[*LANES[:2], *LANES[3:], "turnaround_l"]]


def test_ss_85_lane_letters_flash_on_completion_and_during_passengers(t):
    qualify(t, "passengers")
    assert t.flash_ms("lane_g", 2.8) == 100
    t.wait(2.2)
    assert frames(t, LANES, 1) == [LANES]
    shoot(t, "saucer")
    assert t.flash_ms("lane_x", 0.5) == 100


@pytest.mark.parametrize("level", [2, 3])
def test_ss_85_a_spent_letter_flashes_dimly(t, level):
    t.set(dim_level=level)
    t.hit("top_lane_g", "top_lane_l", "turnaround")
    assert (t.lamp("turnaround_g"), t.lamp("turnaround_l")) == (pytest.approx(1 / level, abs=0.01), 1)
    assert t.flash_ms("turnaround_g", 0.9) == 150
    assert frames(t, ["turnaround_g"], 1)[1:] == [[]]


def test_ss_85_a_bounce_runs_one_lamp_to_y_and_back(t):
    select(t)
    t.hit("turnaround", gap=0.01)
    assert frames(t, TURNAROUND, 0.68) == [*one_by_one(TURNAROUND + TURNAROUND[-2::-1]), []]


def test_ss_85_the_saucer_shows_what_it_paid_then_what_it_will_pay(t):
    assert frames(t, SAUCER, 0.5) == [["saucer_2000"]]
    t.hit("saucer")
    assert t.flash_ms("saucer_2000", 2.8) == 100
    t.wait(0.2)
    assert t.flash_ms("saucer_4000", 4.8) == 500
    t.wait(0.2)
    assert t.flash_ms("saucer_4000", 1) == 100
    t.wait(4)
    assert frames(t, SAUCER, 0.5) == [["saucer_2000"]]


def test_ss_85_qualifying_starts_chases_on_the_saucer_and_planets(t):
    qualify(t, "pirate")
    assert frames(t, PLANETS, 0.88) == one_by_one(PLANETS)
    assert frames(t, SAUCER, 0.4)[1:] == [SAUCER[n : n + 2] for n in range(4)]
    t.wait(3.5)
    assert len(lit(t, PLANETS)) == 1
    t.wait(0.2)
    assert lit(t, PLANETS) == []
    qualify(t, "cargo")
    assert frames(t, PLANETS, 0.88)[:7] == one_by_one(PLANETS[:0:-1])


def test_ss_85_the_spinner_lamp_and_the_missions_planet(t):
    qualify(t, "refueling")
    assert t.flash_ms("spinner", 2.9) == 100
    t.wait(0.1)
    assert frames(t, ["spinner"], 0.5) == [[]]
    shoot(t, "saucer")
    assert t.flash_ms("spinner", 0.5) == 100
    t.hit(*LETTER_SWITCHES[:3])
    t.hit("turnaround", gap=3.02)
    assert frames(t, PLANETS, 0.68) == [["mars"]]
    assert frames(t, PLANETS, 0.12) == [["mars"], []]
    t.wait(0.3)
    assert (t.flash_ms("mars"), t.flash_ms("spinner")) == (500, 400)
    fly_to_leg(t, 2)
    assert (t.flash_ms("mars", 1), t.flash_ms("spot_target", 1)) == (250, 250)


def test_ss_85_lit_lanes_and_shoot_again(t):
    assert t.flash_ms("shoot_again") == 500
    t.set(extra_ball_rank=1, special_rank=1)
    fly_missions(t)
    select(t)
    awards = ("out_lane", "extra_ball", "special")
    for _ in range(2):
        t.hit("sling_left", "pop_left")
        lamps = [f"{award}_{side}" for award in awards for side in ("left", "right")]
        assert frames(t, lamps, 0.5) == [[f"{award}_{t.player[f'{award}_lit']}" for award in awards]]
    t.hit(f"mid_lane_{t.player.extra_ball_lit}", gap=15)
    assert frames(t, ["shoot_again", "extra_ball_left", "extra_ball_right"], 1) == [["shoot_again"]]


def test_ss_85_the_sun_window_is_dark_but_for_its_two_shots(t):
    open_sun_window(t)
    assert frames(t, TURNAROUND, 1.04) == one_by_one(TURNAROUND[::-1])
    assert (t.flash_ms("sun", 0.5), t.flash_ms("saucer_10x", 0.5)) == (100, 100)
    assert ever_lit(t, 1.3) == {"sun", "saucer_10x", *SAUCER, *TURNAROUND}


def test_ss_86_a_missions_shows(t):
    select(t, "neptune")
    fill_up(t)
    assert sweep(t, "s_drop_blue") == "towards"
    launch(t)
    assert sweep(t, "s_outhole") == "away"
    await_phase(t, "leg_1")
    assert sweep(t, "s_pop_left s_pop_right") == "towards"
    await_phase(t, "leg_2")
    assert sweep(t, "s_pop_left s_pop_right") is None
    t.hit("saucer", gap=49.2)
    assert sweep(t, "s_pop_top") is None
    t.wait(0.3)
    assert sweep(t, "s_pop_top") == "towards"
    await_phase(t, "landing")
    assert sweep(t, "s_outhole", 2) == "towards"
    await_phase(t, "normal")
    assert frames(t, PLANETS, 1) == [["neptune"]]


@pytest.mark.parametrize("planet", ["mercury", "jupiter"])
def test_ss_86_the_last_10_s_point_at_the_end_shot(t, planet):
    fly_to_leg(t, 3, planet)
    t.wait_until(lambda: t.player.leg_seconds == 10)
    if planet == "mercury":
        assert frames(t, TURNAROUND, 0.52) == one_by_one(TURNAROUND[::-1])
    else:
        assert sweep(t, "s_standup_yellow") == "towards"


def test_ss_86_the_suns_shows(t):
    open_sun_window(t)
    t.hit("saucer")
    began = t.time
    assert ever_lit(t, 3.5) == set()
    wait_till(t, began + 3.65)
    assert sweep(t, "s_drop_blue") == "away"
    wait_till(t, began + 9.65)
    assert sweep(t, "s_drop_blue") == "towards"
    wait_till(t, began + 10.65)
    assert sweep(t, "s_outhole") == "away"
    wait_till(t, began + 12.36)
    assert frames(t, playfield(t), 0.2) == [[]]
    await_phase(t, "sun_mission")
    seen = []
    for _ in range(4):
        seen.append(sweep(t, "s_drop_blue"))
        t.wait(3 - 0.64)
    assert seen == [None, "towards", None, "towards"]
    await_phase(t, "sun_landing")
    assert sweep(t, "s_outhole", 1.88) == "towards"


def test_ss_87_ss_8_the_gi_is_off_in_the_skill_shot_and_planet_select_and_blinks_in_ready(plunging):
    t = plunging
    assert t.energised["gi_off"]
    t.hit("sling_left")
    assert not t.energised["gi_off"]
    t.switch("turnaround", True)
    assert t.energised["gi_off"]
    assert gi_changes(t, 2) == [1]
    spin(t, 39)
    t.switch("spinner", True)
    assert gi_changes(t, 14) == [0.75, 1, 3.25, 3.5, 10.75, 11, 13.25, 13.5]


def test_page_36_keeps_the_gi_on_in_the_skill_shot_alone(t):
    t.set_page(36, 1)
    t.end_ball()
    assert (t.player.skill_shot, t.energised["gi_off"], gi_changes(t, 5)) == (1, False, [])
    t.hit("sling_left")
    t.switch("turnaround", True)
    assert t.energised["gi_off"]


def test_ss_87_b_17_the_gi_follows_the_sun_countdown(t):
    open_sun_window(t)
    next_ball(t)
    assert not t.energised["gi_off"]
    t.switch("saucer", True)
    assert t.energised["gi_off"]
    assert gi_changes(t, 20) == [
        *(4, 4.2, 4.3, 4.45, 4.8, 5, 5.7, 6.5, 6.7, 7.05, 10, 10.75, 11.7, 11.85),
        *(12, 12.15, 12.3, 12.45, 12.55, 12.7, 15, 15.2, 16.2),
    ]


def test_ss_87_ss_74_a_tilt_is_dark_until_the_drain(t):
    select(t)
    fill_up(t)
    t.tilt()
    assert (ever_lit(t, 1), t.lamp("tilt"), t.energised["gi_off"]) == (set(), 1, True)
    t.drain()
    assert not t.energised["gi_off"]


def test_ss_87_an_abandoned_skill_shot_leaves_no_lamp_behind(plunging):
    t = plunging
    t.hit("self_test", gap=0.3)
    assert not t.energised["gi_off"]
    assert not [layer for light in t.machine.lights.values() for layer in light.stack if 100 <= layer.priority < 9000]
