"""Keeps the monitor's picture, and repaints only the panes that are out of date."""

import math
from typing import Any

from kivy import graphics

from liftoff.backbox.monitor.scene import Pane, Scene
from liftoff.backbox.monitor.slides import slide
from liftoff.backbox.monitor.state import State, View
from liftoff.graphics.box import HEIGHT, Box
from liftoff.graphics.drawing import unblended
from liftoff.graphics.pen import Pen

WIDEST, NARROWEST = 1280, 760
PARTS = {"whole": (0, HEIGHT), "displays": (0, 88), "game": (88, HEIGHT)}
TALLEST_BACKDROP = 1080  # pixels; a larger screen stretches it


class Shown:
    def __init__(self, pane: Pane) -> None:
        self.pane = pane
        self.view: View | None = None
        self.written: list[tuple[str, Box]] = []
        self.canvas = graphics.Canvas() if pane.live else None


def fill(window_size: tuple[int, int]) -> tuple[Box, float]:
    """The monitor's pixels when it has the window to itself, and the pixels to a unit.

    Any shape from about square to 16:9 is filled. Beyond those there are black bars.
    """
    across, down = window_size
    wide = min(max(HEIGHT * across / down, NARROWEST), WIDEST)
    zoom = max(0.1, min(across / wide, down / HEIGHT))
    return Box(
        round((across - wide * zoom) / 2), round((down - HEIGHT * zoom) / 2), wide * zoom, round(HEIGHT * zoom)
    ), zoom


class Screen:
    """One band of the monitor, from its top to its foot, drawn in pixels from the canvas's origin."""

    def __init__(self, scene: Scene, state: State, band: tuple[int, int] = PARTS["whole"]) -> None:
        self.state = state
        self.canvas = graphics.Canvas()
        self.shown: list[Shown] = []
        self._scene, (self._top, self._foot) = scene, band

    def fit(self, width: float, zoom: float) -> None:
        self.box = Box(0, 0, width, HEIGHT)
        band = Box(0, self._top, width, self._foot - self._top)
        self._pen = Pen(zoom, self._scene.palette, self._scene.fill, self._foot)
        shrink = min(zoom, TALLEST_BACKDROP / HEIGHT)
        self._backdrop = self._scene.backdrop((math.ceil(width * shrink), math.ceil(HEIGHT * shrink)))
        self._picture = graphics.Fbo(size=self._pen.pixels(band)[1])
        self._picture.texture.mag_filter = self._picture.texture.min_filter = "nearest"
        self.canvas.clear()
        with self.canvas:
            with unblended():
                self._pen.rect(band, texture=self._picture.texture)
            self._floating = graphics.Canvas()
        self._slide_for: Any = self

    def refresh(self) -> bool:
        """Says whether anything was drawn."""
        cabinet_state = self.state.values.get("cabinet_state")
        if new_slide := cabinet_state != self._slide_for:
            self._slide_for = cabinet_state
            self._lay_out(slide(cabinet_state, self._scene, self.box))
        stale = [shown for shown in self.shown if not shown.view or shown.view.stale]
        still = [shown for shown in stale if shown.canvas is None]
        if still or new_slide:
            self._repaint(still, new_slide)
        for shown in stale:
            if shown.canvas is not None:
                shown.canvas.clear()
                with shown.canvas:
                    self._draw(shown)
        return bool(stale)

    def _lay_out(self, panes: list[Pane]) -> None:
        self.shown = [Shown(pane) for pane in panes if self._top <= pane.box.cy < self._foot]
        self._floating.clear()
        for shown in self.shown:
            if shown.canvas is not None:
                self._floating.add(shown.canvas)

    def _repaint(self, panes: list[Shown], everything: bool) -> None:
        pen = self._pen
        self._picture.clear()  # of instructions: its pixels stay
        with self._picture:
            if everything:
                pen.rect(self.box, texture=self._backdrop)
            for shown in panes:
                (x, y), (width, height) = pen.pixels(shown.pane.box)
                graphics.ScissorPush(x=x, y=y, width=width, height=height)
                if not everything:
                    pen.rect(self.box, texture=self._backdrop)
                self._draw(shown)
                graphics.ScissorPop()
        self._picture.draw()

    def _draw(self, shown: Shown) -> None:
        shown.view = View(self.state)
        shown.written = self._pen.written = []
        shown.pane.draw(self._pen, shown.view, shown.pane.box)
