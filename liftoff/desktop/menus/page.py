"""A page of a menu: a heading, perhaps a picture, and rows to choose from. Keys, mouse and pad work it alike."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

WIDTH, HEADING, FOOT, TALLEST_ROW, MARGIN = 620, 70, 44, 46, 22


class Row(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    step: Callable[[int], object] | None = None  # left is -1 and right is 1


class Target(NamedTuple):
    box: Box
    row: int
    step: int = 0


@dataclass
class Page:
    heading: str
    rows: Callable[[], list[Row]]
    picture: Callable[[Pen, Box], None] | None = None
    picture_height: float = 0
    note: Callable[[], str] = lambda: ""
    chosen: int = 0

    def work(self, way: str) -> None:
        """up, down, left, right or accept."""
        rows = self.rows()
        row = rows[self.chosen % len(rows)]
        if way in ("up", "down"):
            self.chosen = (self.chosen + (1 if way == "down" else -1)) % len(rows)
        elif way == "accept" and row.choose:
            row.choose()
        elif row.step:
            row.step(-1 if way == "left" else 1)

    def draw(self, pen: Pen, window: Box) -> list[Target]:
        rows, fixed = self.rows(), HEADING + self.picture_height + FOOT
        tall = min(TALLEST_ROW, (window.h - 24 - fixed) / len(rows))
        box = Box.around(window.cx, window.cy, min(WIDTH, window.w - 16), fixed + tall * len(rows))
        pen.panel(box, theme.PANEL, theme.mix(theme.LINE, pen.accent, 0.5), 14)
        inside = box.inset(MARGIN, 0)
        pen.text(self.heading.upper(), inside.x + 14, box.y + 38, 30, pen.accent, bold=True, fit=inside.w - 28)
        if self.picture:
            self.picture(pen, Box(inside.x + 14, box.y + HEADING, inside.w - 28, self.picture_height - 10))
        pen.text(self.note(), box.cx, box.bottom - FOOT / 2 - 2, 15, theme.MUTED, "centre", fit=inside.w)
        top = box.y + HEADING + self.picture_height
        places = (Box(inside.x, top + index * tall, inside.w, tall - 3) for index in range(len(rows)))
        return [one for index, place in enumerate(places) for one in self._draw_row(pen, index, rows[index], place)]

    def _draw_row(self, pen: Pen, index: int, row: Row, box: Box) -> list[Target]:
        is_chosen, size = index == self.chosen, min(23, box.h * 0.58)
        ink = theme.INK if is_chosen else theme.TEXT
        if is_chosen:
            pen.panel(box, pen.accent, None, 8)
        pen.text(row.label, box.x + 14, box.cy, size, ink, bold=is_chosen, fit=box.w * (0.44 if row.value else 0.94))
        value = box.cut_right(box.w * 0.52)[0]
        if not row.step:
            pen.text(
                row.value,
                box.right - 14,
                box.cy,
                size - 2,
                ink if is_chosen else theme.MUTED,
                "right",
                fit=value.w - 14,
            )
            return [Target(box, index)]
        pen.text(row.value, value.cx, box.cy, size - 2, ink, "centre", bold=True, fit=value.w - 84)
        arrows = [Target(value.cut_left(42)[0], index, -1), Target(value.cut_right(42)[0], index, 1)]
        for arrow in arrows:
            pen.text("‹" if arrow.step < 0 else "›", arrow.box.cx, box.cy - 2, size * 1.5, ink, "centre", bold=True)
        return [*arrows, Target(box, index)]
