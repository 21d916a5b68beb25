"""SU-82 and SU-84."""

from itertools import groupby, pairwise

import pytest

from tools.rigs.supersonic2022.moves import (
    await_excursion_phase,
    await_phase,
    complete_bank,
    complete_set,
    earn_excursion,
    fly_to,
    land,
    land_and_wait,
    start_turbulence,
)

NUMBERS, CENTRE, LANE = ([f"{row}_{digit}" for digit in "12345"] for row in ("number", "centre", "left_lane"))
RING = ["centre_1", "centre_2", "centre_3", "centre_5", "centre_4"]
SAUCER = ["bonus_1x", "bonus_2x", "bonus_3x", "bonus_5x"]
BONUS = [f"bonus_{value}" for value in (*range(1, 11), 20)]
BANK, POPS = ["bank_extra_ball", "bank_special"], ["top_pops", "bottom_pop"]
SPECIALS = ["special_left", "special_right"]


@pytest.fixture
def listeners():
    return ("lamps",)


def lit(table, lamps):
    return [lamp for lamp in lamps if table.lamp(lamp)]


def playfield(table):
    return [light.name[2:] for light in table.machine.lights.items_tagged("playfield")]


def watch(table, lamps, seconds, step=0.01):
    """Each pattern that these lamps show, with how many ms it lasted. The first and last may be cut short."""
    samples = []
    for _ in range(round(seconds / step)):
        table.wait(step)
        samples.append(lit(table, lamps))
    return [(pattern, round(len(list(run)) * step * 1000)) for pattern, run in groupby(samples)]


def chase_ms(table, lamps, seconds=1.2):
    """The lamps light singly and in this order. Returns the time of a step."""
    seen = watch(table, lamps, seconds)
    for (pattern, _), (following, _) in pairwise(seen):
        assert following == [lamps[(lamps.index(*pattern) + 1) % len(lamps)]]
    return round(sum(ms for _, ms in seen[1:-1]) / len(seen[1:-1]) / 10) * 10


def ever_lit(table, lamps, seconds=1.0):
    return {lamp for pattern, _ in watch(table, lamps, seconds, 0.02) for lamp in pattern}


def test_su_82_the_skill_shot_shows_one_lane_and_a_circling_lamp(t):
    complete_set(t)
    t.hit("number_4")
    fly_to(t, "cruising")
    t.end_ball()
    assert t.flash_ms("number_2") == 150
    assert ever_lit(t, playfield(t)) == {"number_2", "opens_gate", *CENTRE}
    chase_ms(t, RING)
    times = [ms for _, ms in watch(t, RING, 4)[1:-1]]
    assert (min(times), max(times)) == (pytest.approx(50, abs=10), pytest.approx(200, abs=10))
    t.hit("top_rollover", gap=0.5)
    assert lit(t, BONUS) == BONUS[:4]
    t.hit("sling_left")
    assert lit(t, ["jet_stream", "bonus_1x", *POPS, *LANE]) == ["jet_stream", "bonus_1x", "top_pops", "left_lane_4"]


def test_su_82_needed_numbers_are_dim_and_the_flight_blinks_over_them(t):
    t.hit("number_3", "number_5")
    assert [round(t.lamp(lamp), 1) for lamp in NUMBERS] == [0.5, 0.5, 1, 0.5, 0]
    assert t.flash_ms("number_3") == 500
    complete_set(t)
    assert [t.flash_ms(lamp, 0.9) for lamp in NUMBERS] == [100] * 5
    t.wait(0.5)
    levels = set()
    for _ in range(10):
        t.wait(0.1)
        levels.add((round(t.lamp("number_1"), 1), round(t.lamp("number_3"), 1)))
    assert levels == {(0.5, 0.5), (0.5, 1)}


def test_su_82_the_ring_shows_flights(t):
    land_and_wait(t, 4)
    t.hit("number_2")
    assert (t.flash_ms("centre_2"), t.flash_ms("centre_4")) == (250, None)
    assert ever_lit(t, CENTRE) == {"centre_2", "centre_4"}


def test_su_82_wind_turns_the_ring(t):
    land_and_wait(t, 4)
    t.hit("centre_1")
    assert chase_ms(t, RING, 3) == 500
    t.wait(9)
    assert ever_lit(t, CENTRE) == {"centre_4"}
    start_turbulence(t)
    t.wait(0.5)
    assert chase_ms(t, RING) == 100


def test_su_82_each_leg_shows_its_shot_faster_in_the_window(t):
    fly_to(t, "takeoff")
    assert chase_ms(t, LANE) == 100
    t.wait(4)
    assert chase_ms(t, LANE) == 200
    fly_to(t, "cruising")
    assert (t.flash_ms("spinner"), ever_lit(t, LANE)) == (100, set())
    t.wait(8)
    assert t.flash_ms("spinner") == 500
    fly_to(t, "approach")
    assert (chase_ms(t, BANK), ever_lit(t, ["spinner"])) == (100, set())
    t.wait(8)
    assert chase_ms(t, BANK) == 250
    fly_to(t, "landing")
    assert (chase_ms(t, SAUCER), ever_lit(t, BANK)) == (100, set())


