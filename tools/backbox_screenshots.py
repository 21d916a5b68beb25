"""Photographs every state of the monitor, in both views of the desktop and in both shapes of cabinet.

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

from liftoff.backbox.monitor.screen import Screen, fill
from liftoff.backbox.monitor.window import load_scene
from liftoff.desktop.arrangement import arrange
from liftoff.desktop.state import TableState
from liftoff.desktop.view import PlayfieldView
from liftoff.paths import tables
from liftoff.testing import Table
from mpf_platforms.desktop.layout import read_layout
from tools.rigs.backbox.tour import tour
from tools.rigs.backbox.watcher import Watcher

LAYOUTS = {"desktop": (1280, 720), "top_down": (1280, 720), "16x9": (1280, 720), "4x3": (1024, 768)}
VIEWS = {"desktop": "perspective", "top_down": "top_down"}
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
        self._places = {
            layout: arrange(VIEWS[layout], size)[1:3] if layout in VIEWS else fill(size)
            for layout, size in LAYOUTS.items()
        }
        for layout, screen in self.screens.items():
            screen.fit(self._places[layout][0].w / self._places[layout][1], self._places[layout][1])
        table.machine.clock.schedule_interval(lambda: self._state.advance(STEP_S), STEP_S)
        self._playfields: dict[str, PlayfieldView] = {}

    def states(self) -> Iterator[str]:
        for name in tour(self._table):
            self._table.wait(SETTLE_S)
            for layout, screen in self.screens.items():
                self._state.values["on_desktop"] = layout in VIEWS
                self._state.advance(0)
                screen.refresh()
            yield name

    def _shown_as(self, layout: str) -> str:
        """The window goes to the view from above for the self-test."""
        return "top_down" if layout == "desktop" and self._table.cabinet.state == "self_test" else layout

    def words(self, layout: str) -> list[dict[str, Any]]:
        layout = self._shown_as(layout)
        return [
            {"text": text, "box": box, "pane": shown.pane.box, "live": shown.pane.live}
            for shown in self.screens[layout].shown
            for text, box in shown.written
        ]

    def photograph(self, layout: str) -> Image.Image:
        layout = self._shown_as(layout)
        film = graphics.Fbo(size=LAYOUTS[layout])
        for step in (
            graphics.PushMatrix(),
            graphics.Translate(*self._places[layout][0][:2]),
            self.screens[layout].canvas,
        ):
            film.add(step)
        film.add(graphics.PopMatrix())
        if layout in VIEWS:
            film.add(self._draw_playfield(layout))
        film.draw()
        film.clear()
        return Image.frombytes("RGBA", film.size, film.pixels, "raw", "RGBA", 0, -1).convert("RGB")

    def _draw_playfield(self, layout: str) -> graphics.Canvas:
        table, machine = self._table, self._table.machine
        if layout not in self._playfields:
            self._playfields[layout] = PlayfieldView(read_layout(machine.config))
            self._playfields[layout].fit(arrange(VIEWS[layout], LAYOUTS[layout]), layout == "top_down", LAYOUTS[layout])
        state = TableState()
        state.lamps = {name: table.lamp(name[2:]) for name in machine.lights.keys()}  # noqa: SIM118
        state.closed = sorted(table.cabinet.switches.closed)
        if table.cabinet.state == "play":  # the tour has no ball, so one is posed
            state.ball, state.lifts = (12.4, 28.5), [0.9, 0.0]
        wanted = (self._state.values.get("objective") or {}).get("shots", [])
        self._playfields[layout].scene.show(state, wanted, table.time)
        return self._playfields[layout].canvas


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
