"""The window's parts that need no window."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liftoff.desktop.arrangement import arrange, first_place, kept_inside
from liftoff.desktop.art.ball import BallArt
from liftoff.desktop.art.camera import Camera
from liftoff.desktop.art.parts import moving_parts
from liftoff.desktop.art.picture import draw_still
from liftoff.desktop.input.keys import ACTIONS, Bindings
from liftoff.desktop.preferences import Preferences
from liftoff.desktop.state import TableState
from tests.mpf_platforms.desktop.bench import GALAXY, SUPERSONIC, TABLES, layout_of

quickly = settings(max_examples=100, derandomize=True, deadline=None)
sizes = st.tuples(st.integers(640, 4000), st.integers(360, 4000))


@pytest.mark.parametrize("name", TABLES)
def test_every_switch_has_a_key_of_its_own(name):
    bindings = Bindings(layout := layout_of(name), {"left": ["x", "q"]})
    keys = bindings.switch_keys()
    assert sorted(keys.values()) == sorted({switch for switch, _ in layout.switch_places()})
    assert not [key for key in keys if bindings.action_of(key) or key in bindings.buttons]


@quickly
@given(st.lists(st.tuples(st.sampled_from(list(ACTIONS)), st.integers(0, 1), st.sampled_from(["a", "z", "p", "left"]))))
def test_however_keys_are_changed_each_action_has_one_and_no_key_has_two(changes):
    bindings = Bindings(layout_of(GALAXY), {})
    for change in changes:
        bindings.bind(*change)
    keys = [key for own in bindings.keys.values() for key in own]
    assert all(bindings.keys.values()) and len(keys) == len(set(keys))
    assert Bindings(layout_of(GALAXY), bindings.keys).keys == bindings.keys


@quickly
@given(st.sampled_from(["perspective", "top_down", "portrait"]), sizes)
def test_the_table_and_the_monitor_fit_any_window_and_the_window_fits_any_screen(view, size):
    table, monitor, _, _ = arrange(view, size)
    for box in (table, monitor):
        assert box.x >= 0 and box.y >= 0 and box.right <= size[0] + 1 and box.bottom <= size[1] + 1
    assert table.right <= monitor.x or monitor.bottom <= table.y
    assert view == "top_down" or table.w * table.h > monitor.w * monitor.h
    place = first_place(view, (30, 40, *size))
    assert kept_inside(place, (30, 40, *size)) == place


@pytest.mark.parametrize("text", ["{", '{"view": "sideways"}', '{"format": 2}', "[]"])
def test_preferences_that_cannot_be_used_are_named_and_left_alone(data_folder, caplog, text):
    data_folder.mkdir()
    (path := data_folder / "desktop.json").write_text(text)
    Preferences.load().save()
    assert path.read_text() == text
    assert "desktop.json" in caplog.text


@pytest.fixture(scope="module")
def seen():
    camera = Camera.from_the_player((600, 540))
    return layout_of(SUPERSONIC), camera, draw_still(layout_of(SUPERSONIC), camera)


def test_a_click_lands_where_the_table_is_drawn_and_the_far_end_is_smaller(seen):
    _, camera, _ = seen
    assert camera.on_floor(camera.pixel(3, 7)) == pytest.approx((3, 7))
    assert camera.scale_at(10, 40) > 1.5 * camera.scale_at(10, 0)
    assert camera.pixel(10, 20, 1)[1] < camera.pixel(10, 20)[1]


def test_every_moving_part_visibly_moves(seen):
    layout, camera, still = seen
    for part in moving_parts(layout):
        pictures = []
        for step in (0, (part.steps + 1) // 2):
            patch, picture = part.draw(step, camera, still.heights), still.image.copy()
            picture.paste(patch.image, patch.corner, patch.image)
            pictures.append(np.asarray(picture, int))
        assert (np.abs(pictures[0] - pictures[1]).max(axis=2) > 50).sum() > 20, part[:2]


def test_the_ball_goes_behind_a_pop_has_a_shadow_and_shows_its_spin(seen):
    layout, camera, still = seen
    art, (x, y) = BallArt(layout.look, camera), layout.pops[2].at

    def pixels(at):
        return np.frombuffer(art.draw(at, 0, still.heights, [])[0], np.uint8).reshape(-1, 4).astype(int)

    before, behind = pixels((x, y + 1.6)), pixels((x, y - 1.6))
    assert (behind[:, 3] == 255).sum() < 0.7 * (before[:, 3] == 255).sum()
    assert ((before[:, 3] > 60) & (before[:, :3].max(axis=1) == 0)).sum() > 10
    art.roll(0, 0, 1.0)
    assert np.abs(pixels((x, y + 1.6)) - before).max() > 50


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
