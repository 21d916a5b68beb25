import copy
import math
import re
from itertools import pairwise

import pytest
from PIL import Image, ImageChops
from ruamel.yaml import YAML

from liftoff.paths import table_folder
from mpf_platforms.desktop.layout import LayoutError, read_layout
from mpf_platforms.desktop.outline import rounded
from tests.mpf_platforms.desktop.bench import GALAXY, TABLES, config_of, layout_of
from tools import monitor_layouts

both_tables = pytest.mark.parametrize("name", TABLES)


def tagged_playfield(devices):
    return {name for name, device in devices.items() if "playfield" in device.get("tags", ())}


@both_tables
def test_every_playfield_switch_and_lamp_is_on_the_table(name):
    config, layout = config_of(name), layout_of(name)
    assert {switch for switch, _ in layout.switch_places()} == tagged_playfield(config["switches"]) | {"s_outhole"}
    assert {insert.light for insert in layout.inserts} == tagged_playfield(config["lights"])


@both_tables
def test_the_monitor_layout_is_current(name):
    monitor, config = table_folder(name) / "monitor", config_of(name)
    cure = "run python -m tools.monitor_layouts"
    assert (monitor / "monitor.yaml").read_text() == monitor_layouts.layout_text(config), cure
    assert set(YAML(typ="safe").load(monitor / "monitor.yaml")["switch"]) == set(config["switches"])
    stored, fresh = (
        image.convert("L").reduce(4)
        for image in (Image.open(monitor / "playfield.jpg"), monitor_layouts.picture(config))
    )
    assert ImageChops.difference(stored, fresh).getextrema()[1] < 30, cure


@pytest.mark.parametrize(
    ("section", "change", "message"),
    [
        ("pops", {"coil": "c_pip"}, "pops: entry 1: coil: there is no c_pip under coils"),
        ("pops", {"switch": "s_pip"}, "pops: entry 1: there is no s_pip with an x and a y under switches"),
        ("pops", {"sped": 3}, "pops: entry 1: sped"),
        ("kickers", {"speed": "fast"}, "kickers: entry 1: speed"),
        ("posts", {"at": [12, 30]}, "posts: entry 1: at: x and y must be from 0 to 1"),
        ("walls", {"points": [[0.5, 0.5]]}, "walls: entry 1: points"),
        ("slings", {"points": [[0.5, 0.5], [0.5, 0.5]]}, "slings: entry 1: points: the two points must differ"),
        ("inserts", {"color": "reddish"}, "inserts: entry 1: color"),
    ],
)
def test_a_mistake_is_named(section, change, message):
    config = copy.deepcopy(config_of(GALAXY))
    config["desktop"][section][0] |= change
    with pytest.raises(LayoutError, match=re.escape(message)):
        read_layout(config)


def test_a_rounded_corner_is_an_arc_of_its_radius():
    path = rounded([(0, 10), (0, 0, 4), (10, 0)])
    assert (path[0], path[-1]) == ((0, 10), (10, 0))
    assert [math.dist(point, (4, 4)) for point in path[1:-1]] == pytest.approx([4] * (len(path) - 2))
    assert max(math.dist(*step) for step in pairwise(path[1:-1])) < 0.3
