import pytest

from tools.rigs.supersonic2022.moves import (
    await_excursion_phase,
    await_phase,
    complete_bank,
    complete_set,
    earn_excursion,
    fly_to,
    gain,
    land,
    start_turbulence,
    steps,
)

USUAL = {"number_3": 3000, "left_lane_1": 1000, "spinner": 100, "centre_1": 1000, "drop_1": 500, "bank_rubber": 100}


def test_su_40_a_round_of_five_flights_worked_out_by_hand(fresh):
    """Factory settings. Each leg is made inside its window, and each super jackpot is taken with 7.95 s left."""
    t = fresh

    def fly(hits):
        t.wait(2.5)
        t.hit("left_lane_1", times=hits)
        t.wait(5)
        t.hit("spinner", times=hits)
        t.wait(10.5)
        t.hit(*(f"drop_{target}" for target in range(1, hits + 1)))
        t.wait(10)
        t.hit("saucer", gap=7.05)

    t.hit("number_1")
    assert t.score == 5000
    fly(1)  # 10,000 + 2,000 + 10,000, then 50,000 + 3,000
    assert t.score == 80_000
    t.hit("number_1")  # 7.95 x 1 is 7, so 80,000
    fly(2)  # 44,000, then 103,000
    assert t.score == 307_000
    t.hit("number_1")  # 7.95 x 2 is 15, so 160,000
    fly(3)  # 66,000, then 153,000
    assert t.score == 686_000
    t.hit("number_1")  # 7.95 x 3 is 23, so 240,000
    fly(4)  # 88,000, then 203,000
    assert t.score == 1_217_000
    t.hit("number_1")  # 7.95 x 4 is 31, so 320,000
    fly(5)  # 110,000; the bank is complete, for 5,000 and 2X; then 500,000 + 3,000
    assert t.score == 2_155_000
    assert (t.player.phase, t.player.excursions, t.player.flights_landed) == ("announcement", 1, "")
    t.wait(6.5)
    assert gain(t, "number_4") == 20_000  # 2X has 6 s to run
    for switch, points in (("left_lane_2", 10_000), ("spinner", 2500), ("bank_rubber", 15_000), ("saucer", 53_000)):
        t.wait(15)
        assert gain(t, switch) == points
    t.wait(20)
    assert (t.player.phase, t.score) == ("lobby", 2_255_500)
    t.end_ball()  # 1 + 15 targets + 6 saucers is 22 steps, at 5X
    assert t.score == 2_365_500


def test_su_40_r_9_the_fifth_landing_has_no_frequent_flier(t):
    windows = t.facts("frequent_flier_began")
    earn_excursion(t)
    await_phase(t, "lobby")
    assert len(windows) == 4


def test_su_33_r_3_r_16_r_18_the_second_round(t):
    earn_excursion(t)
    await_phase(t, "lobby")
    spoken = t.facts("leg_instruction")
    fly_to(t, "takeoff")
    assert (t.player.hits_needed, t.player.leg_seconds) == (1, 0)
    fly_to(t, "landing")
    complete_bank(t)
    assert gain(t, "saucer") == 50_000 * 2 + 250_000 + 3000
    assert spoken == []


def test_su_41_each_announcement_has_its_own_length(t):
    t.set(flight_difficulty=0)
    announced = t.facts("excursion_announced")
    for seconds in (8.151, 2.705, 5.101, 4.751, 4.356, 7.944, 8.151):
        for flight in range(1, 6):
            t.hit(f"number_{flight}", "left_lane_1", "spinner")
            land(t)
            landed = t.time - 0.1
            t.wait(15)
        assert t.fired("saucer", landed) == [pytest.approx(landed + 5 + seconds + 0.1, abs=0.002)]
        t.wait(80)
    assert [fact["trip"] for fact in announced] == [1, 2, 3, 4, 5, 6, 1]


@pytest.mark.parametrize(
    ("phase", "frenzy"),
    [
        (1, {"number_3": 20_000}),
        (2, {"left_lane_1": 20_000}),
        (3, {"spinner": 5000, "centre_1": 4000 + 2000}),
        (4, {"drop_1": 10_000, "bank_rubber": 30_000}),
        (5, {"saucer": 100_000 + 3000}),
    ],
)
def test_su_42_r_11_each_phase_boosts_only_its_own_switches(t, phase, frenzy):
    earn_excursion(t)
    await_excursion_phase(t, phase)
    complete_bank(t)
    t.wait(1)
    at_2x = {name: points * 2 for name, points in USUAL.items()} | {"left_lane_1": 1000, "saucer": 3000}
    assert {name: gain(t, name) for name in at_2x} == at_2x | frenzy
    t.wait(0.1)
    assert not t.closed("saucer")


