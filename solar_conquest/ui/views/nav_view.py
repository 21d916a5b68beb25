"""Nav: a close-up of the way ahead, with the landings that stay in orbit as a side branch."""

from itertools import pairwise

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Game
from solar_conquest.engine.board import BANK, ORBITS, POSITIONS, SINOPE
from solar_conquest.engine.preview import landings
from solar_conquest.engine.routes import orbit_of, way_ahead
from solar_conquest.ui import art, markers
from solar_conquest.ui.art import PALETTE
from solar_conquest.ui.views.routes import Route, draw_routes
from solar_conquest.ui.writer import Writer

ZOOM = 2.0
COLUMNS = 4


def side_branch(game: Game, route: list[int]) -> list[int]:
    """The orbit positions off the route that this roll can reach, in the order of flight."""
    found: list[int] = []
    for landing in landings(game, game.actor):
        for position in (landing.divert_to, landing.position):
            if position is not None and position not in (*route, *found) and orbit_of(position):
                found.append(position)
    return found


def paint(pen: Writer, area: Box, game: Game, lines: bool, by_turn: bool) -> dict[int, Point]:
    """Draw the view, and return where each position lies."""
    route = way_ahead(game.actor.position)
    branch = side_branch(game, route)
    grid = Box(area.x + 84, area.y + 76, area.w - 92, area.h - 60)
    width, height = grid.w / COLUMNS, grid.h / (4 if branch else 3)
    points = {}
    for index, position in enumerate(route):
        row, column = divmod(index, COLUMNS)
        points[position] = grid.x + width * (COLUMNS - 1 - column if row % 2 else column), grid.y + height * row
    branch_width = grid.w / max(COLUMNS, len(branch))
    points |= {
        position: (grid.x + branch_width * index, grid.y + height * 3 + 14) for index, position in enumerate(branch)
    }

    if branch:
        planet = str(orbit_of(branch[0]))
        band = Box(area.x + 8, points[branch[0]][1] - 54, area.w - 16, 0)
        pen.panel(band._replace(h=area.bottom - band.y), theme.with_alpha(theme.INK, 0.55), theme.PANEL_RAISED)
        pen.write(f"Staying in {planet}'s orbit", (band.right - 14, band.y + 16), 14, PALETTE.secondary, 1, bold=True)
    if lines:
        draw_routes(pen, [_leg(a, b, points) for a, b in pairwise(route)], weight=1.8)
    if lines and branch:
        fork = ORBITS[planet].fork if ORBITS[planet].fork in route else SINOPE
        (x, y), (first_x, first_y) = points[fork], points[branch[0]]
        detour = (
            [(x - 46, y + 30), (x - 46, first_y - 44), (first_x - 46, first_y - 44)]
            if x != first_x
            else [(x - 46, y + 30)]
        )
        legs = [_leg(fork, branch[0], points, *detour, (first_x - 46, first_y))]
        legs += [_leg(a, b, points) for a, b in pairwise(branch)]
        draw_routes(pen, legs, theme.with_alpha(PALETTE.secondary, 0.5), 1.4)
    for position, point in points.items():
        markers.draw_marker(pen, game, position, point, by_turn, ZOOM)
        _draw_label(pen, game, position, point, branch_width - 14 if position in branch else width - 24, by_turn)
    return points


def _radius(position: int) -> float:
    return markers.radius_of(POSITIONS[position]) * ZOOM


def _leg(start: int, end: int, points: dict[int, Point], *corners: Point) -> Route:
    return (points[start], *corners, points[end]), _radius(start) + 5, _radius(end) + 5


def _draw_label(pen: Writer, game: Game, position: int, point: Point, room: float, by_turn: bool) -> None:
    reach = _radius(position) * 0.72 + 6
    box = Box(point[0] + reach, point[1] + reach - 4, room - reach, 19)
    for row in pen.wrap(POSITIONS[position].name, box.w * 0.92):  # bold type runs wider
        pen.write(row, box, TypeScale.BODY, markers.code_color(game, position, by_turn), bold=True)
        box = box.row(1, box.h)
    for index, fact in enumerate(markers.facts(game, position)):
        pen.write(fact, box.row(index, 16), TypeScale.CAPTION, theme.MUTED)
    if (owner := game.owner[position]) != BANK:
        badge = point[0] - reach + 2, point[1] + reach - 2
        markers.draw_token(pen, badge, 9, art.player_color(owner), markers.owners_mark(game, owner, by_turn))
