"""What holds for every mode of both tables."""

import re
from pathlib import Path

import pytest

import liftoff
from liftoff.testing import Table
from tools.rigs.cabinet import TABLES
from tools.rigs.solarsystem23 import moves as galaxy
from tools.rigs.supersonic2022 import moves as supersonic

MPFS_OWN = {"ball_will_start", "reset_complete", "game_ended", "service_mode_entered", ""}
FROM_DEVICES = {
    "timers": ("timer_{}_tick", "timer_{}_complete"),
    "cycles": ("cycle_{}_stepped", "cycle_{}_ended"),
    "checklists": ("checklist_{}_ticked", "checklist_{}_unticked"),
    "shots": ("{}_hit",),
    "switches": ("{}_active",),
    "modes": ("mode_{}_started",),
}


def posted_in(table):
    source = "".join(path.read_text() for path in Path(liftoff.__file__).parent.glob("cabinet/**/*.py"))
    events = set(re.findall(r'post\(\s*"(\w+)"', source))
    for kind, patterns in FROM_DEVICES.items():
        events |= {pattern.format(one.name) for one in getattr(table.machine, kind).values() for pattern in patterns}
    for mode in table.machine.modes.values():
        events |= {event for entry in mode.config.get("event_player", {}).values() for event in entry}
        events |= {event for entry in mode.config.get("random_event_player", {}).values() for event in entry["events"]}
        for config in (mode.config["mode"], *(device.config for device in getattr(mode, "devices", ()))):
            events |= {event for key, named in config.items() if key.startswith("events_when_") for event in named}
    return events


@pytest.mark.parametrize("name", TABLES)
def test_every_event_that_a_mode_listens_for_is_posted_somewhere(name):
    with Table(name) as table:
        heard = {use.event for use in table.machine.checks.uses if not use.event.startswith(("hit_", "player_"))}
        assert len(heard) > 40
        assert heard - posted_in(table) - MPFS_OWN == set()


@pytest.mark.parametrize("name", TABLES)
def test_no_python_decides_a_score(name):
    with Table(name) as table:
        assert [mode.name for mode in table.cabinet.ball.hits.rules if mode.name != "shaking"] == []


def story(table):
    started = []
    for mode in table.machine.modes.values():
        event = f"mode_{mode.name}_started"
        table.machine.events.add_handler(event, lambda name=mode.name, **kwargs: started.append(name))
    return started


def running(table):
    return {mode.name for mode in table.machine.mode_controller.active_modes}


def test_the_running_modes_tell_the_story_of_a_mission():
    with Table("solarsystem23") as t:
        t.start()
        t.hit("sling_left")
        always, started = running(t), story(t)
        galaxy.start_quests(t, "pirate")
        galaxy.fly_to_leg(t, 3, "mars")
        assert running(t) - always == {"quest_clock", "pirate", "flight", "leg_3"}
        galaxy.hit_end_shot(t)
        t.wait(40)
        assert running(t) == always
        assert " ".join(started) == (
            "quest_window quest_clock pirate planet_select fuelling ready flight launch leg_2 leg_3 landing normal"
        )


def test_the_running_modes_tell_the_story_of_a_flight():
    with Table("supersonic2022") as t:
        t.start()
        t.hit("sling_left")
        always, started = running(t), story(t)
        supersonic.land_and_wait(t, 1)
        assert running(t) == always
        assert started == ["boarding", "legs", "landing", "landed", "frequent_flier", "lobby"]
