"""What takes over the score displays: SS-90, and the big awards of SS-91."""

import pytest

from liftoff.testing import Table
from tools.rigs.solarsystem23.moves import (
    TARGETS,
    await_phase,
    begin_sun_mission,
    fly_to_leg,
    open_sun_window,
    qualify,
    select,
    shoot,
    spin,
    start_quests,
)


@pytest.fixture
def plunging():
    with Table("solarsystem23", listeners=("displays",)) as table:
        table.start()
        yield table


def others(table):
    """What the three idle displays all show."""
    table.wait(0.06)
    (text,) = {table.display(number).strip() for number in (1, 2, 3)}
    return text


def test_ss_90_quest_seconds(t):
    qualify(t, "pirate")
    t.hit("saucer", gap=5.5)
    assert others(t) == "24"
    spin(t, 1)
    assert others(t) == "24"
    t.wait(25)
    assert others(t) == ""


def test_ss_90_spins_still_needed(t):
    spin(t, 3)
    t.wait(4.7)
    assert others(t) == "247"
    t.wait(0.3)
    assert others(t) == ""
    spin(t, 247)
    t.wait(5)
    spin(t, 1)
    assert others(t) == ""


def test_ss_90_r_25_fuel_needed(t):
    select(t)
    t.wait(5)
    assert set(t.shown(1, 4)) == {"40", ""}
    spin(t, 3)
    assert t.shown(3, 4.8) == ["37"]
    assert "" in t.shown(3, 4)


def test_ss_90_r_25_b_18_the_three_legs(t):
    fly_to_leg(t, 1, "saturn")
    t.hit("pop_top", times=4)
    assert (others(t), t.display(0)) == ("14", "    12")
    await_phase(t, "leg_2")
    t.hit("sling_left", gap=1.5)
    assert others(t) == "13"
    t.wait(1.5)
    places = {t.wait(0.25) or t.display(1) for _ in range(12)}
    assert ({text.strip() for text in places}, len(places)) == ({"2"}, 6)
    t.hit("saucer", gap=5.5)
    t.hit("pop_top")
    assert (others(t), t.shown(0, 1.7)) == ("54", ["1000"])
    assert str(t.score) in t.shown(0, 1)


def test_ss_90_a_stalled_cryo_sleep_at_1x_shows_its_seconds(t):
    fly_to_leg(t, 2, "mars")
    t.hit("sling_left", "sling_left", gap=0.5)
    t.wait(5)
    assert t.shown(1, 1) == ["11"]


def test_ss_90_the_sun(t):
    open_sun_window(t)
    t.wait(19.5)
    assert others(t) == ""
    t.wait(0.5)
    assert others(t) == "09"
    t.hit("saucer", gap=6.2)
    assert others(t) == ""
    t.wait(0.5)
    assert others(t) == "10"
    await_phase(t, "sun_mission")
    t.wait(0.5)
    t.hit("drop_red")
    assert (others(t), t.shown(0, 3.7)) == ("", ["35000"])
    assert str(t.score + 1) in t.shown(0, 1)
    t.wait(40)
    assert others(t) == "15"


def test_ss_91_which_awards_are_big(plunging):
    t = plunging
    shows = t.facts("big_award")
    shoot(t, "turnaround")
    spin(t, 51)
    t.hit(*(f"drop_{target}" for target in TARGETS))
    start_quests(t, "passengers")
    t.hit("top_lane_g")
    begin_sun_mission(t)
    shoot(t, "saucer")
    t.end_ball()
    shoot(t, "saucer")
    assert [show["source"] for show in shows] == [
        *("skill_shot_turnaround", "spinner_streak", "drops_in_order", "saucer", "passengers", "planet_select"),
        *("saucer", "arrival", "sun_start", "sun_jackpot", "skill_shot_saucer"),
    ]
