"""Games that cross many rules, with every figure worked out from the rule book."""

from collections import Counter

import pytest

from liftoff.testing import Table
from tools.rigs.solarsystem23.moves import (
    LETTER_SWITCHES,
    await_phase,
    fill_up,
    fly_missions,
    fly_to_leg,
    gain,
    gain_in,
    heard,
    launch,
    next_ball,
    qualify,
    select,
    shoot,
    spin,
    standing,
    start_quests,
)


def ledger(table):
    """Points by source, from now on."""
    points = Counter()
    table.machine.events.add_handler(
        "player_score", lambda change, source="", **kwargs: points.update({source: change})
    )
    return points


def test_four_quests_stacked_into_a_three_leg_mission(t):
    points = ledger(t)
    qualify(t, "cargo", "refueling", "passengers", "pirate")
    # 19 targets; 250 spins, of which 4 pay for a streak; 6 new letters.
    assert t.score == 19 * 500 + 246 * 100 + 4 * 5000 + 6 * 500 == 57_100
    assert shoot(t, "saucer") == 2000
    assert shoot(t, "turnaround") == 5 * (6 * 2000 + 3000)
    assert t.player.destination == "uranus"
    assert spin(t, 72) == 72 * 5 * (1000 + 500)
    t.wait(0.5)
    assert gain(t, f"drop_{standing(t)[0]}", gap=3.1) == 5 * (500 + 3000)
    assert gain(t, "pop_top", "pop_left", times=5) == 10 * 5 * 100
    await_phase(t, "leg_2")

    # A tally of 20 would make it 7X.
    assert gain(t, "sling_left") == 6 * (10 + 100)
    assert gain(t, "mid_lane_left") == 6 * (2000 + 500 + 3000)
    assert gain(t, "standup_blue") == 6 * (3000 + 500 + 3000)
    assert shoot(t, "saucer") == 2000
    assert gain(t, "sling_right", times=3) == 3 * 6 * (10 + 100)
    assert gain(t, "top_lane_l") == 6 * 3000
    assert shoot(t, "saucer") == 10_000
    assert shoot(t, "turnaround") == 6 * 30_000 + 3 * 600
    assert gain(t, "pop_top") == 5 * 100
    t.wait(61)
    assert (t.player.multiplier, t.player.rank, t.player.bonus_multiplier) == (1, 1, 6)

    # Bonus: 1, the rollover, 5 banks at 2, 6 letters and a passenger at 2.
    t.end_ball()
    assert +points == {
        **{"drop_targets": 18_000, "spinner": 24_600, "spinner_streak": 20_000, "letters": 3000, "saucer": 14_000},
        **{"planet_select": 75_000, "fuelling": 360_000, "refueling": 180_000, "cargo": 51_000, "pirate": 18_000},
        **{"passengers": 18_000, "pops": 5500, "slings": 240, "mid_lanes": 12_000, "feature_shot": 2400},
        **{"arrival": 181_800, "bonus": 20 * 6 * 1000},
    }
    assert t.score == 1_103_540


def test_all_eight_planets_and_the_sun(t):
    def mission():
        before = t.score
        fly_missions(t)
        return t.score - before

    # Planet Select 3,000 + fuel + the launch target 500 + 2,000 to skip Cryo Sleep + the End Shot's own + arrival.
    assert [mission() for _ in range(7)] == [
        3000 + 40_000 + 500 + 5000,
        3000 + 20_000 + 500 + 100 + 10_000,
        3000 + 20_000 + 500 + 2000 + 15_000,
        3000 + 32_000 + 500 + 2000 + 500 + 20_000,
        3000 + 40_000 + 500 + 2000 + 25_000,
        3000 + 72_000 + 500 + 2000 + 30_000,
        3000 + 120_000 + 500 + 2000 + 100 + 35_000,
    ]
    assert shoot(t, "saucer") == 100_000
    t.wait(0.2)
    assert gain(t, "drop_red", "drop_blue", "drop_yellow", gap=0.6) == 1500
    assert shoot(t, "saucer") == 2 * 85_000
    await_phase(t, "normal")
    assert (t.player.rank, t.player.bonus_multiplier) == (8, 9)
    assert mission() == 3000 + 136_000 + 500 + 2000 + 500 + 40_000
    assert (t.player.rank, t.player.phase, t.score) == (9, "normal", 972_700)

    assert mission() == 48_500
    assert (t.player.rank, t.player.planets_visited) == (1, "mercury")
    t.end_ball()
    assert t.score == 972_700 + 48_500 + (2 + 9 * 2) * 9 * 1000


@pytest.mark.parametrize(("kicker", "resumes"), [("turnaround", "normal"), ("saucer", "sun_window")])
def test_ss_74_b_7_a_tilt_with_the_ball_in_a_kicker(t, kicker, resumes):
    t.set(extra_ball_rank=1, sun_rank=1 if kicker == "saucer" else 7)
    start_quests(t, "passengers")
    fly_missions(t)
    t.hit(f"mid_lane_{t.player.extra_ball_lit}", *LETTER_SWITCHES, kicker)
    t.tilt()
    score, quiet = t.score, heard(t, "destination_set", "sun_mission_began", "quests_ended", "ball_saved")
    assert (t.closed(kicker), t.energised["flipper_relay"]) == (False, False)
    t.hit("pop_top", "drop_red", "spinner", "top_lane_g")
    assert [shoot(t, "saucer"), shoot(t, "turnaround"), gain_in(t, 120)] == [0, 0, 0]
    next_ball(t)
    p = t.player
    assert (t.score, quiet, p.ball, p.rank, p.bonus_multiplier, p.multiplier) == (score, [], 1, 1, 2, 1)
    assert (p.phase, p.passengers_state) == (resumes, "qualified")
    assert p.turnaround_letters == ("GALAXY" if kicker == "saucer" else "--LAXY")


def test_four_players_with_saved_missions():
    with Table("solarsystem23") as t:
        t.set(sun_rank=1)
        t.start(4)
        t.hit("centre_rollover")
        select(t, "venus")  # 1,000 + 7,000
        spin(t, 15)  # 15,000; bonus 4
        next_ball(t)
        select(t)  # 3,000
        fill_up(t)  # 40,000; bonus 2
        next_ball(t)
        fly_to_leg(t, 3, "mars")  # 1,500 + 9,000 + 20,000 + 500 + 2,000
        t.hit("standup_blue")  # 1,500; the tilt forfeits the bonus
        t.tilt()
        next_ball(t)
        fly_missions(t)  # 48,500; bonus 4 at 2X
        next_ball(t)
        players = t.machine.game.player_list
        assert [player.score for player in players] == [27_000, 45_000, 34_500, 56_500]

        assert (t.player.phase, t.player.destination, t.player.fuel_needed) == ("fuelling", "venus", 5)
        assert spin(t, 5) == 5000  # bonus 2
        next_ball(t)
        t.wait(0.5)
        launch(t)  # 500
        t.wait(3)
        assert shoot(t, "turnaround") == 5000  # bonus 4 at 2X
        next_ball(t)
        await_phase(t, "leg_2")
        assert [shoot(t, "saucer"), shoot(t, "turnaround")] == [2000, 15_000]  # bonus 2 at 2X
        next_ball(t)
        assert [shoot(t, "turnaround"), shoot(t, "saucer")] == [50_000, 20_000]  # bonus 2 at 2X
        t.end_ball()
        assert [player.score for player in players] == [34_000, 58_500, 55_500, 130_500]
        assert [player.saved_phase for player in players] == ["ready", *["sun_window"] * 3]
        assert [player.planets_visited for player in players] == ["", "mercury", "mars", "mercury"]
