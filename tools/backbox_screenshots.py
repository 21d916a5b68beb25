"""Photographs every state of the monitor, on the desktop and in both shapes of cabinet.

    xvfb-run -a python -m tools.backbox_screenshots FOLDER [TABLE ...] [--docs]

The rules are real, on a simulated clock. `--docs` also renews the pictures in docs/images.
"""

import argparse
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

os.environ.update(KIVY_NO_ARGS="1", KIVY_LOG_MODE="PYTHON", KIVY_NO_FILELOG="1")

from kivy import graphics
from kivy.core.window import Window  # noqa: F401 (opens the GL context)
from PIL import Image, ImageOps

from liftoff.backbox.monitor.screen import Screen, place_in
from liftoff.backbox.monitor.window import load_scene
from liftoff.desktop.state import TableState
from liftoff.desktop.view import PlayfieldView
from liftoff.paths import tables
from liftoff.testing import Table
from mpf_platforms.desktop.layout import read_layout
from tools.rigs.backbox.tour import tour
from tools.rigs.backbox.watcher import Watcher

LAYOUTS = {"desktop": (1280, 720), "16x9": (1280, 720), "4x3": (1024, 768)}
STEP_S, SETTLE_S = 0.1, 0.3
DOCS = {
    "solarsystem23": ("solarsystem23", "desktop", "leg_3"),
    "supersonic2022": ("supersonic2022", "desktop", "cruising"),
    "backbox-solarsystem23": ("solarsystem23", "16x9", "leg_1"),
    "backbox-supersonic2022": ("supersonic2022", "16x9", "attract_page_2"),
    "backbox-self-test": ("solarsystem23", "4x3", "self_test_switch_test"),
}


class Studio:
    """One table, watched by a monitor in each layout."""

    def __init__(self, table: Table) -> None:
        self._table, config = table, table.machine.config
        scene, self._state = load_scene(table.folder, config["mpf-mc"]["backbox"]["scene"]), Watcher(table).state
        self.screens = {layout: Screen(scene, self._state) for layout in LAYOUTS}
        self._places = {layout: place_in(size, layout == "desktop") for layout, size in LAYOUTS.items()}
        for layout, screen in self.screens.items():
            screen.fit(*self._places[layout][1:])
        table.machine.clock.schedule_interval(lambda: self._state.advance(STEP_S), STEP_S)
        self._playfield: PlayfieldView | None = None

    def states(self) -> Iterator[str]:
        for name in tour(self._table):
            self._table.wait(SETTLE_S)
            for layout, screen in self.screens.items():
                self._state.values["on_desktop"] = layout == "desktop"
                self._state.advance(0)
                screen.refresh()
            yield name

    def words(self, layout: str) -> list[dict[str, Any]]:
        return [
            {"text": text, "box": box, "pane": shown.pane.box, "live": shown.pane.live}
            for shown in self.screens[layout].shown
            for text, box in shown.written
        ]

    def photograph(self, layout: str) -> Image.Image:
        film = graphics.Fbo(size=LAYOUTS[layout])
        for step in (graphics.PushMatrix(), graphics.Translate(*self._places[layout][0]), self.screens[layout].canvas):
            film.add(step)
        film.add(graphics.PopMatrix())
        if layout == "desktop":
            film.add(self._draw_playfield())
        film.draw()
        film.clear()
        return Image.frombytes("RGBA", film.size, film.pixels, "raw", "RGBA", 0, -1).convert("RGB")

    def _draw_playfield(self) -> graphics.Canvas:
        table, machine = self._table, self._table.machine
        if not self._playfield:
            labels = {name: switch.config["label"] for name, switch in machine.switches.items()}
            self._playfield = PlayfieldView(read_layout(machine.config), labels)
            self._playfield.fit(LAYOUTS["desktop"])
        state = TableState()
        state.lamps = {name: table.lamp(name[2:]) for name in machine.lights.keys()}  # noqa: SIM118
        state.closed = sorted(table.cabinet.switches.closed)
        if table.cabinet.state == "play":  # the tour has no ball, so one is posed
            state.ball, state.lifts = (12.4, 28.5), [1.0, 0.0]
        self._playfield.show(state, "", table.time)
        return self._playfield.canvas


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tables", nargs="*", default=list(tables()))
    parser.add_argument("--docs", action="store_true")
    parser.add_argument("--words-only", action="store_true", help="write only TABLE.json, with each text and its place")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.tables:
        listeners = ("displays", "backbox") if options.words_only else ("displays", "backbox", "lamps")
        record = {}
        with Table(name, listeners=listeners) as table:
            studio = Studio(table)
            for state in studio.states():
                record[state] = {layout: studio.words(layout) for layout in LAYOUTS}
                for layout in () if options.words_only else LAYOUTS:
                    path = options.folder / f"{name}-{layout}-{len(record):02}-{state}.png"
                    studio.photograph(layout).save(path, compress_level=1)
        (options.folder / f"{name}.json").write_text(json.dumps(record))
    for picture, (name, layout, state) in DOCS.items() if options.docs else ():
        for path in options.folder.glob(f"{name}-{layout}-??-{state}.png"):
            small = ImageOps.posterize(Image.open(path), 7)  # a sixth smaller, and looks the same
            small.save(Path(__file__).parents[1] / "docs" / "images" / f"{picture}.png", optimize=True)


if __name__ == "__main__":
    main()
