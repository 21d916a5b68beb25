"""The split-flap departures board."""

from string import ascii_uppercase

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

CITIES = ("London", "New York", "Bahrain", "Caracas", "Dakar")
FLIP_S, FLIPS_PER_S = 0.6, 15
FEWEST_FLAPS, FLAP_WIDTH = 8, 24
YELLOW, FLAP, CASE = theme.rgb("ffd84a"), theme.rgb("23262e"), theme.rgb("0b0c10")


def _status(view: View, flight: int) -> tuple[str, theme.Color]:
    if view["flight"] == flight:
        return "Delayed" if view["phase"] == "skill_shot" else view.text("phase") or "En route", YELLOW
    if str(flight) in view.text("flights_landed"):
        return "Landed", theme.GOOD
    return "On time", theme.MUTED


def departures(pen: Pen, view: View, box: Box) -> None:
    pen.panel(box, CASE)
    rows = Box(box.x + 10, box.y + 27, box.w - 20, box.h - 34).rows(*[1] * len(CITIES), gap=3)
    pen.text("DEPARTURES", box.x + 11, box.y + 15, 16, YELLOW, bold=True)
    pen.label(f"{len(view.text('flights_landed'))} of 5 landed", box.right - 11, box.y + 15, align="right")
    count = max(FEWEST_FLAPS, int(rows[0].w / FLAP_WIDTH - 2) // 2)
    for flight, (city, row) in enumerate(zip(CITIES, rows, strict=True), 1):
        status, color = _status(view, flight)
        number, where, how = row.columns(1, count, count, gap=10)
        flying = color == YELLOW
        _flaps(pen, str(flight), number, 1, theme.INK if flying else YELLOW, YELLOW if flying else FLAP)
        _flaps(pen, city, where, count, YELLOW if flying else theme.TEXT)
        if flying:
            status = _flipping(status, view.fresh("phase", FLIP_S, FLIPS_PER_S))
        _flaps(pen, status, how, count, color)


def _flipping(text: str, share: float) -> str:
    """Each flap runs through the alphabet to its letter, and those on the left arrive first."""
    flaps = []
    for place, letter in enumerate(text.upper()):
        to_go = max(0, round(((place + 2) / (len(text) + 1) - share) * FLIP_S * FLIPS_PER_S))
        flaps.append(ascii_uppercase[ascii_uppercase.find(letter) - to_go] if to_go else letter)
    return "".join(flaps)


def _flaps(pen: Pen, text: str, box: Box, count: int, ink: theme.Color, fill: theme.Color = FLAP) -> None:
    pen.rect(box, fill)
    pitch = box.w / count
    for index in range(1, count):
        pen.rect(Box(box.x + index * pitch - 1, box.y, 2, box.h), CASE)
    pen.spaced(text.upper(), box.x, box.cy, pitch, min(19, box.h), ink)
    pen.rect(Box(box.x, box.cy - 0.5, box.w, 1), theme.with_alpha(CASE, 0.45))
