"""Tilt, the bonus count, final scores and the match."""

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

MOST_PIPS_IN_A_ROW = 30


def tilt(pen: Pen, view: View, box: Box) -> None:
    pen.panel(box, theme.with_alpha(theme.mix(theme.INK, theme.BAD, 0.12), 0.9), theme.BAD)
    pen.glow(box.cx, box.cy - 50, 260, theme.with_alpha(theme.BAD, 0.45 if view.blink() else 0.2))
    pen.text("TILT", box.cx, box.cy - 50, 210, theme.BAD, "centre", bold=True, fit=box.w - 40)
    pen.text("No flippers and no bonus for this ball", box.cx, box.cy + 110, 30, align="centre", fit=box.w - 30)


def bonus(pen: Pen, view: View, box: Box) -> None:
    if view["tilted"]:
        tilt(pen, view, box)
        return
    left, units, times = view["bonus"], view["bonus_units"], view["bonus_multiplier"]
    unit = view["bonus_unit"]
    pen.panel(box)
    pen.glow(box.cx, box.y + 240, 190, theme.with_alpha(pen.accent, 0.22))
    pen.text("BONUS", box.cx, box.y + 82, 46, pen.accent, "centre", bold=True)
    pen.text(f"{units * unit:,} × {times}", box.cx, box.y + 138, 32, pen.secondary, "centre")
    pen.text(
        f"{(units - left) * unit * times:,}",
        box.cx,
        box.y + 250,
        128,
        theme.WHITE,
        "centre",
        bold=True,
        fit=min(700, box.w - 40),
    )
    rows = -(-units // MOST_PIPS_IN_A_ROW) or 1
    across = -(-units // rows) or 1
    pitch = min(40, (box.w - 80) / across, 100 / rows)
    for index in range(units):
        row, column = divmod(index, across)
        x, y = box.cx + (column - (across - 1) / 2) * pitch, box.y + 390 + (row - (rows - 1) / 2) * pitch
        pen.disc(x, y, pitch * 0.36, pen.accent if index < left else theme.LINE)
    if view["extra_balls"]:
        pen.text("Same player shoots again", box.cx, box.bottom - 46, 32, theme.GOOD, "centre", bold=True)


def final_scores(pen: Pen, view: View, box: Box) -> None:
    scores = view["scores"] or []
    pen.text("GAME OVER", box.cx, box.y + 44, 60, theme.WHITE, "centre", bold=True)
    top = box.y + 92 + (4 - len(scores)) * 34
    for index, score in enumerate(scores):
        row = Box.around(box.cx, top + 32 + index * 72, box.w, 64)
        best = score == max(scores)
        color = pen.accent if best else theme.TEXT
        pen.panel(row, border=pen.accent if best else theme.LINE)
        size = 28 if row.w > 600 else 19
        x = row.x + 36 + pen.text(f"PLAYER {index + 1}", row.x + 20, row.cy, size, color, bold=True)
        if index + 1 in (view["match_winners"] or []):
            pen.text("MATCH", x, row.cy, size * 0.7, theme.GOOD, bold=True)
        elif best and len(scores) > 1:
            pen.text("WINNER", x, row.cy, size * 0.7, pen.secondary, bold=True)
        pen.text(
            f"{score:,}", row.right - 20, row.cy, 46, color, "right", bold=True, fit=row.right - x - 20 - size * 3.4
        )


def match(pen: Pen, view: View, box: Box) -> None:
    number, won = view["match_number"], bool(view["match_winners"])
    pen.panel(box)
    pen.text("MATCH", box.cx, box.y + 38, 30, pen.secondary, "centre", bold=True)
    for tens, cell in enumerate(Box(box.x + 16, box.y + 76, box.w - 32, 84).columns(*[1] * 10, gap=6)):
        lit = number == tens * 10
        pen.panel(cell, (theme.GOOD if won else pen.accent) if lit else theme.with_alpha(theme.INK, 0.6))
        pen.text(
            f"{tens}0",
            cell.cx,
            cell.cy,
            40 if lit else 28,
            theme.INK if lit else theme.MUTED,
            "centre",
            bold=lit,
            fit=cell.w - 6,
        )
    words = "A match wins a credit!" if won else "Match the tens of your score to win a credit"
    pen.text(words, box.cx, box.y + 196, 22, theme.GOOD if won else theme.TEXT, "centre", fit=box.w - 24)
