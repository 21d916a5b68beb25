import math

import pytest

from mpf_platforms.desktop.layout import heading
from tests.mpf_platforms.desktop.bench import GALAXY, SUPERSONIC, Bench


def part(parts, switch):
    return next(one for one in parts if one.switch == switch)


def throw_at(table, blade, speed):
    across, down = heading(blade.facing)
    table.throw((blade.at[0] + across, blade.at[1] + down), (-across * speed, -down * speed))


def test_the_outhole_keeps_the_ball_until_its_coil_serves_it_to_the_plunger():
    table = Bench(GALAXY)
    table.run(2)
    assert table.closed == {"s_outhole"}
    table.pulse("c_outhole", 33)
    table.run(1)
    assert not table.closed and table.plunger.loaded


@pytest.mark.parametrize(("name", "kicker"), [(GALAXY, "saucer"), (GALAXY, "turnaround"), (SUPERSONIC, "saucer")])
def test_a_kicker_keeps_the_ball_until_a_full_pulse_and_does_not_get_it_straight_back(name, kicker):
    table = Bench(name)
    x, y = part(table.layout.kickers, f"s_{kicker}").at
    table.throw((x, y - 0.4))
    table.run(3)
    table.pulse(f"c_{kicker}", 8)
    table.run(1)
    assert table.closed == {f"s_{kicker}"}
    table.pulse(f"c_{kicker}", 42)
    table.run(0.6)
    assert table.closures.count(f"s_{kicker}") == 1
    assert math.dist(table.ball, (x, y)) > 2


def test_a_fast_ball_skips_over_the_saucer():
    table = Bench(GALAXY)
    x, y = part(table.layout.kickers, "s_saucer").at
    table.throw((x - 1.5, y), (80, 0))
    table.run(0.05)
    assert not table.closures and table.ball[0] > x + 1


@pytest.mark.parametrize(("autofire", "slowest", "fastest"), [(True, 30, 55), (False, 0, 12)])
def test_a_pop_throws_the_ball_only_while_its_autofire_rule_is_set(autofire, slowest, fastest):
    table = Bench(SUPERSONIC)
    if not autofire:
        table.autofire.clear()
    x, y = part(table.layout.pops, "s_pop_bottom").at
    table.throw((x, y - 1.7), (0, 15))
    table.run(0.04)
    assert table.closures == ["s_pop_bottom"]
    assert slowest < -table.world.vy < fastest


def test_a_pop_that_fires_with_the_ball_elsewhere_moves_nothing():
    table = Bench(SUPERSONIC)
    table.throw((9, 25))
    table.pulse("c_pop_bottom", 50)
    assert table.speed == 0 and not table.closures


def test_a_sling_throws_the_ball_across_the_table():
    table = Bench(SUPERSONIC)
    table.throw((5.6, 29.3), (-20, 10))
    table.run(0.1)
    assert table.closures == ["s_sling_left"]
    assert table.world.vx > 25


def test_a_drop_target_stays_down_through_a_tap_of_the_reset_coil_and_uncovers_the_rubber():
    table = Bench(SUPERSONIC)
    target = part(table.layout.drop_targets, "s_drop_3")
    throw_at(table, target, 50)
    table.run(0.1)
    table.pulse("c_drop_reset", 8)
    assert table.closed == {"s_drop_3"}
    for neighbour in ("s_drop_2", "s_drop_4"):
        table.press(neighbour, True)
    throw_at(table, target, 50)
    table.run(0.1)
    assert table.closures == ["s_bank_rubber"]
    table.pulse("c_drop_reset", 100)
    assert not table.closed


def test_a_knock_down_coil_drops_its_own_target():
    table = Bench(GALAXY)
    table.pulse("c_drop_yellow", 25)
    assert table.closures == ["s_drop_yellow"]


def test_a_standup_closes_briefly():
    table = Bench(GALAXY)
    throw_at(table, part(table.layout.standups, "s_standup_yellow"), 50)
    table.run(0.1)
    assert table.changes == [("s_standup_yellow", True), ("s_standup_yellow", False)]


def test_a_harder_shot_gives_more_spins_and_the_spinner_stops_open():
    spins = []
    for speed in (20, 50, 90):
        table = Bench(SUPERSONIC)
        throw_at(table, table.layout.spinners[0], speed)
        table.run(0.08)
        table.park(True)
        table.run(6)
        spins.append(table.closures.count("s_spinner"))
        assert "s_spinner" not in table.closed
    assert 0 < spins[0] < spins[1] < spins[2] < 60


@pytest.mark.parametrize("gate_open", [True, False])
def test_the_open_gate_sends_the_right_outlane_to_the_plunger(gate_open):
    table = Bench(SUPERSONIC)
    table.set_output("gate", gate_open)
    table.throw((17.55, 28.5))
    table.run(4)
    assert table.closures == ["s_out_lane_right", *([] if gate_open else ["s_outhole"])]
    assert table.plunger.loaded == gate_open


def test_a_ball_can_be_plunged_past_the_open_gate():
    table = Bench(SUPERSONIC)
    table.set_output("gate", True)
    table.plunge(0.5)
    assert table.run(2, until=lambda: table.ball[1] < 5)


def test_the_quickest_tap_closes_a_switch_for_at_least_50_ms():
    table = Bench(GALAXY)
    table.press("s_start", True)
    table.press("s_start", False)
    table.run(0.052)
    assert "s_start" in table.closed
    table.run(0.05)
    assert "s_start" not in table.closed


def test_a_parked_ball_that_nobody_touches_goes_on_from_where_it_was():
    table = Bench(GALAXY)
    table.throw((9, 25), (3, -20))
    table.park(True)
    table.run(5)
    table.park(False)
    assert (table.ball, table.world.vy, table.handled) == ((9, 25), -20, False)


def test_a_parked_ball_goes_only_where_it_is_clicked_and_comes_back_to_the_plunger():
    table = Bench(GALAXY)
    table.plunge(0.5)
    table.run(0.3)
    table.park(True)
    table.run(20)
    assert not table.closures
    table.press("s_saucer", True)
    table.press("s_saucer", False)
    table.run(1)
    assert table.closed == {"s_saucer"}
    table.press("s_outhole", True)
    assert table.closed == {"s_outhole"}
    table.pulse("c_outhole", 33)
    table.run(2)
    assert not table.closed and not table.world.rolling
    table.park(False)
    table.run(1)
    assert table.plunger.loaded
