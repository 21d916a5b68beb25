"""What both tables show during a ball: whose turn it is, the score, the objective, badges and captions."""

import math

from liftoff.backbox.monitor.scene import COMPACT_BELOW
from liftoff.backbox.monitor.state import CAPTION_S, View
from liftoff.graphics import theme
from liftoff.graphics.box import GAP, Box
from liftoff.graphics.pen import Pen

HURRY_S, BADGES_S, TIGHTEST = 5, 2, 0.8
FIGURE_WIDTH = 150
HINT = theme.mix(theme.MUTED, theme.TEXT, 0.5)


def score(pen: Pen, view: View, box: Box) -> None:
    number, scores = view["number"], view["scores"] or []
    top = box._replace(h=56) if box.w < COMPACT_BELOW else box
    pen.text(f"PLAYER {number}", box.x + 4, top.y + top.h * 0.33, top.h * 0.43, pen.accent, bold=True)
    pen.text(f"Ball {view['ball_number']} of {view['settings']['balls_per_game']}", box.x + 5, top.y + top.h * 0.77, 20)
    if 0 < number <= len(scores):
        y, room = (box.bottom - 33, box.w) if box.w < COMPACT_BELOW else (box.cy - 3, box.w - 330)
        pen.text(
            f"{scores[number - 1]:,}", box.cx, y, 66 if room < box.w else 56, theme.WHITE, "centre", bold=True, fit=room
        )
    if view["cabinet_state"] == "play":
        _multiplier(pen, view, Box(box.right - 140, top.y + 5, 140, top.h - 10))


def _multiplier(pen: Pen, view: View, box: Box) -> None:
    multiplier = view["multiplier"]
    raised = multiplier > 1
    pen.panel(box, pen.accent if raised else None, None if raised else theme.LINE)
    ink = theme.INK if raised else theme.MUTED
    pen.text(f"{multiplier}X", box.x + 34, box.cy, 38, ink, "centre", bold=True, fit=56)
    seconds = view["multiplier_seconds"]
    pen.text("SCORING", box.x + 68, box.cy - (12 if seconds else 0), 13, ink, bold=True, fit=66)
    if seconds:
        pen.text(f"{seconds} s", box.x + 68, box.cy + 9, 22, ink, bold=True, fit=66)


def objective(pen: Pen, view: View, box: Box) -> None:
    if not (words := view["objective"]):
        return
    pen.panel(box, border=theme.mix(theme.LINE, pen.accent, 0.6))
    pen.panel(Box(box.x + 8, box.y + 12, 5, box.h - 24), pen.accent, None, 2)
    left = box.x + 24
    if box.w >= COMPACT_BELOW:
        room, shift = _figures(pen, view, box, 14, 38) - left - 4, 0 if words["hint"] else 9
        pen.text(words["heading"].upper(), left, box.y + 18 + shift, 15, pen.accent, bold=True, fit=room)
        pen.text(
            words["text"], left, box.y + 47 + shift * 1.5, 38 if box.w > 900 else 34, theme.WHITE, bold=True, fit=room
        )
        pen.text(words["hint"], left, box.y + 81, 18, HINT, fit=room)
        return
    foot, room = box.cut_bottom(88)[0], box.right - left - 12
    pen.text(words["heading"].upper(), left, box.y + 22, 17, pen.accent, bold=True, fit=room)
    pen.text(words["text"], left, box.y + 62, 38, theme.WHITE, bold=True, fit=room)
    room = _figures(pen, view, foot, 10, 34, FIGURE_WIDTH - 26) - left - 4
    pen.paragraph(words["hint"], Box(left, foot.y + 4, room, foot.h - 12), 19, HINT)


