"""SU-80."""

import pytest

from tools.rigs.supersonic2022.moves import await_excursion_phase, complete_bank, earn_excursion, fly_to, land


@pytest.fixture
def listeners():
    return ("displays",)


def shimmer(table, seconds=0.35):
    """Player 1's display with its passing gap filled in, or None if it has no such gap."""
    frames = []
    for _ in range(round(seconds / 0.05)):
        table.wait(0.05)
        frames.append(table.display(0))
    return "".join(map(max, *frames, strict=False)).strip() if len(set(frames)) > 3 else None


def test_su_80_the_skill_shot_value_takes_turns_with_the_score_until_it_climbs(idle):
    idle.hit("coin_1", "start")
    for _ in range(2):
        assert shimmer(idle, 1.5) == "5000"
        idle.wait(0.7)
        assert set(idle.shown(0, 1.5)) == {"00", ""}
        idle.wait(0.3)
    idle.hit("top_rollover", gap=5)
    assert [shimmer(idle, 1) for _ in range(4)] == ["10000"] * 4
    assert idle.shown(1) == [""]


def test_su_80_the_multiplier_bounces_on_the_other_displays_after_the_roll_up(t):
    complete_bank(t)
    assert t.shown(2, 4) == [""]
    t.wait(1)
    places = []
    for _ in range(10):
        t.wait(0.25)
        assert t.display(1) == t.display(2) == t.display(3)
        places.append(t.display(1).index("2"))
    assert set(places) == set(range(6))
    t.wait(25)
    assert t.shown(1) == [""]


def test_su_80_frequent_flier_shows_its_value_and_seconds(t):
    land(t)
    t.wait(4.9 + 2.1)
    assert (shimmer(t), t.display(1), t.display(3)) == ("80000", "  08  ", "  08  ")


def test_su_80_the_multiplier_outranks_the_seconds(t):
    fly_to(t, "landing")
    complete_bank(t)
    t.hit("saucer", gap=7.05)
    assert (shimmer(t), t.shown(2)) == ("160000", ["2"])


def test_su_80_an_excursion_shows_the_seconds_left_in_the_phase(t):
    earn_excursion(t)
    await_excursion_phase(t, 2)
    assert t.display(1) == "  15  "
    assert t.shown(3, 2) == ["15", "14", "13"]


@pytest.mark.parametrize("leg", ["takeoff", "landing"])
def test_su_80_b_9_a_timed_leg_flickers_on_the_credit_digits(t, leg):
    t.set(flight_difficulty=10)
    fly_to(t, leg)
    t.wait(2.1)
    assert set(t.shown(4)) == {"28 01", "01"}


def test_su_80_a_leg_with_no_limit_leaves_the_credits_alone(t):
    fly_to(t, "takeoff")
    assert t.shown(4) == ["00 01"]
