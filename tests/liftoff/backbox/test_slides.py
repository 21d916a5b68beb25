"""What is really drawn in each state of the tour. Kivy has one window to a process, so the tour has its own."""

import json
import os
import re
import subprocess
import sys
from itertools import combinations

import pytest

from liftoff.graphics.box import Box
from tools.rigs.backbox.tour import LINK_FAULT
from tools.rigs.cabinet import TABLES

LAYOUTS = ("desktop", "top_down", "16x9", "4x3")
SMALLEST_TYPE = 11

EVERY_TABLE = {
    "attract_first_boot": ["0 credits", "HIGH SCORE"],
    "no_credits": ["NO CREDITS"],
    "waiting": ["Plunge or drain the ball"],
    "skill_shot": ["PLAYER 1", "Ball 1 of 3", "SKILL SHOT", "[ 00 01]"],
    "bonus": ["BONUS"],
    "ball_saved": ["BALL SAVED", "Ball 2 of 3"],
    "tilt_warning": ["DANGER", "Go easy on the machine"],
    "tilt": ["TILT"],
    "four_players": ["PLAYER 2", "5,555,555,550", "1,000,000,000"],
    "storage_fault": ["Scores and settings cannot be saved: the disk is full."],
    "high_score": ["GAME OVER", "HIGH SCORE FOR PLAYER 1"],
    "attract_page_1": ["BEST SCORES", "4,812,350", "2026-01-11", "802,050", "2026-06-16"],
    "self_test_lamp_test": ["SELF-TEST  ·  TEST 1", "Lamp test", "All lamps", "2 FAULTS"],
    "self_test_replay_level_1": ["SELF-TEST  ·  PAGE 1", "Replay level 1", "Off"],
    "self_test_switch_test": ["Switch test", "Outhole", "Right sling", "39"],
}
EXPECTED = {
    "solarsystem23": {
        "skill_shot": ["SAUCER", "20,000", "TURNAROUND"],
        "big_award": ["SAUCER SKILL SHOT", "20,000", "Ball save 15"],
        "normal": ["Shoot the Turnaround", "90 / 250 spins", "1 / 3 standups", "2 / 6 letters", "At rank 7"],
        "quest_window": [
            "Shoot the saucer",
            "Lit at the saucer",
            "Start now for 3X scoring, or light more quests first",
        ],
        "quests_running": ["Most shots score 3X", "3X"],
        "planet_select": ["Setting course for Uranus", "2 OF 8 PLANETS"],
        "fuelling": ["FUELLING FOR URANUS", "Shoot the spinner", "25 / 72", "47"],
        "leg_1": ["Shoot the pop bumpers", "POP TALLY", "12"],
        "leg_2_stalled": ["Hit anything to fly on"],
        "leg_3": ["Shoot the Turnaround to land", "First build the bonus at the slings", "4X", "2,400"],
        "landing": ["Welcome to Uranus", "122,400", "3 OF 8 PLANETS"],
        "sun_mission": ["SUN JACKPOT", "35,000"],
        "sun_jackpot": ["SUN JACKPOT", "70,000"],
        "self_test_switch_test": ["14 Right sling, 32 Outhole", "Switch 14 (Right sling) is stuck closed"],
    },
    "supersonic2022": {
        "skill_shot": ["Plunge into lane 1", "5,000", "LONDON", "ON TIME", "CLOSED", "Calm"],
        "landed": ["LANDING JACKPOT", "50,000", "LANDED", "1 OF 5 LANDED"],
        "frequent_flier": ["Hit number 1", "70,000", "7"],
        "boarding": ["FLIGHT 2 IS BOARDING", "OPEN", "30 s"],
        "takeoff": ["Shoot the left lane", "FLIGHT 2: TAKEOFF"],
        "cruising": ["Shoot the spinner", "CRUISING", "2X", "Windy", "1 SET"],
        "approach_in_turbulence": ["Shoot the drop targets", "WIND 8", "Turbulence 25 s", "3X"],
        "landing": ["Shoot the saucer to land", "450,000"],
        "announcement": ["You have won an excursion!", "TRIP 1"],
        "excursion_4": ["Shoot the drop targets", "EXCURSION: FRENZY 4"],
        "self_test_switch_test": ["7 Outhole, 30 Right sling", "Switch 30 (Right sling) is stuck closed"],
    },
}


