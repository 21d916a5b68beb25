"""The log of events."""

from functools import partial

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Event
from solar_conquest.ui import art
from solar_conquest.ui.kit.form import PALETTE, Form
from solar_conquest.ui.panes.sidebar import sections
from solar_conquest.ui.table_pane import TablePane

LINE_HEIGHT = 17


class LogPane(TablePane):
    """The log, newest line last. Only the lines in view are worked out, however long the game."""

    back = 0  # events scrolled out of view at the bottom
    _newest = 0
    _more_above = False

    def depends_on(self) -> object:
        return self.table.game, self.table.director.told, self.table.revision

    def covers(self, point: Point) -> bool:
        return bool(self.table.game) and self._box().contains(point)

    def scroll(self, point: Point, steps: int) -> None:
        if steps > 0 or self._more_above:
            self.back = max(0, min(self.back - 3 * steps, self.table.director.told - 1))
            self.repaint()

    def _box(self) -> Box:
        return sections(self.form.screen, len(self.table.game.players) if self.table.game else 0)[2]

    def paint(self, pen: Form) -> None:
        game, told = self.table.game, self.table.director.told
        if not game:
            return
        if told != self._newest:
            self._newest, self.back = told, 0
        pen.panel(self._box(), theme.PANEL, None)
        heading, body = self._box().inset(10, 6).cut_top(22, 2)
        pen.caption("Log", heading)
        self._more_above = False
        room = int(body.h // LINE_HEIGHT)
        lines: list[tuple[str, Event]] = []
        for index in reversed(range(told - self.back)):
            event = game.log[index]
            text = game.describe(event)
            wrapped = pen.wrap(text, body.w - 10, TypeScale.CAPTION) if text else ()
            if len(lines) + len(wrapped) > room and lines:
                self._more_above = True
                break
            lines[:0] = [(line, event) for line in wrapped[:room]]
        for index, (line, event) in enumerate(lines):
            row = body.row(index, LINE_HEIGHT)
            color = art.player_color(event.player) if event.player else PALETTE.accent
            pen.rect(row._replace(w=2), theme.with_alpha(color, 0.7))
            pen.caption(line, row.cut_left(10)[1], color=color if event.kind == "turn" else theme.TEXT)
        down, heading = heading.cut_right(30, 4)
        up = heading.cut_right(30)[0]
        earlier = partial(self.scroll, up.center, -2) if self._more_above else None
        later = partial(self.scroll, down.center, 2) if self.back else None
        pen.button("▲", up, earlier, ["pageup"], name="pageup", size=10)
        pen.button("▼", down, later, ["pagedown"], name="pagedown", size=10)
