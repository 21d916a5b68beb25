"""The real program in its window, worked by keys, clicks and a gamepad."""

import json
import time

import psutil
import pytest
from PIL import ImageChops

from liftoff.desktop.arrangement import arrange
from liftoff.desktop.art.camera import Camera
from liftoff.desktop.input.keys import Bindings
from tests.mpf_platforms.desktop.bench import GALAXY, SUPERSONIC, layout_of
from tools.game_window import SIZE, game_window
from tools.rigs.rpu.real_commands import wait_for

SLASH, P, Z, SEVEN = 61, 33, 52, 16  # X's numbers for those keys of a US keyboard
LAYOUT = layout_of(GALAXY)
PLACES = dict(LAYOUT.switch_places())


def on_bench(switch):
    return round(160 + PLACES[switch][0] * 18), round(PLACES[switch][1] * 18)


def start(window):
    window.tap("Return")
    window.wait_for(lambda frame: frame["loaded"] and "flipper_relay" in frame["energised"])


def keys_shown(frame):
    return {meaning: labels for _, rows in frame["legend"] for labels, meaning in rows}


def test_a_player_flips_pauses_plunges_and_clicks():
    with game_window(GALAXY) as window:
        assert keys_shown(window.wait_for(lambda frame: frame["legend"]))["Start"] == ["Enter", "1"]
        start(window)
        assert window.latest["legend"] == []
        assert 40 < window.latest["elevation"] < 50

        camera = Camera.from_the_player(arrange("perspective", SIZE).table[2:])
        x, y = camera.pixel(LAYOUT.flippers[0].at[0] + 2.2, LAYOUT.flippers[0].at[1] - 0.9, 0.78)
        raised_tip = (x - 5, y - 5, x + 5, y + 5)
        before = window.picture().crop(raised_tip)
        for key, down in (("Shift_L", True), ("Left", True), ("Right", True), ("Shift_L", False)):
            window.key(key, down)
        window.wait_for(lambda frame: min(frame["lifts"]) > 0.9)
        assert ImageChops.difference(before, window.picture().crop(raised_tip)).convert("L").getextrema()[1] > 100
        window.key("Left", False)
        window.key("Right", False)
        window.wait_for(lambda frame: frame["lifts"] == [0, 0])

        window.tap(SLASH)
        window.wait_for(lambda frame: frame["nudged"] == ["nudge_left"])
        window.tap("7", "9", "0", "x", "F1")  # none may end the game
        window.wait_for(lambda frame: "at the bench" in frame["hint"] and frame["legend"])
        window.tap("Tab")
        window.wait_for(lambda frame: frame["parked"] and frame["elevation"] == 90)
        window.tap("Tab")
        frame = window.wait_for(lambda frame: frame["loaded"] and frame["elevation"] < 90)
        assert (frame["cabinet_state"], frame["player"]["practice"]) == ("play", 0)

        window.tap("space")
        window.wait_for(lambda frame: not frame["loaded"])
        window.tap("Tab")
        window.wait_for(lambda frame: frame["parked"] and not frame["ball"] and frame["elevation"] == 90)
        window.click(*on_bench("s_centre_rollover"))  # drop targets do not count early in the skill shot
        window.wait_for(lambda frame: frame["player"]["ball_save_seconds"] and frame["player"]["practice"])
        window.click(*on_bench("s_drop_blue"))
        window.wait_for(lambda frame: "s_drop_blue" in frame["closed"])
        window.tap(next(key for key, switch in Bindings(LAYOUT, {}).switch_keys().items() if switch == "s_drop_red"))
        window.wait_for(lambda frame: "s_drop_red" in frame["closed"] and frame["player"]["score"])

        window.tap("Escape")
        paused = window.wait_for(lambda frame: frame["paused"] and frame["page"] == "Paused")
        time.sleep(3)
        window.tap("p")
        resumed = window.wait_for(lambda frame: not frame["paused"])
        assert paused["player"]["ball_save_seconds"] - resumed["player"]["ball_save_seconds"] < 2

        window.tap("Escape")
        window.choose("Practice")
        window.choose("Mission to Saturn")
        frame = window.wait_for(lambda frame: frame["player"]["destination"] == "saturn" and frame["loaded"])
        assert (frame["player"]["score"], frame["player"]["practice"], frame["parked"]) == (0, 1, False)

        window.tap("Escape")
        window.wait_for(lambda frame: frame["page"])
        window.click(640, 579)  # the last row
        assert window.process.wait(30) == 0


@pytest.mark.parametrize(("keyboard", "labels"), [("de", "Y-"), ("ru", "Я.")])
def test_keys_go_by_position_and_are_shown_as_they_are_labelled(keyboard, labels):
    with game_window(SUPERSONIC, keyboard=keyboard) as window:
        assert keys_shown(window.wait_for(lambda frame: frame["legend"]))["Nudge"] == [labels[0], "Up", labels[1]]
        start(window)
        window.tap(SLASH)
        window.wait_for(lambda frame: frame["nudged"] == ["nudge_left"])
        window.key("Shift_L", True)
        window.tap(SEVEN, Z)  # a German's slash
        window.key("Shift_L", False)
        window.wait_for(lambda frame: len(frame["nudged"]) == 2)
        window.tap(P)
        assert window.wait_for(lambda frame: frame["paused"])["cabinet_state"] == "play"


