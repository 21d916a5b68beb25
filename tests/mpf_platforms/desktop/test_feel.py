"""Spin, the flipper skills, how fair each shot is, and when a flip takes effect."""

import math

import pytest

from mpf_platforms.desktop.aim import TAP_MS, post_pass
from mpf_platforms.desktop.foresight import cradling
from mpf_platforms.desktop.shots import Shots, waits_for
from mpf_platforms.desktop.table import FLIPPERS
from tests.mpf_platforms.desktop.bench import GALAXY, SUPERSONIC, TABLES, Bench, layout_of
from tools.rigs.shots import ASKED_FOR, windows

both_tables = pytest.mark.parametrize("name", TABLES)
both_sides = pytest.mark.parametrize("side", [0, 1])


@pytest.mark.parametrize(("name", "hardest"), [(GALAXY, "saucer"), (SUPERSONIC, "number 2")])
def test_every_shot_that_a_rule_asks_for_has_a_fair_window(name, hardest):
    found = {shot: window.lasts_ms for shot, window in windows(name).items()}
    assert set(found) >= set(ASKED_FOR[name])
    assert found.pop(hardest) >= 12
    assert {shot: ms for shot, ms in found.items() if ms < 20} == {}


def test_a_window_is_what_a_player_gets_from_a_real_cradle():
    layout, table = layout_of(GALAXY), Bench(GALAXY)
    window = Shots(layout, waits_for(layout, 4)).window(["s_turnaround"])
    for late_by, is_made in ((window.lasts_ms // 2, True), (window.lasts_ms + 25, False)):
        table.cradle("right")
        table.control("right", False)
        table.control("right", True, window.opens_ms + late_by)
        assert table.run(1.6, until=lambda: "s_turnaround" in table.closures) == is_made


def test_rubber_spins_a_glancing_ball_and_a_spinning_ball_kicks_off_it():
    x, y = layout_of(GALAXY).flippers[0].at
    leaves = []
    for spin in (-60, 0, 60):
        table = Bench(GALAXY)
        table.throw((x + 1.5, y - 1))
        table.world.put(table.ball, (0, 30), spin)
        table.run(0.08)
        leaves.append((table.world.vx, table.world.ball.spin))
    assert leaves[1][1] > 10
    assert leaves[0][0] + 4 < leaves[1][0] < leaves[2][0] - 4


@both_tables
@both_sides
def test_a_post_pass(name, side):
    table, wait = Bench(name), post_pass(layout_of(name), side)
    table.cradle(FLIPPERS[side])
    table.control(FLIPPERS[side], False)
    table.control(FLIPPERS[side], True, wait)
    table.control(FLIPPERS[side], False, wait + TAP_MS)
    table.control(FLIPPERS[1 - side], True, wait + 150)
    assert not table.run(4, until=lambda: table.ball[1] < 31)
    assert cradling(table) == 1 - side and table.speed < 0.5


@both_tables
@both_sides
def test_a_dead_bounce(name, side):
    table = Bench(name)
    x, y = table.layout.flippers[side].at
    onward = -1 if side else 1
    table.throw((x + 2 * onward, y - 2.6), (0, 17))
    assert table.run(1, until=lambda: (table.ball[0] - x) * onward > 5.5)  # with neither flipper touched
    table.run(1, until=lambda: table.world.vx * onward < 0)
    table.control(FLIPPERS[1 - side], True)
    table.run(4)
    assert cradling(table) == 1 - side and table.speed < 0.5


@pytest.mark.parametrize("late_ms", [1, 7, 16, 33, 100])
def test_a_flip_goes_where_its_own_time_sends_it_however_late_word_of_it_comes(late_ms):
    def heading(at_ms, told_at_ms):
        table = Bench(GALAXY)
        table.motion.remembers = True
        table.cradle("left")
        table.control("left", False)
        began = table.time
        table.run(1, until=lambda: table.time - began >= told_at_ms)
        table.control("left", True, began + at_ms - table.time)
        table.run(1, until=lambda: table.time - began >= 712)
        return math.degrees(math.atan2(table.world.vx, -table.world.vy))

    on_time = heading(590, 500)
    assert heading(590, 590 + late_ms) == pytest.approx(on_time, abs=0.15)
    assert heading(598, 500) > on_time + 0.8


def test_going_back_for_a_flip_never_closes_a_switch_twice():
    table = Bench(GALAXY)
    table.motion.remembers = True
    table.throw((10.2, 20), (0, 40))
    table.run(1, until=lambda: len(table.changes) == 2)
    table.run(0.01)
    table.control("left", True, -100)
    table.run(0.1)
    assert table.closures == ["s_centre_rollover"]
