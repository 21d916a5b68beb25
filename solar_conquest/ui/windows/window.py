"""The frame that every window shares."""

from collections.abc import Sequence
from typing import NamedTuple

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Game, Refused
from solar_conquest.ui.kit.form import Field, Form, Press
from solar_conquest.ui.kit.writer import CENTER
from solar_conquest.ui.layout import layout
from solar_conquest.ui.table_pane import TablePane

CLOSING_KEYS = ("enter", "spacebar")


class Button(NamedTuple):
    label: str
    press: Press | None
    keys: Sequence[str] = ()
    primary: bool = False
    danger: bool = False
    hint: str = ""


class Window(TablePane):
    """A title, a body, and a row of buttons with room beside them for a fault."""

    modal = True
    title = ""
    extent = (480.0, 240.0)
    hides_board = False  # whether it is so large that the board need not be drawn
    freezes_game = False  # whether nothing may change the game while it is open
    fault = ""

    @property
    def game(self) -> Game:
        assert self.table.game
        return self.table.game

    def paint_body(self, pen: Form, body: Box) -> None:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return [Button("OK", self.dismiss, CLOSING_KEYS, primary=True)]

    def frame(self, pen: Form) -> Box:
        parts = layout(pen.screen)
        beside_sidebar = not self.table.welcome and self.extent[0] < parts.board.w  # its figures guide decisions
        center = parts.board.center if beside_sidebar else parts.below_bar.center
        return Box.around(*center, *self.extent).kept_inside(parts.below_bar.inset(6))

    def covers(self, point: Point) -> bool:
        return self.modal or self.frame(self.form).contains(point)

    def dismiss(self) -> None:
        self.table.close(self)

    def refuse(self, refusal: Refused, field: Field | None = None) -> None:
        self.fault = str(refusal)
        if field:
            field.faulty, self.editing = True, field
        self.table.shell.play("refuse")
        self.repaint()

    def edited(self, field: Field) -> None:
        self.fault = ""
        self.repaint()

    def paint(self, pen: Form) -> None:
        frame = self.frame(pen)
        pen.panel(frame, theme.PANEL, theme.mix(theme.LINE, theme.MUTED, 0.4), 12)
        heading, rest = frame.inset(22, 14).cut_top(36, 8)
        footer, body = rest.cut_bottom(42, 10)
        cross, heading = heading.cut_right(36)
        pen.write("×", cross, TypeScale.HEADING, theme.MUTED, CENTER)
        pen.spot("Dismiss", cross, self.dismiss, ["escape"])
        pen.write(self.title, heading, TypeScale.HEADING, bold=True)
        self.paint_body(pen, body)
        rest = self.paint_buttons(pen, footer.cut_top(38)[0])
        lines = pen.wrap(self.fault, rest.w, 14)
        pen.write_lines(self.fault, rest._replace(y=rest.center[1] - len(lines) * 9.5), 14, theme.BAD)

    def paint_buttons(self, pen: Form, row: Box) -> Box:
        """Draw the buttons at the right of the row, and return what is left of it."""
        for label, press, keys, primary, danger, hint in reversed(self.buttons()):
            box, row = row.cut_right(max(96, pen.text_width(label, bold=True) + 32), 8)
            pen.button(label, box, press, keys, primary=primary, danger=danger, hint=hint)
        return row
