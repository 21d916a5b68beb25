import pytest

from tools.rigs.supersonic2022.moves import complete_bank, complete_set, fly_to, gain


def test_su_12_the_lane_is_the_ball_number_for_every_player(idle):
    idle.set(balls_per_game=5, ball_save=0)
    idle.start(2)
    for ball in (1, 1, 2, 2, 3, 3, 4, 4, 5, 5):
        assert gain(idle, f"number_{ball}") == 5000 + (5000 if ball == 5 else 0)  # the fifth also completes a set
        idle.end_ball()


def test_su_12_an_extra_ball_has_the_same_skill_shot(t):
    complete_bank(t, 3)
    t.end_ball()
    assert (t.player.ball, gain(t, "number_1")) == (1, 5000)


def test_su_13_r_19_it_is_worth_5000_however_long_it_waits(fresh):
    fresh.wait(300)
    assert gain(fresh, "number_1") == 5000


@pytest.mark.parametrize(
    ("wait", "points"), [(0.013, 5010), (1.234, 6230), (4.995, 9990), (5.005, 10_000), (60, 10_000)]
)
def test_su_14_r_20_the_star_rollover_starts_a_climb(fresh, wait, points):
    fresh.wait(3)
    fresh.hit("top_rollover", gap=wait)
    assert gain(fresh, "number_1") == points


def test_su_14_further_hits_add_only_bonus(fresh):
    fresh.hit("top_rollover", times=3, gap=0.501)
    assert (fresh.score, fresh.player.bonus, fresh.player.phase) == (0, 10, "skill_shot")
    assert gain(fresh, "number_1") == 6500


def test_su_14_the_climb_carries_on_if_the_ball_is_served_again_but_not_to_the_next(fresh):
    fresh.hit("top_rollover")
    fresh.drain()
    fresh.wait(5)
    assert gain(fresh, "number_1") == 10_000
    fresh.end_ball()
    assert gain(fresh, "number_2") == 5000


@pytest.mark.parametrize(("number", "points"), [(1, 5000), (4, 100)])
def test_su_15_any_number_is_collected_and_boards(fresh, number, points):
    assert gain(fresh, f"number_{number}") == points
    assert (fresh.player.numbers, fresh.player.phase, fresh.player.flight) == (str(number), "boarding", number)


def test_su_15_a_wrong_number_pays_100_even_after_a_set(t):
    complete_set(t)
    t.end_ball()
    assert gain(t, "number_5") == 100


@pytest.mark.parametrize(
    ("switch", "points"), [("in_lanes", 300), ("saucer", 3000), ("pop_left", 100), ("drop_3", 500), ("spinner", 100)]
)
def test_su_16_r_4_any_other_switch_ends_it_and_starts_ball_save(fresh, switch, points):
    assert gain(fresh, switch) == points
    assert (fresh.player.phase, fresh.player.ball_save_seconds) == ("lobby", 15)
    assert gain(fresh, "number_1") == 100


@pytest.mark.parametrize("difficulty", [0, 2])
@pytest.mark.parametrize(
    ("leg", "switch", "points"),
    [
        ("takeoff", "left_lane_1", 100),
        ("cruising", "spinner", 100),
        ("approach", "drop_1", 500),
        ("landing", "saucer", 3000),
    ],
)
def test_su_16_b_3_the_switch_that_ends_it_counts_towards_no_leg(t, difficulty, leg, switch, points):
    t.set(flight_difficulty=difficulty)
    fly_to(t, leg)
    t.end_ball()
    assert gain(t, switch) == points
    t.wait(11)
    assert (t.player.phase, t.player.hits_needed) == (leg, 1)


def test_an_untouched_skill_shot_calls_for_the_player(idle):
    calls = idle.facts("player_awaited")
    idle.hit("coin_1", "start")
    for wait, count in ((4.8, 0), (0.3, 1), (34.7, 1), (0.3, 2)):
        idle.wait(wait)
        assert calls == [{"number": 1}] * count
    idle.hit("top_rollover", gap=100)
    assert len(calls) == 2
