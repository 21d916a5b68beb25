"""The legend and the table, in the left of the window."""

from collections.abc import Mapping

from kivy import graphics

from liftoff.desktop.legend import HEIGHT, LEGEND_WIDTH, draw_legend
from liftoff.desktop.scene import Scene, opaque_sprite
from liftoff.desktop.state import TableState
from liftoff.graphics import theme
from mpf_platforms.desktop.layout import LENGTH, WIDTH, Layout
from mpf_platforms.desktop.outline import Point

PICTURE_WIDTH = 1280  # the whole window's, of which the monitor has the rest


class PlayfieldView:
    def __init__(self, layout: Layout, labels: Mapping[str, str]) -> None:
        self._layout, self._labels = layout, labels
        self.canvas = graphics.Canvas()
        self._window_size: Point | None = None

    def fit(self, window_size: Point) -> None:
        """Draw afresh for a window of this size, so that the table is sharp at any."""
        if window_size == self._window_size:
            return
        self._window_size = width, height = window_size
        self._zoom = zoom = max(0.1, min(width / PICTURE_WIDTH, height / HEIGHT))
        left, bottom = round((width - PICTURE_WIDTH * zoom) / 2), round((height - HEIGHT * zoom) / 2)
        self._corner = left + round(LEGEND_WIDTH * zoom), bottom
        self._scale = HEIGHT * zoom / LENGTH
        self.canvas.clear()
        with self.canvas:
            opaque_sprite(draw_legend(self._layout, self._labels, zoom), (left, bottom))
            graphics.PushMatrix()
            graphics.Translate(*self._corner)
            self.scene = Scene(self._layout, self._scale)
            self._notice = graphics.Canvas()
            graphics.PopMatrix()
        self._notice_shown: tuple[bool, str] | None = None

    def on_table(self, window_point: Point) -> Point:
        """In inches."""
        x, y = window_point
        return (x - self._corner[0]) / self._scale, LENGTH - (y - self._corner[1]) / self._scale

    def show(self, state: TableState, hint: str, now: float) -> None:
        self.scene.show(state, now)
        if (state.paused, hint) != self._notice_shown:
            self._notice_shown = state.paused, hint
            self._notice.clear()
            with self._notice:
                self._draw_notice(state.paused, hint)

    def _draw_notice(self, paused: bool, hint: str) -> None:
        zoom, accent = self._zoom, theme.rgb(self._layout.look.accent)
        width, height = WIDTH * self._scale, LENGTH * self._scale
        if paused:
            graphics.Color(*theme.with_alpha(theme.INK, 0.55))
            graphics.Rectangle(size=(width, height))
            theme.draw_panel((width / 2 - 110 * zoom, height / 2 - 45 * zoom), (220 * zoom, 100 * zoom))
            theme.draw_text("PAUSED", (width / 2, height / 2 + 18 * zoom), 36 * zoom, accent, bold=True)
            theme.draw_text("Press P to play on", (width / 2, height / 2 - 20 * zoom), 16 * zoom)
        elif hint:
            middle, y = self._layout.outhole.at[0] * self._scale, 4 * zoom
            theme.draw_panel((middle - 155 * zoom, y), (310 * zoom, 22 * zoom), border=accent, radius=8 * zoom)
            theme.draw_text(hint, (middle, y + 11 * zoom), 14 * zoom)
