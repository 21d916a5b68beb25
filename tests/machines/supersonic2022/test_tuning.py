"""An owner's changes to the YAML."""

import pytest

from liftoff.errors import UserError
from tools.rigs.supersonic2022.moves import fly_to, gain


def test_su_16_switch_22_can_be_made_to_leave_the_skill_shot_running(edited):
    with edited("supersonic2022", "cabinet", "[s_top_rollover]", "[s_top_rollover, s_in_lanes]") as t:
        t.start()
        assert gain(t, "in_lanes", gap=2) == 300
        assert (t.player.phase, t.player.ball_save_seconds) == ("skill_shot", 0)
        assert gain(t, "number_1") == 5000


def test_plain_points_can_be_changed(edited):
    with edited("supersonic2022", "slings", "10 * multiplier", "250") as t:
        t.start()
        assert gain(t, "sling_left") == 250


def test_a_leg_can_be_added(edited):
    leg = "taxiing: {shot: pop, window: 20s, in_window: 7000, after: 70, resets_bank: false}\n      takeoff:"
    with edited("supersonic2022", "flights", "takeoff:", leg) as t:
        t.set(flight_difficulty=14)
        t.start()
        fly_to(t, "taxiing")
        assert gain(t, "pop_bottom", gap=15.5) == 7000
        assert t.player.phase == "takeoff"  # a made leg is not cancelled by a limit shorter than its window


@pytest.mark.parametrize(
    ("mode", "old", "new", "words"),
    [
        ("flights", "window: 5s", "window: soon", "takeoff: window"),
        ("flights", "shot: spinner", "shot: spiner", "spiner"),
        ("flights", "50000", "5oooo", "5oooo"),
        ("excursion", "hit_centre_rollover", "hit_center_rollover", "center_rollover"),
        ("wind", "mode.turbulence", "mode.turbulance", "no mode 'turbulance'"),
        ("gate", "settings.return_gate and", "settings.retrun_gate and", "no setting 'retrun_gate'"),
        ("legs", "mode:", "mode_settings: {hits: 2}\nmode:", "\n  hits is now hits_a_leg in the mode flights"),
        ("spinner", "* multiplier", "* multiplyer", "multiplyer"),
        ("shaking", "tap: 8ms", "tap: 80ms", "tap"),
        ("shaking", "fastest: 100ms", "fastest: 10ms", "overheat"),
        ("shaking", "c_knocker", "c_saucer", "let go of the ball"),
    ],
)
def test_a_mistake_is_refused_and_names_its_file(edited, mode, old, new, words):
    with (
        pytest.raises(UserError, match=f"modes/{mode}/config/{mode}.yaml.*{words}"),
        edited("supersonic2022", mode, old, new),
    ):
        pass