@pytest.fixture(scope="module", params=TABLES)
def drawn(request, xvfb, tmp_path_factory):
    folder = tmp_path_factory.mktemp("slides")
    command = [sys.executable, "-m", "tools.backbox_screenshots", folder, request.param, "--words-only"]
    environment = os.environ | {"DISPLAY": xvfb, "LIFTOFF_DATA": str(folder)}
    ran = subprocess.run(command, env=environment, cwd=request.config.rootpath, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "cannot be worked out" not in ran.stderr
    return request.param, json.loads((folder / f"{request.param}.json").read_text())


def texts(words):
    return [word["text"] for word in words]


def says(words, text):
    """A sentence may be wrapped."""
    return text in texts(words) or (text.count(" ") > 3 and text in " ".join(texts(words)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_state_shows_the_games_true_values(drawn, layout):
    name, states = drawn
    missing = [
        (state, text)
        for state, expected in [*EVERY_TABLE.items(), *EXPECTED[name].items()]
        for text in expected
        if not says(states[state][layout], text)
    ]
    assert missing == []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_four_ten_digit_scores_are_shown_whole(drawn, layout):
    for state, count in (("four_players", 5), ("match", 8)):
        scores = [text for text in texts(drawn[1][state][layout]) if re.fullmatch(r"\d(,\d{3}){3}", text)]
        assert len(scores) == count
        assert {score[:7] for score in scores} == {"9,876,5", "1,234,5", "5,555,5", "1,000,0"}


def test_the_objectives_timer_agrees_with_the_score_displays(drawn):
    state = {"solarsystem23": "leg_3", "supersonic2022": "excursion_3"}[drawn[0]]
    shown = texts(drawn[1][state]["desktop"])
    third_display = [text for text in shown if text.startswith("[")][2]
    assert third_display.strip("[ ]") in shown


def test_a_tilt_warning_leaves_a_badge(drawn):
    assert "Danger 1" in texts(drawn[1]["tilt_warning"]["top_down"])


def test_a_lost_link_is_explained_until_it_is_back(drawn):
    assert LINK_FAULT in " ".join(texts(drawn[1]["link_lost"]["4x3"]))
    assert "RPU" not in " ".join(texts(drawn[1]["storage_fault"]["4x3"]))


def test_attract_goes_through_every_rule_page(drawn):
    shown = [texts(words["desktop"]) for state, words in drawn[1].items() if "attract_page" in state]
    assert len({tuple(filter(str.isupper, page)) for page in shown}) == 7  # six, and the best scores


def test_the_desktop_names_keys_and_the_cabinet_does_not(drawn):
    attract = drawn[1]["attract_first_boot"]
    assert "PRESS 5 TO INSERT A COIN" in texts(attract["desktop"])
    assert "INSERT COIN" in texts(attract["16x9"])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_text_is_clipped_tiny_or_written_over_other_text(drawn, layout):
    faults = []
    for state, layouts in drawn[1].items():
        for word in layouts[layout]:
            box, pane = Box(*word["box"]), Box(*word["pane"]).inset(-1)
            if box.x < pane.x or box.right > pane.right or box.y < pane.y or box.bottom > pane.bottom:
                faults.append((state, word["text"], "clipped"))
            if box.h < SMALLEST_TYPE * 0.75:
                faults.append((state, word["text"], "tiny"))
        still = [(word["text"], Box(*word["box"])) for word in layouts[layout] if not word["live"]]
        for (one, a), (other, b) in combinations(still, 2):
            if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom:
                faults.append((state, one, other))
    assert faults == []
