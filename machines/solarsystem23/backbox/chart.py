"""The solar system, with the planets visited, the destination and the ship."""

import math

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.art import Point, mirrored, outline
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

Bodies = dict[str, tuple[float, float, float]]
BODIES: Bodies = {  # how far out, how far down, and radius
    "mercury": (0.00, 0.36, 11),
    "venus": (0.085, 0.62, 17),
    "earth": (0.19, 0.40, 19),
    "mars": (0.29, 0.66, 14),
    "jupiter": (0.425, 0.42, 41),
    "saturn": (0.61, 0.56, 29),
    "uranus": (0.775, 0.34, 22),
    "neptune": (0.89, 0.62, 21),
    "pluto": (1.00, 0.38, 10),
}
SHIP = (
    ("ff8a3d", mirrored(outline("34,32 14,4 2,4 12,36"))),
    ("eef2fb", mirrored(outline("99,50 90,38 76,29 56,25 34,27 12,36"))),
    ("b4c0dc", outline("99,50 90,62 76,71 56,75 34,73 12,64 12,56 70,58")),
    ("ff8a3d", mirrored(outline("99,50 90,38 82,32"))),
    ("2777cf", mirrored(outline("72,50 70,42 64,38 58,42 56,50"))),
)
UNVISITED = theme.rgb("8d94ad")
TOUR_S = 5


def _bodies(view: View) -> Bodies:
    """A planet that the table has added goes beyond the others, which close up to make room."""
    added = [name for name in view.rows("planets") if name not in BODIES]
    bodies = BODIES | {name: (1 + 0.1 * n, 0.38 + 0.26 * (n % 2), 12) for n, name in enumerate(added, 1)}
    return {name: (out / (1 + 0.1 * len(added)), down, radius) for name, (out, down, radius) in bodies.items()}


def _place(view: View, name: str, box: Box) -> tuple[float, float, float]:
    """Its middle and its radius."""
    if name == "sun":
        return box.x - box.h * 0.04, box.cy, box.h * 0.3
    out, down, radius = _bodies(view)[name]
    grown = min(box.h / 200, 1) * (box.w / 760) ** 0.45
    first, last = box.x + box.h * 0.26 + box.w * 0.075, box.right - box.w * 0.055
    return first + (last - first) * out, box.y + box.h * down, radius * grown


def target(view: View) -> str:
    phase = view.text("phase")
    if phase.startswith("sun_"):
        return "sun"
    return view.text("planet_pointer" if phase == "planet_select" else "destination")


def planets(pen: Pen, view: View, box: Box) -> None:
    sun_x, sun_y, sun_radius = _place(view, "sun", box)
    playing, visited, chosen = view["cabinet_state"] == "play", view.text("planets_visited").split(","), target(view)
    for name in _bodies(view):
        x, y, _ = _place(view, name, box)
        _orbit(pen, box, sun_x, math.dist((x, y), (sun_x, sun_y)))
    pen.glow(sun_x, sun_y, box.h * 0.5, theme.rgb("ffa030"))
    pen.glow(sun_x, sun_y, box.h * 0.5, theme.rgb("ff8a1e"))
    pen.sphere(sun_x, sun_y, sun_radius, theme.PLANETS["sun"])
    for name in _bodies(view):
        x, y, radius = _place(view, name, box)
        bright = not playing or name in (*visited, chosen, "earth")
        pen.sphere(x, y, radius, theme.PLANETS.get(name, theme.PLANETS["moon"]), theme.WHITE if bright else UNVISITED)
        color = pen.accent if name == chosen else theme.GOOD if name in visited else theme.MUTED
        pen.text(
            name.capitalize(),
            x,
            y + radius + (22 if box.w > 600 else 12),
            16 if box.w > 600 else 12,
            color,
            "centre",
            bold=name in (*visited, chosen),
        )
        if name in visited:
            x, y = x + radius * 0.75 + 3, y - radius * 0.75 - 3
            pen.disc(x, y, 9, theme.GOOD)
            pen.line([(x - 4.5, y), (x - 1.5, y + 3.5), (x + 4.5, y - 3.5)], 2, theme.INK)


