"""The board, as the Map or the Nav view."""

from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics.box import Box, Point
from solar_conquest.engine.board import POSITIONS
from solar_conquest.ui import markers
from solar_conquest.ui.kit.form import Form
from solar_conquest.ui.layout import layout
from solar_conquest.ui.panes import map_view, nav_view
from solar_conquest.ui.table_pane import TablePane

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table


class BoardPane(TablePane):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.points: dict[int, Point] = {}  # where each position in view is drawn
        self.zoom = 1.0

    def depends_on(self) -> object:
        game, view = self.table.shown, self.table.view
        if not game:
            return self.table.settings.nav_lines
        ship = view == "nav" and game.actor.position
        return view, ship, self.table.settings.nav_lines, game.actor.number, game.actor.name, *game.owner, *game.has_pod

    def paint(self, pen: Form) -> None:
        game, lines = self.table.shown, self.table.settings.nav_lines
        area = layout(pen.screen).board
        if game and self.table.view == "nav":
            self.points, self.zoom = nav_view.paint(pen, area, game, lines), nav_view.ZOOM
        else:
            self.points, self.zoom = map_view.paint(pen, area, game, lines), 1
        for position, point in self.points.items() if game else ():
            place, reach = POSITIONS[position], self.radius(position) + 6
            press = partial(self.table.inspect, position) if place.price else None
            pen.spot(
                f"position {position}",
                Box.around(*point, 2 * reach, 2 * reach),
                press,
                (),
                partial(self._hint, position),
                reach,
            )

    def radius(self, position: int) -> float:
        return markers.radius_of(POSITIONS[position]) * self.zoom

    def _hint(self, position: int) -> str:
        place, game = POSITIONS[position], self.table.shown
        title = f"{position}  {place.name}" + (f" ({place.monopoly})" if place.monopoly not in ("", place.name) else "")
        return "\n".join([title, *(markers.facts(game, position) if game else ())])