def test_su_42_the_left_lane_phase_adds_no_bonus_steps(t):
    earn_excursion(t)
    await_excursion_phase(t, 1)
    t.hit("number_2")
    assert steps(t, "left_lane_2") == 1
    await_excursion_phase(t, 2)
    assert steps(t, "left_lane_2") == 0


def test_su_20_the_drop_phase_resets_the_bank(t):
    earn_excursion(t)
    await_excursion_phase(t, 3)
    t.hit("drop_1")
    await_excursion_phase(t, 4)
    assert t.fired("drop_reset", t.time - 15) == [pytest.approx(t.time - 0.2, abs=0.06)]


def test_su_42_su_43_five_phases_of_15_s_then_a_closing_of_5_s(t):
    earn_excursion(t)
    seen = []
    t.wait(4.9 + 8.151 - 0.05)
    for seconds in (15, 15, 15, 15, 15, 5, 0):
        before = t.player.excursion_phase or t.player.phase
        t.wait(0.1)
        seen.append((before, t.player.excursion_phase or t.player.phase))
        t.wait(max(0, seconds - 0.1))
    assert seen == [("announcement", 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, "closing"), ("closing", "lobby")]


def test_su_43_no_flight_boards_until_the_lobby_but_all_else_works(t):
    earn_excursion(t)
    for phase in ("landed", "announcement", "excursion", "closing"):
        await_phase(t, phase)
        t.hit("number_3")
        assert t.player.flight == 0
        if phase == "excursion":
            complete_set(t)
            start_turbulence(t)
            assert (t.player.sets, t.player.multiplier, t.energised["gate"]) == (2, 3, True)
    assert gain(t, "saucer") == 3000


def test_su_44_the_end_of_the_ball_ends_an_excursion(t):
    earn_excursion(t)
    await_excursion_phase(t, 1)
    t.end_ball()
    t.hit("sling_left", gap=16)
    assert (t.player.phase, t.player.excursions, gain(t, "left_lane_1")) == ("lobby", 1, 1000)


def test_su_44_a_ball_save_keeps_frequent_flier_and_a_lost_ball_ends_it(fresh):
    fresh.set(flight_difficulty=0)
    fresh.hit("number_1", "left_lane_1", "spinner", "drop_1")
    land(fresh)
    fresh.wait(6)
    fresh.drain()
    fresh.wait(1)
    assert (fresh.player.ball, fresh.player.phase) == (1, "frequent_flier")
    fresh.end_ball()
    fresh.hit("sling_left")
    assert gain(fresh, "number_1") == 100


def test_su_44_a_ball_save_keeps_an_excursion(t):
    t.set(ball_save=20, flight_difficulty=0)
    for flight in range(1, 5):
        land(t, flight)
        t.wait(15)
    fly_to(t, "landing", 5)
    t.end_ball()
    t.hit("sling_left", "saucer")
    await_excursion_phase(t, 1)
    t.drain()
    t.wait(1)
    assert (t.player.ball, t.player.excursion_phase) == (2, 1)


def test_su_49_turbulence_takes_the_rubber_from_phase_4_but_not_the_spinner_from_phase_3(t):
    earn_excursion(t)
    await_excursion_phase(t, 3)
    start_turbulence(t)
    assert gain(t, "spinner") == 2500 * 2
    await_excursion_phase(t, 4)
    assert gain(t, "bank_rubber") == 2500 * 2


@pytest.mark.parametrize("wait", [0, 4, 15])
def test_su_68_a_tilt_loses_an_excursion_that_is_due_or_running(t, wait):
    earn_excursion(t)
    t.wait(wait)
    t.tilt()
    t.wait(1)
    assert not t.closed("saucer")
    t.end_ball()
    t.hit("sling_left", gap=20)
    assert (t.player.phase, t.player.excursions, t.player.flights_landed) == ("lobby", 1, "")
