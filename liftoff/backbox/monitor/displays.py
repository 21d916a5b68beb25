"""The five score displays, digit for digit as the machine has them."""

from functools import partial

from liftoff.backbox.monitor.scene import COMPACT_BELOW, Pane
from liftoff.backbox.monitor.state import View
from liftoff.graphics import art, theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

GLASS = theme.rgb("120806")
PLACES = 6  # at the least
LEGEND_HEIGHT = 22


def panes(box: Box) -> list[Pane]:
    found = []
    for index, column in enumerate(box.columns(1, 1, 1, 1, 1.25 if box.w < COMPACT_BELOW else 1, gap=6)):
        legend = partial(_player, index) if index < 4 else _credit_and_ball
        found.append(Pane(column._replace(h=LEGEND_HEIGHT), legend))
        found.append(Pane(column._replace(y=box.y + LEGEND_HEIGHT, h=box.h - LEGEND_HEIGHT), partial(_glass, index)))
    return found


def _is_up(view: View, index: int) -> bool:
    return view["cabinet_state"] in ("play", "tilt", "bonus") and view["number"] == index + 1


def _places(box: Box, count: int = PLACES) -> list[Box]:
    return Box.around(box.cx, box.cy, min(box.w - 8, 200), box.h - 6).columns(*[1] * count, gap=0)


def _glass(index: int, pen: Pen, view: View, box: Box) -> None:
    pen.panel(box, GLASS, pen.accent if _is_up(view, index) else theme.LINE, 6)
    text = view.text(f"display_{index}").rjust(PLACES)
    places = _places(box, len(text))
    size = round(places[0].w * pen.zoom), round(min(places[0].h, places[0].w * 1.9) * pen.zoom)
    for place, character in zip(places, text, strict=False):
        if index < 4 or character != " " or place not in places[::3]:  # the fifth has no use for two of its places
            (x, _), _ = pen.pixels(place)
            cell = Box(x / pen.zoom, box.cy - size[1] / pen.zoom / 2, size[0] / pen.zoom, size[1] / pen.zoom)
            pen.rect(cell, texture=art.digit(character, size))
    pen.written.append((f"[{text}]", box.inset(4)))


def _player(index: int, pen: Pen, view: View, box: Box) -> None:
    """A display is often lent to a timer or an award, so the true score stands above it."""
    scores = view["scores"] or []
    color = pen.accent if _is_up(view, index) else theme.TEXT if index < len(scores) else theme.MUTED
    score = f"{scores[index]:,}" if index < len(scores) else ""
    roomy = pen.measure(score, 16, bold=True) < box.w - 76 or not score
    crowded = pen.measure(score, 11, bold=True) > box.w - 32
    used = pen.label("" if crowded else f"Player {index + 1}" if roomy else f"P{index + 1}", box.x + 4, box.cy, color)
    pen.text(
        score,
        box.right - 2 - 2 * (not crowded),
        box.cy,
        16,
        color,
        "right",
        bold=True,
        fit=box.w - (2 if crowded else used + 14),
    )


def _credit_and_ball(pen: Pen, view: View, box: Box) -> None:
    places = _places(box)
    ball = "MATCH" if view["cabinet_state"] == "game_over" else "BALL"
    size = 13 if box.w > 120 else 11
    pen.text("CREDITS", places[1].right - (13 - size) * 2, box.cy, size, theme.MUTED, "centre", bold=True)
    pen.text(ball, places[4].right - (13 - size), box.cy, size, theme.MUTED, "centre", bold=True)
