"""Wind, turbulence and shaking."""

from itertools import groupby, pairwise

import pytest

from tools.rigs.supersonic2022.moves import complete_bank, fly_to, gain, start_turbulence, steps

SHAKEN = {"knocker", "pop_left", "pop_right", "pop_bottom", "sling_left", "sling_right", "drop_reset"}


def shake(table):
    """Go through one turbulence. Returns its taps, as (seconds into it, coil, ms)."""
    start_turbulence(table)
    began = table.time - 0.1
    table.wait(34)
    return [(round(time - began, 3), coil, ms) for time, coil, ms in table.pulses if time > began]


def test_su_45_rollovers_raise_the_wind_and_every_second_spin_helps(t):
    t.hit("spinner", times=5)
    assert t.player.wind == 0
    speeds = []
    for switch in ("centre_1", "spinner", "spinner", "spinner", "centre_4", "spinner"):
        t.hit(switch)
        speeds.append(t.player.wind)
    assert speeds == [1, 1, 2, 2, 3, 4]
    t.end_ball()
    assert (t.player.wind, t.player.air) == (0, "calm")


def test_su_46_r_12_the_wind_falls_on_a_fixed_schedule(t):
    began = t.time
    t.hit("centre_1", "centre_2", "centre_3", gap=1.5)
    for seconds, speed in ((4.95, 3), (5.05, 2), (6.2, 2), (6.3, 1)):
        t.wait(began + seconds - t.time)
        assert t.player.wind == speed
    t.hit("centre_1")
    for seconds, speed in ((7.45, 2), (7.55, 1), (8.7, 1), (8.8, 0)):
        t.wait(began + seconds - t.time)
        assert t.player.wind == speed


@pytest.mark.parametrize(("wait", "points", "added"), [(1, 1000, 0), (10.9, 1000, 0), (11.1, 100, 2)])
def test_su_47_the_air_stays_windy_for_6_s_after_the_wind_drops(t, wait, points, added):
    t.hit("number_1")
    assert gain(t, "centre_1", gap=wait) == 100
    before = t.score
    assert (steps(t, "centre_1"), t.score - before) == (added, points)


def test_su_48_r_11_speed_8_brings_30_s_of_turbulence(t):
    fly_to(t, "takeoff")
    t.hit("centre_1", times=7)
    assert (t.player.air, t.player.multiplier) == ("windy", 1)
    assert gain(t, "centre_2") == 1000
    assert (t.player.air, t.player.multiplier, t.player.phase) == ("turbulent", 2, "takeoff")
    t.hit("centre_1", "spinner", times=10, gap=1)
    t.wait(9.8)
    assert (t.player.wind, t.player.multiplier) == (8, 2)
    t.wait(0.2)
    assert (t.player.wind, t.player.air, gain(t, "centre_3")) == (0, "calm", 100)


def test_su_48_the_spin_that_starts_turbulence_has_its_ordinary_value(t):
    t.hit("centre_1", times=7)
    assert (gain(t, "spinner", "spinner"), t.player.air) == (200, "turbulent")


def test_su_49_turbulence_values(t):
    start_turbulence(t)
    values = {"pop_left": 1000, "pop_bottom": 1000, "bank_rubber": 2500, "spinner": 500, "sling_left": 10}
    assert {name: gain(t, name) / 2 for name in values} == values
    fly_to(t, "cruising")
    assert gain(t, "spinner") == 2000 * 2


def test_su_50_taps_quicken_to_the_middle_and_move_between_coils(t):
    used, counts, starts = set(), set(), set()
    for _ in range(12):
        taps = shake(t)
        beats = {time: [tap[1] for tap in group] for time, group in groupby(taps, lambda tap: tap[0])}
        assert {ms for _, _, ms in taps} == {8}
        assert 29.5 < max(beats) <= 30
        for time, following in pairwise(beats):
            assert following - time == pytest.approx(0.1 + 0.375 * abs(time - 15) / 15, abs=0.002)
        assert all(len(set(coils)) == len(coils) for coils in beats.values())
        assert 2 <= len(list(groupby(beats.values()))) <= 9
        starts.add(round(min(beats), 2))
        counts |= {len(coils) for coils in beats.values()}
        used |= {coil for _, coil, _ in taps}
    assert (starts, counts, used) == ({3, 4, 5}, {1, 2, 3}, SHAKEN)


@pytest.mark.parametrize(("setting", "coils"), [(0, set()), (1, {"knocker"})])
def test_su_50_setting_32_limits_the_coils(t, setting, coils):
    t.set_page(32, setting)
    taps = shake(t)
    assert {coil for _, coil, _ in taps} == coils
    assert all(following[0] - tap[0] > 0.099 for tap, following in pairwise(taps))


def test_su_50_no_tap_falls_on_a_real_reset_of_the_bank(t):
    for _ in range(6):
        start_turbulence(t)
        while t.player.air == "turbulent":
            complete_bank(t)
            t.wait(1)
    pulses = [(time, ms) for time, coil, ms in t.pulses if coil == "drop_reset"]
    assert {ms for _, ms in pulses} == {8, 100}
    assert all(following - time >= 0.099 for (time, _), (following, _) in pairwise(pulses))


def test_su_51_taps_score_nothing_and_reset_nothing(t):
    t.hit("drop_1", "drop_2", "drop_3", "drop_4")
    coils = set()
    while not {"knocker", "drop_reset"} <= coils:
        before = t.score
        coils |= {coil for _, coil, _ in shake(t)}
        assert (t.score - before, t.variables["credits"]) == (100 + 7 * 1000, 0)
    t.hit("drop_5")
    assert t.player.banks == 1


@pytest.mark.parametrize("ending", ["tilt", "drain", "self_test"])
def test_su_51_taps_stop_with_the_ball(t, ending):
    start_turbulence(t)
    t.wait(17)
    {"tilt": t.tilt, "drain": t.drain, "self_test": lambda: t.hit("self_test")}[ending]()
    ended = t.time
    t.wait(20)
    taps = [time for time, _, ms in t.pulses if ms == 8]
    assert ended - 1.4 < max(taps) < ended