def _figures(pen: Pen, view: View, box: Box, margin: float, radius: float, width: float = FIGURE_WIDTH) -> float:
    """The timer and the values, from the right. Returns where they begin."""
    words, right = view["objective"], box.right - 12
    if (timer := words["timer"]) and view[timer]:
        seconds = view[timer] - (words["rounded"] == "down")
        _dial(pen, seconds, view.time_left(timer), right - radius - 4, box.cy, radius)
        right -= 2 * radius + 16
    for name, figure in reversed(words["figures"].items()):
        plate = Box(right - width, box.y + margin, width, box.h - 2 * margin)
        pen.panel(plate, theme.with_alpha(theme.INK, 0.7))
        pen.text(name.upper(), plate.cx, plate.y + 17, 13, pen.secondary, "centre", bold=True, fit=plate.w - 12)
        pen.text(figure, plate.cx, plate.y + 46, 34, pen.accent, "centre", bold=True, fit=plate.w - 16)
        right -= width + GAP
    return right


def _dial(pen: Pen, seconds: int, share: float, x: float, y: float, radius: float) -> None:
    color = theme.BAD if seconds <= HURRY_S else pen.secondary
    pen.arc(x, y, radius, (0, 1), radius / 6, theme.LINE)
    pen.arc(x, y, radius, (0, share), radius / 6, color)
    pen.text(str(seconds), x, y, radius * 1.05, theme.WHITE, "centre", bold=True, fit=radius * 1.5)


def badges(pen: Pen, view: View, box: Box) -> None:
    units, times = view["bonus"], view["bonus_multiplier"]
    bonus = f"{units * view['bonus_unit']:,}" + (f" × {times}" if times > 1 else "")
    right = box.right - 4 - pen.text(bonus, box.right - 4, box.cy, 20, theme.TEXT, "right", bold=True) - GAP
    right -= pen.label("Bonus", right, box.cy + 2, align="right") + GAP
    shown = sorted(view["badges"] or [], key=lambda badge: badge["tone"] != "good")
    widths = [pen.measure(badge["text"], 17, bold=True) + 24 for badge in shown]
    turns = min(len(shown), math.ceil(sum(widths) * TIGHTEST / (right - box.x - GAP * len(shown))))
    if turns > 1:  # they take turns, and are not made too small to read
        turn = int(view.clock(1 / BADGES_S) / BADGES_S + 0.5) % turns
        shown, widths = shown[turn::turns], widths[turn::turns]
    squeeze = min(1, (right - box.x - GAP * len(shown)) / (sum(widths) or 1))
    x = box.x
    for badge, width in zip(shown, widths, strict=True):
        pill = Box(x, box.y + 1, width * squeeze, box.h - 2)
        pen.panel(pill, pen.tones[badge["tone"]], None, 14)
        pen.text(badge["text"], pill.cx, pill.cy, 17, theme.INK, "centre", bold=True, fit=pill.w - 14)
        x = pill.right + GAP


def caption(pen: Pen, view: View, box: Box) -> None:
    """A banner that opens from its middle, and fades as it goes."""
    if not (words := view["caption"]):
        return
    age = view.fresh("caption", CAPTION_S) * CAPTION_S
    opening, alpha = 1 - (1 - min(1, age / 0.2)) ** 3, min(1, (CAPTION_S - age) / 0.25)
    color, detail = pen.tones[words["tone"]], words["detail"]
    band = Box.around(box.cx, box.cy, box.w * max(0.05, opening), box.h)
    pen.rect(band, theme.with_alpha(theme.INK, alpha))
    sheen = theme.gradient(theme.with_alpha(color, 0), color, theme.with_alpha(color, 0), horizontal=True)
    pen.rect(band, theme.with_alpha(theme.WHITE, alpha * (0.16 + 0.5 * max(0, 1 - age * 2))), sheen)
    for y in (band.y, band.bottom - 3):
        pen.rect(Box(band.x, y, band.w, 3), theme.with_alpha(color, alpha))
    alpha *= opening**4
    room, is_figure = box.w - 40, detail.replace(",", "").isdecimal()
    y, size = (box.cy - 38, 30) if is_figure else (box.cy - (20 if detail else 0), 52)
    pen.text(words["text"].upper(), box.cx, y, size, theme.with_alpha(color, alpha), "centre", bold=True, fit=room)
    y, size = (box.cy + 20, 74) if is_figure else (box.cy + 34, 26)
    pen.text(detail, box.cx, y, size, theme.with_alpha(theme.WHITE, alpha), "centre", bold=is_figure, fit=room)
