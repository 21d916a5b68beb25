"""The Map: the whole solar system."""

import math

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Game
from solar_conquest.engine.board import EARTH, ORBITS, POSITIONS, Orbit
from solar_conquest.ui import markers
from solar_conquest.ui.views.routes import draw_routes
from solar_conquest.ui.writer import CENTER, LEFT, RIGHT, Writer

SUN = (0.505, 0.7)
GIANT_RADII = {"Jupiter": 44, "Saturn": 33, "Uranus": 26, "Neptune": 26}
BEFORE, AFTER, BELOW = (-23, 0, RIGHT), (23, 0, LEFT), (0, 35, CENTER)
LABEL_PLACES = {  # where each name has room: across, down and alignment. The others go below.
    "Earth": (-32, 0, RIGHT),
    "Solar Space Dock": BEFORE,
    "Mercury": (0, 29, CENTER),
    "Callisto": BEFORE,
    "Ganymede": (-22, 29, LEFT),
    "Jupiter Research Lab": (-23, -4, RIGHT),
    "Uranus Research Lab": (14, 36, RIGHT),
    "Pluto": AFTER,
    "Mars": (0, -29, CENTER),
    "Venus": AFTER,
    "Saturn Research Lab": (24, 10, LEFT),
    "Titan": AFTER,
    "Neptune Research Lab": (40, 54, RIGHT),
}


def _project(area: Box, xy: Point) -> Point:
    return area.inset(4, 10).at(xy[0] * 1.01 - 0.012, 1 - xy[1])


def _points(area: Box) -> dict[int, Point]:
    return {place.number: _project(area, place.xy) for place in POSITIONS}


def paint_scenery(pen: Writer, area: Box, by_turn: bool) -> None:
    """Draw all that is the same in every game."""
    points = _points(area)
    sun = _project(area, SUN)
    pen.glow(*sun, 170, theme.rgb("ff9d2e", 0.75))
    pen.sphere(*sun, 38, theme.PLANETS["sun"])
    pen.glow(*sun, 70, theme.rgb("fff3b8", 0.7))
    for name, orbit in ORBITS.items():
        _draw_giant(pen, name, _project(area, orbit.centre), orbit, points)
    for place in POSITIONS:
        if place.size == "best" or place.number == EARTH:
            _draw_name(pen, place.name, points[place.number])
    _draw_legend(pen, _project(area, (0.025, 0.462)), by_turn)


def paint(pen: Writer, area: Box, game: Game | None, lines: bool, by_turn: bool) -> dict[int, Point]:
    """Draw the positions over the scenery, and return where each lies."""
    points = _points(area)
    if lines:
        steps = [(place.number, after) for place in POSITIONS for after in place.successors]
        draw_routes(pen, [((points[a], points[b]), _radius(a), _radius(b)) for a, b in steps])
    for place in POSITIONS:
        markers.draw_marker(pen, game, place.number, points[place.number], by_turn)
    return points


def _radius(position: int) -> float:
    return markers.radius_of(POSITIONS[position])


def _draw_giant(pen: Writer, name: str, center: Point, orbit: Orbit, points: dict[int, Point]) -> None:
    surface, radius = theme.PLANETS[name.lower()], GIANT_RADII[name]
    tint = theme.rgb(surface.colors[1])
    loop = [(points[n][0] - center[0], points[n][1] - center[1]) for n in range(orbit.first, orbit.last + 1)]
    stretch = math.sqrt(sum(x * x for x, _ in loop) / sum(y * y for _, y in loop))
    height = math.hypot(loop[0][0] / stretch, loop[0][1]) * 2.16
    pen.rect(Box.around(*center, height * stretch, height), theme.with_alpha(tint, 0.1), theme.disc(0.84))
    globe = center[0], center[1] - 9
    pen.glow(*globe, radius * 2.6, theme.with_alpha(tint, 0.5))
    pen.sphere(*globe, radius, surface)
    label = center[0], globe[1] + radius + 13
    pen.write(" ".join(name.upper()), label, TypeScale.CAPTION, theme.mix(tint, theme.WHITE, 0.5), CENTER, bold=True)


def _draw_name(pen: Writer, name: str, point: Point) -> None:
    across, down, align = LABEL_PLACES.get(name, BELOW)
    rows = name.split(" ", 1)
    for index, row in enumerate(rows):
        at = point[0] + across, point[1] + down + (index - (len(rows) - 1) / 2) * 14
        pen.write(row, at, TypeScale.CAPTION, theme.TEXT, align)


def _draw_legend(pen: Writer, corner: Point, by_turn: bool) -> None:
    entries = [
        (markers.GREEN, "", "Yours"),
        (markers.BLUE, "", "A rival's"),
        (markers.BROWN, "", "For sale"),
        (None, "", "Fuel Pod"),
        (markers.YELLOW, markers.SYMBOLS["dock"], "Dock"),
        (markers.WHITE, markers.SYMBOLS["lab"], "Lab"),
        (markers.GRAY, markers.SYMBOLS["station"], "Station"),
    ]
    if not by_turn:
        entries = [(color and markers.FOR_SALE, mark, meaning) for color, mark, meaning in entries[2:]]
        entries[-1] = markers.GRAY, *entries[-1][1:]
        entries.insert(2, (theme.PLAYER_COLORS[1], "", "A player's"))
    columns = (0, 64, 136, 208) if by_turn else (0, 76, 156)
    box = Box(corner[0], corner[1], columns[-1] + 88, 46)
    pen.panel(box, theme.with_alpha(theme.INK, 0.6), theme.PANEL_RAISED)
    for index, (color, mark, meaning) in enumerate(entries):
        center = box.x + 15 + columns[index % len(columns)], box.y + 13 + index // len(columns) * 20
        if color:
            markers.draw_token(pen, center, 7, color, mark)
        else:
            markers.draw_pod_ring(pen, center, 3)
        pen.write(meaning, (center[0] + 12, center[1]), TypeScale.CAPTION, theme.MUTED)