def _orbit(pen: Pen, box: Box, sun_x: float, radius: float) -> None:
    """Shorter and shorter arcs, one on another, so that it fades at its ends."""
    for share in (1, 0.85, 0.7, 0.5):
        reach = math.asin(min(1, box.h / 2 * share / radius)) / math.tau
        pen.arc(sun_x, box.cy, radius, (0.25 - reach, 0.25 + reach), 1, theme.with_alpha(pen.secondary, 0.055))


def journey(view: View) -> float:
    """How far the ship has come, from 0 to 1. The legs take equal shares."""
    legs, leg = view.text("legs"), str(view["leg"])
    if view["phase"] == "landing":
        return 1
    if leg not in legs:
        return 0
    return (legs.index(leg) + 1 - view.time_left("leg_seconds", smooth=True)) / len(legs)


def mission(pen: Pen, view: View, box: Box) -> None:
    phase, chosen = view.text("phase"), target(view)
    if chosen not in (*_bodies(view), "sun"):
        if view["planet_pointer"] in _bodies(view):
            x, y, radius = _place(view, view["planet_pointer"], box)
            _reticle(pen, x, y, radius, 0, theme.with_alpha(pen.secondary, 0.6))
        _fly(pen, view, box, "mars", 0, burning=False, course=False)
        return
    _reticle(pen, *_place(view, chosen, box), view.clock(), pen.accent)
    if chosen == "sun":
        share = 1 - view.time_left("sun_seconds", smooth=True) if phase == "sun_mission" else phase == "sun_landing"
        _fly(pen, view, box, chosen, share, burning=phase == "sun_mission")
    else:
        _fly(
            pen,
            view,
            box,
            chosen,
            journey(view),
            burning=phase.startswith(("launch", "leg_")) and not view["leg_stalled"],
        )


def tour(pen: Pen, view: View, box: Box) -> None:
    stops = ("saturn", "mercury", "pluto", "jupiter", "neptune", "uranus")
    trip, seconds = divmod(view.clock(), TOUR_S)
    chosen = stops[int(trip) % len(stops)]
    _reticle(pen, *_place(view, chosen, box), view.clock(), pen.accent)
    _fly(pen, view, box, chosen, (1 - math.cos(math.pi * seconds / TOUR_S)) / 2, burning=True)


def _reticle(pen: Pen, x: float, y: float, radius: float, clock: float, color: theme.Color) -> None:
    for quarter in range(4):
        start = quarter / 4 + clock * 0.12 + 0.045
        pen.arc(x, y, radius + 8 + 1.5 * math.sin(clock * 5), (start, start + 0.16), 2, color)


def _course(view: View, box: Box, chosen: str, share: float) -> Point:
    """An arch from just above the Earth to just above the destination."""
    (x0, y0, r0), (x1, y1, r1) = _place(view, "earth", box), _place(view, chosen, box)
    if chosen == "sun":
        x1, y1, r1 = x1 + r1 + 22, y1 - r1 * 0.6, -20
    y0, y1 = y0 - r0 - 14, y1 - r1 - 20
    peak = max(box.y - 4, min(y0, y1) - 20 - abs(x1 - x0) * 0.2)
    return x0 + (x1 - x0) * share, (1 - share) ** 2 * y0 + 2 * share * (1 - share) * peak + share**2 * y1


def _fly(pen: Pen, view: View, box: Box, chosen: str, share: float, burning: bool, course: bool = True) -> None:
    if course:
        pen.line([_course(view, box, chosen, step / 16) for step in range(17)], 1, theme.with_alpha(theme.TEXT, 0.3))
    if share:
        pen.line([_course(view, box, chosen, share * step / 16) for step in range(17)], 2, pen.accent)
    (x, y), (ahead_x, ahead_y) = _course(view, box, chosen, share), _course(view, box, chosen, share + 0.01)
    heading = math.atan2(y - ahead_y, ahead_x - x) if share or burning else math.pi / 2
    if burning:
        flicker = math.sin(view.clock() * 40)
        for back, radius, color in ((27, 15, "ff6a14"), (20, 13, "fff3b8")):
            back += round(flicker * 2)
            pen.glow(x - back * math.cos(heading), y + back * math.sin(heading), radius + flicker, theme.rgb(color))
    pen.picture(SHIP, Box.around(x, y, 38, 24), degrees=math.degrees(heading))
