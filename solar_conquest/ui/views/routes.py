"""Nav Lines: a line from each position to the next, with an arrowhead half way."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from liftoff.graphics import theme
from liftoff.graphics.box import Point
from solar_conquest.ui.writer import Writer

ROUTE_COLOR = theme.rgb("7f9bd6", 0.7)
Route = tuple[Sequence[Point], float, float]  # its corners, and the radii of the markers at its two ends


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _towards(start: Point, end: Point, distance: float) -> Point:
    return between(start, end, distance / math.dist(start, end))


def draw_routes(pen: Writer, routes: Iterable[Route], color: theme.Color = ROUTE_COLOR, weight: float = 1) -> None:
    strokes = []
    for corners, start_radius, end_radius in routes:
        first, last = (
            _towards(corners[0], corners[1], start_radius + 1),
            _towards(corners[-1], corners[-2], end_radius + 1),
        )
        strokes += list(pairwise([first, *corners[1:-1], last]))
        start, end = strokes[-1]
        x, y = tip = between(start, end, 0.55)
        heading = math.atan2(end[1] - start[1], end[0] - start[0])
        for turn in (-0.6, 0.6):
            strokes.append(
                (tip, (x - 5 * weight * math.cos(heading + turn), y - 5 * weight * math.sin(heading + turn)))
            )
    pen.strokes(strokes, color, 1.2 * weight)
