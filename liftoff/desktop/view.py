"""The playfield in its part of the window, with the hint under it and the list of keys beside it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kivy import graphics

from liftoff.desktop.arrangement import Arrangement, Size
from liftoff.desktop.art.camera import Camera
from liftoff.desktop.legend import Legend, draw_legend
from liftoff.desktop.scene import Scene
from liftoff.graphics import theme
from liftoff.graphics.box import HEIGHT, Box
from liftoff.graphics.pen import Pen
from mpf_platforms.desktop.layout import Layout
from mpf_platforms.desktop.outline import Point

SCENES_KEPT = 2  # the player's view and the bench


class Notes(NamedTuple):
    hint: str
    legend: Legend  # empty if the keys are not to show
    switch_keys: tuple[tuple[str, str], ...]  # each switch and its key's label, at the bench


class PlayfieldView:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.canvas, self._notes_canvas = graphics.Canvas(), graphics.Canvas()
        self._scenes: dict[tuple[bool, Size], tuple[graphics.Canvas, Scene]] = {}

    def fit(self, arrangement: Arrangement, overhead: bool, window_size: Size) -> None:
        """Draw afresh for a window of this size, so that the table is sharp at any."""
        self._arrangement, table = arrangement, arrangement.table
        size = max(1, int(table.w)), max(1, int(table.h))
        kept = self._scenes.pop((overhead, size), None)
        canvas, self.scene = kept or self._make_scene(overhead, size)
        self._scenes = dict(list(self._scenes.items())[1 - SCENES_KEPT :]) | {(overhead, size): (canvas, self.scene)}
        zoom = max(arrangement.zoom, min(table.w / 810, table.h / HEIGHT))
        palette = replace(theme.AMBER, accent=theme.rgb(self._layout.look.accent))
        self.pen = Pen(zoom, palette, theme.with_alpha(theme.PANEL, 0.94), window_size[1] / zoom)
        self.canvas.clear()
        self.canvas.add(graphics.PushMatrix())
        self.canvas.add(graphics.Translate(table.x, window_size[1] - table.bottom))
        self.canvas.add(canvas)
        self.canvas.add(graphics.PopMatrix())
        self.canvas.add(self._notes_canvas)
        self.notes: Notes | None = None
        self._window_height = window_size[1]

    def _make_scene(self, overhead: bool, size: Size) -> tuple[graphics.Canvas, Scene]:
        camera: Callable[[Size], Camera] = Camera.overhead if overhead else Camera.from_the_player
        canvas = graphics.Canvas()
        with canvas:
            return canvas, Scene(self._layout, camera(size))

    def in_units(self, pixels: Box) -> Box:
        return Box(*(part / self.pen.zoom for part in pixels))

    def in_window(self, at: Point, height: float = 0) -> Point:
        """A point of the table, in pixels from the window's top left."""
        (x, y), table = self.scene.camera.pixel(*at, height), self._arrangement.table
        return table.x + x, table.y + y

    def on_table(self, window_point: Point) -> Point:
        """In inches, from Kivy's pixels."""
        table = self._arrangement.table
        return self.scene.camera.on_floor((window_point[0] - table.x, self._window_height - window_point[1] - table.y))

    def note(self, notes: Notes) -> None:
        if notes != self.notes:
            self.notes = notes
            self._notes_canvas.clear()
            with self._notes_canvas:
                draw_legend(self.pen, notes.legend, self.in_units(self._arrangement.keys))
                self._draw_switch_keys(dict(notes.switch_keys))
                self._draw_hint(notes.hint)

    def _draw_switch_keys(self, labels: dict[str, str]) -> None:
        for switch, at in self._layout.switch_places() if labels else ():
            x, y = (part / self.pen.zoom for part in self.in_window(at))
            self.pen.disc(x, y, 9.5, theme.WHITE)
            self.pen.disc(x, y, 8, theme.INK)
            self.pen.text(labels.get(switch, ""), x, y, 12, theme.WHITE, "centre", bold=True, fit=14)

    def _draw_hint(self, hint: str) -> None:
        if hint:
            pen, table = self.pen, self.in_units(self._arrangement.table)
            size = 18 if table.w > 500 else 14
            wide = min(table.w - 8, pen.measure(hint, size) + 2 * size)
            box = Box.around(table.cx - 10 * (table.w > 500), table.bottom - size * 1.1, wide, size * 1.7)
            pen.panel(box, border=pen.accent)
            pen.text(hint, box.cx, box.cy, size, theme.WHITE, "centre", fit=box.w - size)
