"""The facts that sound answers: their timing, order and arguments."""

import pytest

from liftoff.testing import Table
from tools.rigs.solarsystem23.moves import (
    await_phase,
    fly_missions,
    fly_to_leg,
    heard,
    next_ball,
    open_sun_window,
    qualify,
    select,
    shoot,
    spin,
    start_quests,
    when,
)


def test_the_plunge_reminder_comes_at_2_s_and_every_15_s():
    with Table("solarsystem23") as t:
        opened, reminders = when(t, "outhole_opened"), when(t, "plunge_reminder")
        t.start()
        t.wait(35)
        t.hit("sling_left", gap=30)
        assert reminders == pytest.approx([opened[0] + seconds for seconds in (2, 17, 32)], abs=0.002)


def test_the_quest_reminder_comes_once_with_30_s_left(t):
    opened, reminders = when(t, "quest_window_opened"), when(t, "quest_window_reminder")
    qualify(t, "pirate", "passengers")
    t.wait(100)
    qualify(t, "pirate")
    t.wait(100)
    assert reminders == [pytest.approx(opened[0] + 90, abs=0.002)]


def test_a_skill_shot_says_whether_it_starts_quests(plunging):
    t = plunging
    made, started = t.facts("skill_shot_made"), t.facts("quests_started")
    shoot(t, "saucer")
    qualify(t, "pirate", "cargo")
    t.end_ball()
    order = heard(t, "normal_play_began", "quests_started", "multiplier_changed")
    shoot(t, "saucer")
    assert [fact["starts_quests"] for fact in made] == [False, True]
    assert started == [{"count": 2, "cargo": 1, "pirate": 1, "refueling": 0, "passengers": 0}]
    assert order == ["normal_play_began", "quests_started", "multiplier_changed"]
    t.end_ball()
    assert len(order) == 3


def test_a_missions_prompts_come_in_order(t):
    facts = ["destination_set", "fuelling_began", "ready_began", "mission_launched", "leg_began", "multiplier_changed"]
    order = heard(t, *facts, "planet_reached", "landed")
    destinations, legs = t.facts("destination_set"), when(t, "leg_began")
    reminders, reached = when(t, "end_shot_reminder"), t.facts("planet_reached")
    fly_to_leg(t, 1, "saturn")
    t.hit("pop_top", times=4, gap=4)
    shoot(t, "saucer")
    await_phase(t, "normal")
    assert order == [*facts, "leg_began", "leg_began", "planet_reached", "multiplier_changed", "landed"]
    assert destinations == [{"planet": "saturn", "number": 5}]
    assert reminders == pytest.approx([legs[2] + seconds for seconds in (5, 19, 33, 47)], abs=0.002)
    assert reached == [{"planet": "saturn", "points": 25_000, "timed_out": True}]


def test_a_resumed_mission_names_its_planet_first(t):
    select(t)
    spin(t, 3)
    order, fuelling = heard(t, "destination_set", "fuelling_began", "normal_play_began"), t.facts("fuelling_began")
    next_ball(t)
    assert (order, fuelling) == (["destination_set", "fuelling_began"], [{"fuel": 3}])


def test_b_19_normal_play_says_that_quests_resume(t):
    start_quests(t, "pirate")
    began = t.facts("normal_play_began")
    fly_missions(t)
    assert began == [{"quests_running": 1}]


def test_the_suns_reminders(t):
    names = ("sun_window_opened", "sun_window_reminder", "sun_mission_began", "sun_mission_reminder")
    opened, reminded, began, prompted = (when(t, name) for name in names)
    landings = t.facts("landed")
    open_sun_window(t)
    t.wait(20)
    shoot(t, "saucer")
    await_phase(t, "normal")
    assert reminded + prompted == pytest.approx([opened[0] + 15, began[0] + 3], abs=0.002)
    assert landings == [{"sun_follows": True}, {"sun_follows": False}]


def test_spins_carry_the_streak_before_them(t):
    spun = t.facts("spun")
    spin(t, 53)
    assert [fact["streak"] for fact in spun] == [*range(50), 1, 2]


def test_letters_and_standups_change_their_facts_during_quests(t):
    order = heard(t, "letter_collected", "letter_repeated", "passenger_boarded", "pirate_hit")
    t.hit("top_lane_g", "top_lane_g", "standup_blue")
    assert order == ["letter_collected", "letter_repeated"]
    start_quests(t, "pirate", "passengers")
    order.clear()
    t.hit("top_lane_g", "standup_blue")
    assert order == ["passenger_boarded", "pirate_hit"]
