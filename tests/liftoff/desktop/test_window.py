"""The real program in its window, worked by keys and clicks."""

import time

import pytest
from PIL import ImageChops

from liftoff.desktop.keys import CONTROLS, PARK, PAUSE, switch_keys
from liftoff.desktop.state import TableState
from tests.mpf_platforms.desktop.bench import GALAXY, TABLES, layout_of
from tools.game_window import game_window


def pixel(point):
    return round(160 + point[0] * 18), round(point[1] * 18)


def test_a_player_flips_pauses_plunges_and_clicks():
    layout = layout_of(GALAXY)
    places = dict(layout.switch_places())
    with game_window(GALAXY) as window:
        window.tap("Return")
        window.wait_for(lambda frame: frame["loaded"])

        x, y = pixel(layout.flippers[0].at)
        raised_tip = (x + 30, y - 20, x + 42, y - 10)
        before = window.picture().crop(raised_tip)
        window.key("Shift_L", True)
        window.key("Left", True)
        window.key("Right", True)
        window.key("Shift_L", False)
        window.wait_for(lambda frame: min(frame["lifts"]) > 0.9)
        assert ImageChops.difference(before, window.picture().crop(raised_tip)).convert("L").getextrema()[1] > 100
        window.key("Left", False)
        window.key("Right", False)
        window.wait_for(lambda frame: frame["lifts"] == [0, 0])

        window.tap("space")
        window.wait_for(lambda frame: not frame["loaded"])
        window.tap("Tab")
        window.wait_for(lambda frame: frame["parked"] and not frame["ball"])
        window.click(*pixel(places["s_centre_rollover"]))  # drop targets do not count early in the skill shot
        window.wait_for(lambda frame: frame["player"]["ball_save_seconds"])
        window.click(*pixel(places["s_drop_blue"]))
        window.wait_for(lambda frame: "s_drop_blue" in frame["closed"])
        window.tap(next(key for key, switch in switch_keys(layout).items() if switch == "s_drop_red"))
        window.wait_for(lambda frame: "s_drop_red" in frame["closed"])
        window.wait_for(lambda frame: frame["player"]["score"] and frame["player"]["ball_save_seconds"])

        window.tap("p")
        paused = window.wait_for(lambda frame: frame["paused"])
        time.sleep(4)
        window.tap("p")
        resumed = window.wait_for(lambda frame: not frame["paused"])
        assert paused["player"]["ball_save_seconds"] - resumed["player"]["ball_save_seconds"] < 3

        window.tap("p")
        window.wait_for(lambda frame: frame["paused"])
        window.tap("Escape")
        assert window.process.wait(30) == 0


@pytest.mark.parametrize("name", TABLES)
def test_every_switch_has_a_key_of_its_own(name):
    layout = layout_of(name)
    keys = switch_keys(layout)
    assert sorted(keys.values()) == sorted({switch for switch, _ in layout.switch_places()})
    assert not set(keys) & {*CONTROLS, *layout.buttons, PAUSE, PARK}


def test_the_ball_is_drawn_between_messages_but_never_on_its_way_to_the_plunger():
    state = TableState()
    state.update({"ball": [2, 10]}, at=1.0)
    state.update({"ball": [3, 12]}, at=1.008)
    assert state.ball_at(1.002) == pytest.approx((2.25, 10.5))
    state.update({"ball": None}, at=1.016)
    state.update({"ball": [19, 37]}, at=1.024)
    assert state.ball_at(1.02) == [19, 37]


def test_a_flipper_is_drawn_rising_at_once_but_falls_back_if_the_platform_does_not_agree():
    state = TableState()
    state.flipper_pressed(1, when=5.0)
    assert state.lift_at(1, 5.0) > 0.2
    assert state.lift_at(0, 5.0) == state.lift_at(1, 5.2) == 0