def test_a_gamepad_that_comes_late_plays_and_works_the_menu():
    def button(number):
        window.pad(f"Button {number} 1", f"Button {number} 0")

    with game_window(SUPERSONIC) as window:
        window.pad("plug", "", "")
        button(0)
        window.wait_for(lambda frame: frame["loaded"] and "stick" in frame["hint"])
        window.pad("Button 9 1", "Axis 5 30000")  # the left shoulder and the right trigger
        window.wait_for(lambda frame: min(frame["lifts"]) > 0.9)
        window.pad("Button 9 0", "Axis 5 -32768", "Axis 0 -30000", "Axis 0 0")
        window.wait_for(lambda frame: frame["lifts"] == [0, 0] and frame["nudged"] == ["nudge_left"])
        window.pad("Axis 3 30000", "", "", "Axis 3 0")
        window.wait_for(lambda frame: not frame["loaded"])
        button(6)
        window.wait_for(lambda frame: frame["page"] == "Paused")
        button(12)
        window.wait_for(lambda frame: frame["chosen"] == "New game")
        button(1)
        window.wait_for(lambda frame: not frame["page"] and not frame["paused"])
        window.pad("Button 10 1")
        window.wait_for(lambda frame: frame["lifts"][1])
        window.pad("unplug")
        window.wait_for(lambda frame: not frame["lifts"][1])


def test_choices_are_remembered_and_another_game_takes_over(data_folder):
    with game_window(GALAXY, screen=(1024, 600), data=data_folder) as window:
        window.wait_for(lambda frame: frame["size"] == [1024, 600])
        window.tap("Escape")
        window.choose("Controls")
        window.choose("Left flipper")
        window.tap("a", "Escape")
        window.wait_for(lambda frame: frame["rows"]["Left flipper"] == "A  or  Left")
        window.choose("Back")
        window.choose("Volume")
        window.tap("Left", "Left")
        window.wait_for(lambda frame: frame["rows"].get("Music volume") == "-4 dB")
        window.choose("Back")
        window.choose("View")
        window.tap("Right")
        window.wait_for(lambda frame: frame["elevation"] == 90)
        window.choose("Back")
        window.choose("Another game")
        window.choose("Supersonic 2022")
        wait_for(lambda: psutil.Process(window.process.pid).cmdline()[-1:] == [SUPERSONIC])
    with game_window(GALAXY, screen=(2560, 1440), data=data_folder) as window:
        window.wait_for(lambda frame: frame["size"] == [1920, 1080] and frame["elevation"] == 90)
        start(window)
        window.key("a", True)
        assert window.wait_for(lambda frame: frame["lifts"][0])["player"]["settings"]["music_volume"] == 8
        window.tap("F11")
        window.wait_for(lambda frame: frame["size"] == [2560, 1440])
    assert json.loads((data_folder / "desktop.json").read_text())["full_screen"] is True


def test_losing_focus_pauses_and_a_high_score_is_signed(tmp_path, data_folder):
    overlay = tmp_path / "short.yaml"
    settings = {"balls_per_game": {"default": 1, "values": {1: "One"}}, "ball_save": {"default": 0}}
    overlay.write_text(f"#config_version=6\nsettings: {settings}\ndesktop: {{gravity: 100, plunger: {{weakest: 95}}}}")
    with game_window(SUPERSONIC, "--config", str(overlay), screen=(720, 1280), data=data_folder) as window:
        window.wait_for(lambda frame: frame["size"] == [720, 1280] and frame["elevation"] > 45)
        start(window)
        window.focus(True)
        window.key("Shift_L", True)
        window.wait_for(lambda frame: frame["lifts"][0])
        window.key("Shift_L", False)
        window.focus(False)
        window.wait_for(lambda frame: frame["paused"] and frame["page"] == "Paused")
        window.focus(True)
        window.choose("Resume")
        window.wait_for(lambda frame: not frame["paused"])
        while not window.wait_for(lambda frame: frame["loaded"] or frame["page"])["page"]:
            window.tap("space")
            window.wait_for(lambda frame: not frame["loaded"])
        window.tap("j", "x", "BackSpace", "o", "Return")
        (best,) = window.wait_for(lambda frame: "initials" in frame["player"]["best_scores"][0])["player"][
            "best_scores"
        ]
        assert (best["initials"], window.latest["page"]) == ("JO", None)
    stored = json.loads((data_folder / SUPERSONIC / "desktop" / "stored.json").read_text())
    assert stored["values"]["best_scores"] == [best]
