"""The log of events, newest line last. Only the lines in view are worked out, however long the game."""

from typing import Any

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Event
from solar_conquest.ui import art
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Panel
from solar_conquest.ui.writer import Writer

LINE_HEIGHT = 17
WHEEL_STEPS = {"scrolldown": -1, "scrollup": 1}  # Kivy names them for the way the content moves


class Log(Panel):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self._back = self._newest = 0  # `_back` counts the events scrolled out of view at the bottom
        self._more_above = False

    def refresh(self) -> None:
        if self.table.told != self._newest:
            self._newest, self._back = self.table.told, 0
        self.ids.lines.show(self._paint, self._newest - self._back, self.table.shown)

    def scroll(self, steps: int) -> None:
        if steps > 0 or self._more_above:
            self._back = max(0, min(self._back - 3 * steps, self._newest - 1))
            self.refresh()

    def on_touch_down(self, touch: Any) -> bool:
        if touch.is_mouse_scrolling and self.collide_point(*touch.pos):
            self.scroll(WHEEL_STEPS.get(touch.button, 0))
        return bool(super().on_touch_down(touch))

    def _paint(self, pen: Writer, body: Box, told: int, _: object) -> None:
        game, room = self.table.game, max(0, int(body.h // LINE_HEIGHT))
        self._more_above = False
        lines: list[tuple[str, Event]] = []
        for index in reversed(range(min(told, len(game.log)))):
            text = game.describe(event := game.log[index])
            wrapped = pen.wrap(text, body.w - 10, TypeScale.CAPTION) if text else ()
            if len(lines) + len(wrapped) > room and (lines or not room):
                self._more_above = True
                break
            lines[:0] = [(line, event) for line in wrapped[:room]]
        for index, (line, event) in enumerate(lines):
            row = body.row(index, LINE_HEIGHT)
            color = art.player_color(event.player) if event.player else art.PALETTE.accent
            pen.rect(row._replace(w=2), theme.with_alpha(color, 0.7))
            pen.caption(line, row.cut_left(10)[1], color=color if event.kind == "turn" else theme.TEXT)
        self.ids.earlier.job = (lambda: self.scroll(-2)) if self._more_above else None
        self.ids.later.job = (lambda: self.scroll(2)) if self._back else None
