"""The list of keys beside the table."""

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

Row = tuple[tuple[str, ...], str]  # the keys' labels, and what they do
Legend = tuple[tuple[str, tuple[Row, ...]], ...]  # groups, each under a heading

WIDTH, ROW, CAP = 160, 27, 20
TURNS = {"Right": 0, "Up": 90, "Left": 180, "Down": 270}
ARROW = (("ffffff", ((90, 50), (15, 92), (15, 8))),)


def draw_cap(pen: Pen, label: str, x: float, y: float, size: float = 12) -> float:
    """A key, from its left edge. Returns its width."""
    tall = size * CAP / 12
    box = Box(x, y - tall / 2, tall if label in TURNS else max(tall, pen.measure(label, size, bold=True) + size), tall)
    pen.panel(box, theme.PANEL_RAISED, theme.mix(theme.LINE, theme.MUTED, 0.4), 4)
    if label in TURNS:
        pen.picture(ARROW, box.inset(tall / 4), theme.TEXT, TURNS[label])
    else:
        pen.text(label, box.cx, y, size, theme.TEXT, "centre", bold=True)
    return box.w


def draw_legend(pen: Pen, legend: Legend, room: Box) -> None:
    """In the top left of the room."""
    if not legend:
        return
    box = Box(room.x + 4, room.y + 8, WIDTH - 8, sum(len(rows) + 1.3 for _, rows in legend) * ROW + 4)
    pen.panel(box)
    y = box.y + 20.0
    for heading, rows in legend:
        pen.label(heading, box.x + 10, y, pen.accent)
        for labels, meaning in rows:
            x, y = box.x + 10.0, y + ROW
            for label in labels:
                x += draw_cap(pen, label, x, y) + 3
            pen.text(meaning, x + 3 * bool(labels), y, 13, fit=box.right - x - 9)
        y += ROW * 1.3
