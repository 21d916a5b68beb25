"""What lies on top of the board: the ships, where a roll can land, and whatever is being animated."""

import math
from collections import defaultdict
from collections.abc import Sequence

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Game
from solar_conquest.engine.preview import landings
from solar_conquest.ui import art
from solar_conquest.ui.kit.form import PALETTE, Form
from solar_conquest.ui.kit.writer import CENTER, Writer
from solar_conquest.ui.layout import layout
from solar_conquest.ui.panes.routes import between
from solar_conquest.ui.table_pane import TablePane

BERTHS = (-0.75, -2.4, 0.3, -1.57, 2.85, 1.3)  # the bearing of each ship that shares a position


class ShipsPane(TablePane):
    def paint(self, pen: Form) -> None:
        game, director = self.table.shown, self.table.director
        self.table.board.controls()  # the board must be laid out first
        if not game:
            return
        if self.table.forecasting:
            self._draw_landings(pen, game)
        if self.table.choosing:
            self._draw_choices(pen, game)
        beat = director.beat
        for number, point in self.berths(game).items():
            if not beat or beat.flying != number:
                if number == game.actor.number:
                    pen.glow(*point, self.ship_radius * 2.6, art.player_color(number))
                art.draw_ship(pen, point, self.ship_radius, number)
        if beat and beat.draw:
            beat.draw(pen, director.progress)
        if self.table.banner:
            area = layout(pen.screen).board
            width = min(pen.text_width(self.table.banner, TypeScale.LEAD) + 40, area.w - 20)
            box = Box.around(*area.at(0.5, 0.07), width, 44)
            pen.panel(box, theme.PANEL, PALETTE.accent)
            pen.write(self.table.banner, box.inset(16, 0), TypeScale.LEAD, align=CENTER)
        if beat:
            for key in ("spacebar", "enter", "escape"):
                pen.shortcut(key, director.skip)

    def covers(self, point: Point) -> bool:
        return self.table.director.beat is not None

    def clicked_beside_controls(self, point: Point) -> None:
        self.table.director.skip()

    @property
    def ship_radius(self) -> float:
        return 15 if self.table.board.zoom == 1 else 21

    def berths(self, game: Game) -> dict[int, Point]:
        """Where each ship in view is parked: beside its position, so that the marker stays visible."""
        board, parked = self.table.board, {}
        crowd: dict[int, int] = defaultdict(int)
        for player in game.players_in():
            if player.position in board.points:
                x, y = board.points[player.position]
                bearing, reach = BERTHS[crowd[player.position]], board.radius(player.position) + self.ship_radius * 0.7
                parked[player.number] = x + reach * math.cos(bearing), y + reach * math.sin(bearing)
                crowd[player.position] += 1
        return parked

    def draw_flight(self, pen: Writer, number: int, path: Sequence[int], progress: float) -> None:
        points = [self.table.board.points[position] for position in path if position in self.table.board.points]
        if points and path[-1] not in self.table.board.points:
            points.append(layout(pen.screen).board.at(0.97, 0.03))
        if len(points) < 2:
            return
        travelled = progress * progress * (3 - 2 * progress) * (len(points) - 1)
        leg = min(int(travelled), len(points) - 2)
        start, end = points[leg], points[leg + 1]
        here, heading = between(start, end, travelled - leg), math.atan2(end[1] - start[1], end[0] - start[0])
        pen.polyline([*points[: leg + 1], here], theme.with_alpha(art.player_color(number), 0.8), 3)
        radius = self.ship_radius
        pen.glow(
            here[0] - radius * math.cos(heading), here[1] - radius * math.sin(heading), radius * 1.4, theme.WARNING
        )
        art.draw_ship(pen, here, radius, number, heading)

    def _draw_landings(self, pen: Writer, game: Game) -> None:
        board, totals = self.table.board, defaultdict(list)
        for landing in landings(game, game.actor):
            if landing.reachable and landing.position in board.points:
                totals[landing.position].append(str(landing.total))
        for position, numbers in totals.items():
            (x, y), reach = board.points[position], board.radius(position) * 0.72 + 7
            label = ", ".join(numbers)
            box = Box.around(x - reach, y - reach, max(17, pen.text_width(label, 12, bold=True) + 8), 17)
            pen.panel(box, theme.INK, PALETTE.accent, 4)
            pen.write(label, box.center, 12, PALETTE.accent, CENTER, bold=True)

    def _draw_choices(self, pen: Writer, game: Game) -> None:
        board = self.table.board
        for position in game.choices():
            if position in board.points:
                pen.ring(*board.points[position], board.radius(position) + 8, 1.5, PALETTE.secondary)
                if position == self.table.picked:
                    pen.ring(*board.points[position], board.radius(position) + 14, 4, theme.WHITE)