@pytest.mark.parametrize(("sets", "ms"), [(1, None), (2, 500), (4, 250)])
def test_su_82_the_left_lane_shows_collected_digits_once_a_set_is_made(t, sets, ms):
    fly_to(t, "cruising")
    assert ever_lit(t, [*LANE, "jet_stream"]) == set()
    complete_set(t, sets)
    t.hit("number_2", "number_4")
    assert ever_lit(t, [*LANE, "jet_stream"]) == {"left_lane_2", "left_lane_4", "jet_stream"}
    assert t.flash_ms("left_lane_4") == ms


def test_su_82_the_bank_lamps_show_the_next_award(t):
    seen = []
    for _ in range(4):
        complete_bank(t)
        seen.append(lit(t, BANK))
    assert seen == [[], ["bank_extra_ball"], ["bank_special"], []]


def test_su_82_the_saucer_lamp_flashes_for_5_s_after_a_hit(t):
    assert lit(t, SAUCER) == ["bonus_1x"]
    for lamp in (*SAUCER[1:], "bonus_5x"):
        t.hit("saucer", gap=3.9)
        assert t.flash_ms(lamp, 1) == 150
        t.wait(0.15)
        assert watch(t, SAUCER, 0.5) == [([lamp], 500)]


def test_su_82_b_4_the_bonus_bar(t):
    expected = {7: BONUS[:7], 10: ["bonus_10"], 22: [*BONUS[:2], "bonus_20"], 31: ["bonus_1", "bonus_10", "bonus_20"]}
    for bonus, lamps in expected.items():
        t.hit("top_rollover", times=(bonus - t.player.bonus) // 3, gap=0.3)
        assert (lit(t, BONUS), t.flash_ms("bonus_20", 1.3)) == (lamps, None)
    t.hit("top_rollover", times=3, gap=0.3)
    assert (t.flash_ms("bonus_20"), ever_lit(t, BONUS)) == (400, {"bonus_20"})
    t.hit("top_rollover", times=7, gap=0.3)
    assert (t.flash_ms("bonus_20"), ever_lit(t, BONUS)) == (400, set(BONUS))


def test_su_82_the_bar_refills_on_an_advance_and_empties_with_the_count(t):
    t.hit("top_rollover", gap=20)
    t.switch("top_rollover", True)
    refill = watch(t, BONUS, 0.3, 0.005)
    assert [len(pattern) for pattern, _ in refill] == [1, 2, 3, 4, 5, 6, 7]
    assert refill[3][1] == pytest.approx(25, abs=5)
    t.drain()
    assert [len(pattern) for pattern, _ in watch(t, BONUS, 1.8)] == [7, 6, 5, 4, 3, 2, 1, 0]


def test_su_82_b_4_the_pop_lamps(t):
    assert lit(t, POPS) == ["top_pops"]
    t.hit("number_1")
    assert lit(t, POPS) == ["bottom_pop"]
    start_turbulence(t)
    assert chase_ms(t, POPS) == 100
    t.wait(29)
    assert ever_lit(t, POPS) == {"bottom_pop"}
    start_turbulence(t)
    t.end_ball()
    t.hit("sling_left")
    assert ever_lit(t, POPS) == {"top_pops"}


def test_su_82_the_top_lanes_lamp_asks_for_a_flight(t):
    t.set(flight_difficulty=12)
    assert t.flash_ms("top_lanes") == 200
    t.hit("number_1")
    assert ever_lit(t, ["top_lanes"]) == set()
    await_phase(t, "lobby")
    assert t.flash_ms("top_lanes") == 200


def test_su_82_b_4_the_outlane_special_shows_in_play(t):
    complete_set(t, 3)
    assert lit(t, SPECIALS) == ["special_right"]
    t.hit("pop_left")
    assert lit(t, SPECIALS) == ["special_left"]
    t.end_ball()
    assert lit(t, SPECIALS) == ["special_right"]
    t.hit("out_lane_right")
    assert lit(t, SPECIALS) == []


def test_su_82_the_liberal_gates_lamps(t):
    gate = ["opens_gate", "gate_open"]
    assert watch(t, gate, 0.5) == [(["opens_gate"], 500)]
    t.hit("number_2", gap=21)
    assert (t.flash_ms("opens_gate"), t.flash_ms("gate_open", 1.9), t.lamp("gate_open")) == (250, None, 1)
    t.wait(0.2)
    assert t.flash_ms("gate_open", 4.8) == 250
    t.wait(0.2)
    assert ever_lit(t, ["gate_open"]) == set()
    t.hit("number_2")
    assert t.flash_ms("opens_gate") == 100
    t.hit("number_2")
    assert watch(t, gate, 0.5) == [(["gate_open"], 500)]


@pytest.mark.parametrize(("setting", "before", "after"), [(0, set(), set()), (1, {"opens_gate"}, {"gate_open"})])
def test_su_82_the_other_gate_settings_lamps(idle, setting, before, after):
    idle.set_page(29, setting)
    idle.start()
    assert ever_lit(idle, ["opens_gate", "gate_open"]) == before
    idle.hit("number_2")
    assert ever_lit(idle, ["opens_gate", "gate_open"]) == after


def test_su_82_frequent_flier_darkens_all_but_its_target(t):
    land(t)
    await_phase(t, "frequent_flier")
    assert ever_lit(t, playfield(t)) == {"number_1", "centre_standup"}
    assert chase_ms(t, ["number_1", "centre_standup"]) == 100
    t.hit("number_1")
    assert ever_lit(t, ["centre_standup", "right_standups", "centre_1"]) == {"centre_1"}


def test_su_82_the_excursion(t):
    def heights():
        patterns = [pattern for pattern, _ in watch(t, playfield(t), 0.9, 0.05) if pattern]
        return [min(t.machine.lights[f"l_{lamp}"].config["y"] for lamp in pattern) for pattern in patterns]

    earn_excursion(t)
    everything = set(playfield(t))
    await_phase(t, "announcement")
    assert ever_lit(t, everything) == everything
    for phase, lamps, ms in ((1, NUMBERS, 100), (2, LANE, 200), (3, None, 500), (4, BANK, 250), (5, SAUCER, 100)):
        t.wait_until(lambda phase=phase: t.player.excursion_phase == phase)
        climb = heights()
        assert climb == sorted(climb, reverse=True)
        assert climb[0] - climb[-1] > 0.5
        t.wait(0.2)
        assert (chase_ms(t, lamps) if lamps else t.flash_ms("spinner")) == ms
        assert chase_ms(t, POPS, 0.5) == 100
        chase_ms(t, RING, 0.8)
    await_phase(t, "closing")
    assert ever_lit(t, everything) == everything
    await_phase(t, "lobby")
    assert ever_lit(t, [*POPS, *RING, *LANE, *BANK, "spinner"]) == {"bottom_pop"}


def test_su_82_a_lost_ball_ends_the_excursions_lamps(t):
    earn_excursion(t)
    await_excursion_phase(t, 3)
    t.drain()
    assert ever_lit(t, ["spinner", *RING]) == set()


def test_su_82_b_12_the_backbox_and_apron(idle):
    t = idle
    backbox = [light.name[2:] for light in t.machine.lights.items_tagged("backbox")]
    assert lit(t, backbox) == []
    t.hit("coin_1")
    assert lit(t, backbox) == ["credit"]
    t.start(2)
    t.hit("start")
    assert set(lit(t, backbox)) == {"ball_in_play", "players_3", "player_1_up"}
    t.hit("sling_left", gap=20)
    t.end_ball()
    complete_bank(t, 3)
    assert set(lit(t, backbox)) == {"ball_in_play", "players_3", "player_2_up", "same_player"}
    t.wait(20)
    t.drain()
    assert t.flash_ms("ball_in_play") == 250
    t.await_serve()
    assert set(lit(t, backbox)) == {"ball_in_play", "players_3", "player_2_up"}


def test_su_82_free_play_lights_the_credit_lamp(idle):
    idle.set(free_play=1)
    idle.wait(0.1)
    assert idle.lamp("credit") == 1


def test_su_67_a_tilt_leaves_only_its_own_lamp(t):
    fly_to(t, "takeoff")
    start_turbulence(t)
    t.tilt()
    assert ever_lit(t, [light.name[2:] for light in t.machine.lights.values()]) == {"tilt"}


def test_su_84_attract_has_five_effects_of_5_s(idle):
    lamps = playfield(idle)
    height = {lamp: idle.machine.lights[f"l_{lamp}"].config["y"] for lamp in lamps}
    passes, shares, films = [], [], []
    for effect in range(6):
        idle.wait(effect * 5 + 1.2 - idle.time)
        film = watch(idle, lamps, 3.6, 0.02)
        assert {lamp for pattern, _ in film for lamp in pattern} == set(lamps)
        one_lamp = [(on, sum(ms for _, ms in run)) for on, run in groupby(film, lambda frame: "spinner" in frame[0])]
        passes.append(round((one_lamp[1][1] + one_lamp[2][1]) / 100) * 100)
        shares.append(sum(len(pattern) * ms for pattern, ms in film))
        films.append([sum(map(height.get, pattern)) / len(pattern) for pattern, _ in film if pattern])
    assert passes == [700, 700, 700, 700, 1700, 700]
    assert shares[2] > 2 * shares[0]
    rising = [sum(after < before for before, after in pairwise(film)) / len(film) for film in films]
    assert rising[3] > 0.8
    assert rising[4] < 0.2


def test_su_84_attract_stops_for_a_game_and_leaves_nothing_of_it_lit(t):
    assert ever_lit(t, ["right_standups"]) == set()
    fly_to(t, "cruising")
    t.hit("self_test", gap=0.5)
    t.hit("slam")
    assert all(0 < sum(ms for on, ms in watch(t, [lamp], 0.7, 0.02) if on) < 200 for lamp in ("spinner", "number_2"))
