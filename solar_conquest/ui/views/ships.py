"""What lies on top of the board: the ships, where a roll can land, and whatever is being animated."""

import math
from collections import defaultdict
from typing import NamedTuple

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Event, Game
from solar_conquest.engine.board import DECK, POSITIONS
from solar_conquest.engine.events import dollars
from solar_conquest.engine.preview import landings
from solar_conquest.ui import art, markers, shift_card
from solar_conquest.ui.art import PALETTE
from solar_conquest.ui.narrator import FLIGHTS, MONEY, SHOTS
from solar_conquest.ui.table import Table
from solar_conquest.ui.views.routes import between
from solar_conquest.ui.writer import CENTER, Writer

BERTHS = (-0.75, -2.4, 0.3, -1.57, 2.85, 1.3)  # the bearing of each ship that shares a position
TUMBLING_SHARE = 0.5  # of a throw's beat; the dice lie still for the rest
MOVING = ("rolled", *FLIGHTS, *SHOTS, *MONEY)


class Places(NamedTuple):
    area: Box
    points: dict[int, Point]  # where each position in view is drawn
    zoom: float

    def radius(self, position: int) -> float:
        return markers.radius_of(POSITIONS[position]) * self.zoom

    @property
    def ship_radius(self) -> float:
        return 15 if self.zoom == 1 else 21

    def berths(self, game: Game) -> dict[int, Point]:
        """Where each ship in view is parked: beside its position, so that the marker stays visible."""
        parked, crowd = {}, defaultdict[int, int](int)
        for player in game.players_in():
            if player.position in self.points:
                x, y = self.points[player.position]
                bearing, reach = BERTHS[crowd[player.position]], self.radius(player.position) + self.ship_radius * 0.7
                parked[player.number] = x + reach * math.cos(bearing), y + reach * math.sin(bearing)
                crowd[player.position] += 1
        return parked


def paint(pen: Writer, places: Places, table: Table) -> None:
    game, beat = table.shown, table.director.beat
    if table.forecasting:
        _draw_landings(pen, places, game)
    for position in (n for n in (game.choices() if table.choosing else ()) if n in places.points):
        pen.ring(*places.points[position], places.radius(position) + 8, 1.5, PALETTE.secondary)
        if position == table.picked:
            pen.ring(*places.points[position], places.radius(position) + 14, 4, theme.WHITE)
    flying = beat.event.player if beat and beat.event.kind in FLIGHTS else 0
    for number, point in places.berths(game).items():
        if number != flying:
            if number == game.actor.number:
                pen.glow(*point, places.ship_radius * 2.6, art.player_color(number))
            art.draw_ship(pen, point, places.ship_radius, number, art.mark_of(game, number))
    if beat:
        _animate(pen, places, game, beat.event, table.director.progress)


def _animate(pen: Writer, places: Places, game: Game, event: Event, progress: float) -> None:
    if event.kind in FLIGHTS:
        _draw_flight(pen, places, game, event, progress)
    elif event.kind in MONEY:
        _draw_money(pen, places.berths(game).get(event.player, places.area.center), places.area, event, progress)
    elif event.kind == "card":
        shift_card.draw(pen, Box.around(*places.area.center, *shift_card.SIZE), DECK[event.amount])
    if event.kind in SHOTS:
        _draw_shot(pen, places.berths(game), event, progress)
    if event.dice:
        _draw_throw(pen, places.area.center, event.dice, progress)


def _draw_landings(pen: Writer, places: Places, game: Game) -> None:
    totals = defaultdict(list)
    for landing in landings(game, game.actor):
        if landing.reachable and landing.position in places.points:
            totals[landing.position].append(str(landing.total))
    for position, numbers in totals.items():
        (x, y), reach = places.points[position], places.radius(position) * 0.72 + 7
        label = ", ".join(numbers)
        box = Box.around(x - reach, y - reach, max(17, pen.text_width(label, 12, bold=True) + 8), 17)
        pen.panel(box, theme.INK, PALETTE.accent, 4)
        pen.write(label, box.center, 12, PALETTE.accent, CENTER, bold=True)


def _draw_flight(pen: Writer, places: Places, game: Game, event: Event, progress: float) -> None:
    points = [places.points[position] for position in event.path if position in places.points]
    if points and event.path[-1] not in places.points:
        points.append(places.area.at(0.97, 0.03))
    if len(points) < 2:
        return
    travelled = progress * progress * (3 - 2 * progress) * (len(points) - 1)
    leg = min(int(travelled), len(points) - 2)
    start, end = points[leg], points[leg + 1]
    here, heading = between(start, end, travelled - leg), math.atan2(end[1] - start[1], end[0] - start[0])
    pen.polyline([*points[: leg + 1], here], theme.with_alpha(art.player_color(event.player), 0.8), 3)
    radius = places.ship_radius
    pen.glow(here[0] - radius * math.cos(heading), here[1] - radius * math.sin(heading), radius * 1.4, theme.WARNING)
    art.draw_ship(pen, here, radius, event.player, art.mark_of(game, event.player), heading)


def _draw_throw(pen: Writer, middle: Point, dice: tuple[int, int], progress: float) -> None:
    (x, y), energy = middle, max(0.0, 1 - progress / TUMBLING_SHARE)
    turns = int(energy**1.5 * 9)
    pen.glow(x, y, 190, theme.INK)
    for side, value in zip((-1, 1), dice, strict=True):
        hop = abs((energy * (3 + side * 0.5)) % 1 * 2 - 1)
        center = x + side * (44 + 70 * energy), y - (1 - hop * hop) * 70 * energy
        art.draw_die(pen, center, 72, (value - 1 + turns * side) % 6 + 1)


def _draw_shot(pen: Writer, berths: dict[int, Point], event: Event, progress: float) -> None:
    if not (gun := berths.get(event.player)):
        return
    target = berths.get(event.other, (gun[0] - 90, gun[1] - 30))  # Nav does not show what lies behind
    aim = (target[0] + 22, target[1] - 26) if event.kind == "missed" else target
    tip = between(gun, aim, min(1, progress * 5))
    pen.polyline([gun, tip], theme.with_alpha(theme.BAD, 1 - progress), 7)
    pen.polyline([gun, tip], theme.with_alpha(theme.WHITE, 1 - progress), 2)
    if event.kind != "missed":
        reach = 150 if event.kind == "destroyed" else 70
        pen.glow(*target, reach * (0.4 + progress), theme.with_alpha(theme.WARNING, 1 - progress))


def _draw_money(pen: Writer, ship: Point, area: Box, event: Event, progress: float) -> None:
    is_paid = event.kind == "rent"
    text, color = (dollars(-event.amount), theme.BAD) if is_paid else (f"+{dollars(event.amount)}", theme.GOOD)
    width = pen.text_width(text, TypeScale.HEADING, True) + 22
    box = Box.around(ship[0], ship[1] - 30 - 24 * progress, width, 36).kept_inside(area)
    pen.panel(box, theme.INK, color)
    pen.write(text, box.center, TypeScale.HEADING, color, CENTER, bold=True)
