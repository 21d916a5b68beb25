"""Between games: the title, the rule pages and best scores, and how to start."""

from typing import Any

from liftoff.backbox.monitor.scene import COMPACT_BELOW
from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen
from liftoff.names import printable

BEST, PAGE_S = 10, 9
RULE_PAGES_BETWEEN_SCORES = 3


def title(parts: tuple[str, str], pen: Pen, view: View, box: Box) -> None:
    size = min(76, 76 * (box.w - 16) / (pen.measure("".join(parts), 76, bold=True) or 1))
    x = round((box.cx - sum(pen.measure(part, size, bold=True) for part in parts) / 2) * pen.zoom) / pen.zoom
    for part, color in zip(parts, (theme.WHITE, pen.accent), strict=True):
        x += pen.text(part, x, box.cy - 2, size, color, bold=True)


def page(pen: Pen, view: View, box: Box) -> None:
    pages, best = view["pages"] or [], view["best_scores"] or []
    order: list[dict[str, Any] | None] = []  # None is the best scores
    for start in range(0, max(1, len(pages)), RULE_PAGES_BETWEEN_SCORES):
        order += [None] * bool(best) + pages[start : start + RULE_PAGES_BETWEEN_SCORES]
    if not order:
        return
    turn = view.turn("cabinet_state", PAGE_S) % len(order)
    pen.panel(box)
    shown = order[turn]
    heading, room = shown["heading"] if shown else "Best scores", box.w - 50 - 14 * len(order)
    pen.text(heading.upper(), box.x + 24, box.y + 30, 26, pen.accent, bold=True, fit=room)
    for index in range(len(order)):
        x = box.right - 12 - (len(order) - index) * 14
        pen.disc(x, box.y + 30, 4, pen.accent if index == turn else theme.LINE)
    body = Box(box.x + 24, box.y + 54, box.w - 48, box.h - 64)
    if shown:
        rules(pen, shown["lines"], body)
    else:
        best_scores(pen, best, body)


def rules(pen: Pen, lines: list[str], box: Box) -> None:
    for line, row in zip(lines, box.rows(*[1] * max(3, len(lines)), gap=0), strict=False):
        pen.disc(row.x + 6, row.cy, 5, pen.secondary)
        pen.paragraph(line, Box(row.x + 24, row.y, row.w - 24, row.h), 19 if box.w < 450 else 22 if box.w < 800 else 24)


def best_scores(pen: Pen, best: list[dict[str, Any]], box: Box) -> None:
    parts = box.columns(1, 1, gap=40) if box.w > 2 * box.h else [box]
    columns = [Box.around(part.cx, part.cy, min(part.w, 420), part.h) for part in parts]
    rows = [row for column in columns for row in column.rows(*[1] * (BEST // len(columns)), gap=0)]
    for place, row in enumerate(rows, 1):
        size = min(26, row.h * 0.85)
        pen.text(str(place), row.x + 22, row.cy, size * 0.7, pen.secondary, "right", bold=True)
        if place > len(best):
            pen.rect(Box(row.x + 36, row.cy, row.w - 36, 1), theme.LINE)
            continue
        entry, color = best[place - 1], pen.accent if place == 1 else theme.TEXT
        pen.text(printable(entry.get("initials", "")), row.x + 36, row.cy, size * 0.85, color, bold=True, fit=52)
        pen.text(f"{entry['score']:,}", row.right - 94, row.cy, size, color, "right", bold=True, fit=row.w - 188)
        pen.text(entry["date"], row.right, row.cy + 2, 16, theme.MUTED, "right")


def invitation(pen: Pen, view: View, box: Box) -> None:
    credits, keys = view["credits"], view["on_desktop"]
    if view["settings"]["free_play"] or credits:
        words = f"Press {view['start_key'] or 'Enter'} to play" if keys else "Press start"
    else:
        words = "Press 5 to insert a coin" if keys else "Insert coin"
    color = pen.accent if view.blink(0.7) else theme.WHITE
    if box.w < COMPACT_BELOW:
        call, box = box.cut_top(box.h - 46)
    else:
        call = box.inset(165, 0)
    pen.text(words.upper(), call.cx, call.cy, 30, color, "centre", bold=True, fit=call.w)
    pen.label("High score", box.x + 4, box.cy - 12)
    pen.text(f"{view['high_score']:,}", box.x + 4, box.cy + 9, 22, bold=True, fit=150)
    price = "Free play" if view["settings"]["free_play"] else f"{credits} credit{'' if credits == 1 else 's'}"
    pen.text(price, box.right - 4, box.cy, 22, align="right", bold=True)


def waiting(pen: Pen, view: View, box: Box) -> None:
    if not view["ball_away"]:  # the game is only a moment away
        pen.text("Get ready", box.cx, box.cy, 54, theme.WHITE, "centre", bold=True)
        return
    pen.panel(box, border=pen.accent)
    pen.text("WAITING FOR THE BALL", box.cx, box.cy - 70, 24, pen.accent, "centre", bold=True)
    pen.text("Plunge or drain the ball", box.cx, box.cy, 54, theme.WHITE, "centre", bold=True, fit=box.w - 40)
    pen.text("The game begins when it reaches the outhole", box.cx, box.cy + 66, 22, align="centre", fit=box.w - 20)


def starting(pen: Pen, view: View, box: Box) -> None:
    pen.text("Starting", box.cx, box.cy - 20, 30, theme.MUTED, "centre")
    lit = round(view.clock(4) * 4) % 3
    for index in range(3):
        pen.disc(box.cx + (index - 1) * 22, box.cy + 24, 5, pen.accent if index == lit else theme.LINE)
