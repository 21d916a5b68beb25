"""Properties to pick from, in as many columns as they need."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from kivy.metrics import dp
from kivy.uix.gridlayout import GridLayout

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import Game
from solar_conquest.engine.board import POSITIONS
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art, markers
from solar_conquest.ui.widgets import Drawing, Item, pool
from solar_conquest.ui.writer import RIGHT, Writer


class DrawnLine(Item):
    """Its cells are drawn, since a Label for each would make a list of 48 too slow to open."""

    def __init__(self) -> None:
        super().__init__(size_hint_y=1, padding=0, radius="4dp")
        self.cells = Drawing()
        self.add_widget(self.cells)

    def show(self, is_selected: bool, is_striped: bool, paint: Callable[..., None], *subject: Any) -> None:
        self.selected = is_selected
        self.fill = art.SELECTED if is_selected else theme.mix(theme.PANEL, theme.PANEL_RAISED, 0.6 * is_striped)
        self.cells.show(paint, *subject)


class PropertyList(GridLayout):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(orientation="tb-lr", rows=1, row_force_default=True, **kwargs)
        self.spare: list[DrawnLine] = []
        self.bind(height=self._fit_rows, rows=self._fit_rows)

    def offer(
        self,
        game: Game,
        positions: Sequence[int],
        chosen: Collection[int | None],
        pick: Callable[[int], object],
        by_turn: bool,
        most_rows: int = 24,
    ) -> None:
        lines = pool(self, self.spare, len(positions), DrawnLine)
        self.rows = max(1, -(-len(lines) // max(1, -(-len(lines) // most_rows))))
        for index, (line, position) in enumerate(zip(lines, positions, strict=True)):
            line.name, line.job, line.hint = POSITIONS[position].name, partial(pick, position), _about(game, position)
            subject = markers.short_name(position), markers.code_color(game, position, by_turn), game.value(position)
            line.show(position in chosen, index % 2 == 0, _paint, *subject, POSITIONS[position].monopoly)

    def _fit_rows(self, *_: object) -> None:
        self.row_default_height = int(min(dp(28), self.height / self.rows))


def _about(game: Game, position: int) -> str:
    pod = ", with a Fuel Pod" * game.has_pod[position]
    return f"{POSITIONS[position].monopoly}{pod}. Rent {dollars(game.rent(position))}"


def _paint(pen: Writer, box: Box, name: str, color: theme.Color, value: int, monopoly: str) -> None:
    is_wide = box.w > 220
    price, rest = box.inset(6, 0).cut_right(48 if is_wide else 38)
    pen.write(name, rest, 15 if is_wide else 13, color)
    pen.write(dollars(value), price, 13 if is_wide else 12, theme.MUTED, RIGHT)
    if is_wide:
        pen.write(monopoly, rest, 13, theme.MUTED, RIGHT)
