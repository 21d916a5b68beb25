"""The ball, the flippers and the plunger on each table's geometry."""

import math
import random

import pytest

from mpf_platforms.desktop.layout import heading
from mpf_platforms.desktop.world import TOP_SPEED
from tests.mpf_platforms.desktop.bench import GALAXY, SUPERSONIC, TABLES, Bench

both_tables = pytest.mark.parametrize("name", TABLES)
both_sides = pytest.mark.parametrize("side", ["left", "right"])


def shoot_from_cradle(table, side, wait):
    table.control(side, False)
    table.run(0.2)
    table.cradle(side)
    table.control(side, False)
    table.run(wait)
    table.control(side, True)


@both_tables
@both_sides
def test_a_raised_flipper_cradles_the_ball_for_as_long_as_it_is_held(name, side):
    table = Bench(name)
    table.cradle(side)
    resting = table.ball
    table.run(20)
    assert math.dist(resting, table.ball) < 0.05
    assert math.dist(table.ball, table.layout.flippers[side == "right"].at) < 1.2


@both_sides
def test_a_later_flip_goes_further_across_the_table(side):
    table, angles = Bench(GALAXY), []
    for wait in (0.36, 0.44, 0.52, 0.58, 0.64, 0.7):
        shoot_from_cradle(table, side, wait)
        table.run(0.06)
        angles.append(math.degrees(math.atan2(table.world.vx, -table.world.vy)) * (1 if side == "left" else -1))
        assert table.speed > 35
    assert angles == sorted(angles)
    assert angles[0] < 6 and angles[-1] > 25


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        (GALAXY, "saucer a_rollover pop_top top_lane_g top_lane_a"),
        (SUPERSONIC, "top_rollover number_1 number_2 number_3 number_4 number_5"),
    ],
)
def test_the_strength_of_the_plunge_chooses_among_the_top_shots(name, wanted):
    table, first = Bench(name), set()
    for pull in range(0, 1001, 20):
        table.plunge(pull / 1000)
        assert table.run(10, until=lambda: table.closures), "even a tap sends the ball into play"
        table.run(2, until=lambda: table.closures != ["s_top_rollover"])
        first.update(table.closures)
    assert {f"s_{switch}" for switch in wanted.split()} <= first


def test_a_soft_plunge_on_galaxy_reaches_a_flipper_with_the_skill_shot_still_on():
    arrivals = 0
    for seed in range(20):
        table = Bench(GALAXY, seed)
        table.plunge(0.05)
        table.run(8, until=lambda table=table: table.ball[1] > 33.5 and table.ball[0] < 18)
        on_a_flipper = any(abs(table.ball[0] - flipper.at[0]) < 2.7 for flipper in table.layout.flippers)
        arrivals += on_a_flipper and set(table.closures) <= {"s_a_rollover", "s_pop_top"}
    assert arrivals >= 5


@both_tables
def test_flippers_are_dead_without_the_relay(name):
    table = Bench(name)
    table.cradle("left")
    table.set_output("flipper_relay", False)
    assert table.run(2, until=lambda: "s_outhole" in table.closed)
    table.control("right", True)
    table.run(0.1)
    assert [flipper.stroke.lift for flipper in table.flippers] == [0, 0]


@both_tables
def test_a_ball_at_top_speed_in_any_direction_stays_on_the_table_and_comes_home(name):
    table, dice = Bench(name), random.Random(6)
    kickers = {kicker.switch: kicker.coil for kicker in table.layout.kickers}
    for _ in range(150):
        table.plunge(dice.random())
        table.run(dice.uniform(0.8, 4))
        table.world.throw(*(part * TOP_SPEED for part in heading(dice.uniform(0, 360))))
        for _ in range(600):
            for side in ("left", "right"):
                table.control(side, dice.random() < 0.3)
            table.set_output("gate", dice.random() < 0.5)
            if dice.random() < 0.05:
                table.pulse("c_drop_reset", 100)
            table.run(0.15)
            if table.holder is table.outhole or table.plunger.loaded:
                break
            if table.holder:
                table.pulse(kickers[table.holder.switch], 42)
        else:
            pytest.fail(f"the ball is stuck at {table.ball}")
    assert table.escapes == 0


def test_a_ball_does_not_balance_on_a_post():
    table = Bench(GALAXY)
    x, y = table.layout.posts[0].at
    table.throw((x, y - 0.8))
    assert table.run(10, until=lambda: table.ball[1] > y + 2)


def test_a_nudge_moves_the_ball_and_only_repeated_ones_reach_the_tilt_bob():
    table = Bench(GALAXY)
    table.throw((9.3, 26))
    table.control("nudge_left", True)
    table.run(0.4)
    assert table.ball[0] < 8.5
    table.run(3)
    assert "s_tilt" not in table.closures
    for _ in range(2):
        table.control("nudge_right", True)
        table.run(0.3)
    assert "s_tilt" in table.closures
    table.run(3)
    table.changes.clear()
    table.run(3)
    assert not table.closures
