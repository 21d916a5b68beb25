"""The property calculator."""

from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import BUY
from solar_conquest.engine.board import BANK, MONOPOLIES, POSITIONS, PROPERTIES
from solar_conquest.engine.events import dollars
from solar_conquest.ui import markers
from solar_conquest.ui.kit.form import PALETTE, Form
from solar_conquest.ui.kit.writer import CENTER, RIGHT
from solar_conquest.ui.windows.card import PropertyCard, buy_button, sell_button
from solar_conquest.ui.windows.window import Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

ROWS, ROW_HEIGHT = 24, 21  # two columns hold the whole board, so there is nothing to scroll
Filter = int | str | None  # an owner's number, a monopoly, or everything


def _cells(row: Box) -> list[Box]:
    owner, fuel, rent, price, _, name = row.inset(4, 0).columns(44, 44, 64, 54, 14, 180, gap=0)
    return [owner, fuel, rent, price, name]


class Calculator(Window):
    title = "Property calculator"
    hides_board = True
    extent = (964, 656)

    def __init__(self, table: "Table", only: Filter = None) -> None:
        super().__init__(table)
        self.only = only
        self.selected: int | None = None

    def listed(self) -> list[int]:
        if isinstance(self.only, int):
            return self.game.properties(self.only)
        return list(MONOPOLIES[self.only] if self.only else PROPERTIES)

    def paint_body(self, pen: Form, body: Box) -> None:
        filters, table = body.cut_right(130, 14)
        self._paint_filters(pen, filters)
        listed = self.listed()
        if self.selected not in listed:
            self.selected = None
        for start, column in zip((0, ROWS), table.columns(1, 1, gap=14), strict=True):
            if start and len(listed) <= start:
                break
            heading, rows = column.cut_top(24)
            for caption, cell, align in zip(
                ("Owner", "Fuel", "Rent", "Price", "Name"), _cells(heading), (CENTER, 1, 1, 1, 0), strict=True
            ):
                pen.caption(caption, cell, align)
            for index, position in enumerate(listed[start : start + ROWS]):
                self._paint_row(pen, rows.row(index, ROW_HEIGHT), position, striped=index % 2 == 0)
        if not listed:
            pen.write("No property.", table.cut_top(30)[1].row(0, 30).inset(8, 0), color=theme.MUTED)
        for key, step in (("down", 1), ("up", -1), ("right", ROWS), ("left", -ROWS)):
            pen.shortcut(key, partial(self._move, step))

    def paint_buttons(self, pen: Form, row: Box) -> Box:
        rest = super().paint_buttons(pen, row)
        subject = POSITIONS[self._subject()]
        note = (
            f"Selected: {subject.name}"
            if self.selected
            else f"The ship is on {subject.name}. Click a row to select it."
        )
        pen.write(note, rest, 14, theme.MUTED)
        return rest

    def buttons(self) -> list[Button]:
        position = self._subject()
        card = (lambda: self.table.open(PropertyCard(self.table, position))) if position in PROPERTIES else None
        return [
            buy_button(self.table, position, partial(self.table.act, BUY)),
            sell_button(self.table, position, self.table.act),
            Button("CARD", card, ["c", "enter"]),
            Button("Close", self.dismiss, ["p"]),
        ]

    def _subject(self) -> int:
        return self.selected or self.game.actor.position

    def _paint_filters(self, pen: Form, box: Box) -> None:
        filters: dict[str, Filter] = {"ALL": None, "BANK": BANK}
        filters |= {f"PLAYER {player.number}": player.number for player in self.game.players}
        filters |= {monopoly.upper(): monopoly for monopoly in MONOPOLIES}
        for index, (label, only) in enumerate(filters.items()):
            hint = self.game.player(only).name if only and isinstance(only, int) else ""
            pen.button(
                label,
                box.row(index, 25, 3),
                partial(self._filter, only),
                hint=hint,
                selected=only == self.only,
                size=13,
            )

    def _paint_row(self, pen: Form, row: Box, position: int, striped: bool) -> None:
        game, place = self.game, POSITIONS[position]
        if position == self.selected:
            pen.panel(row, theme.mix(theme.PANEL, PALETTE.secondary, 0.25), PALETTE.secondary, 4)
        elif striped:
            pen.rect(row, theme.mix(theme.PANEL, theme.PANEL_RAISED, 0.55))
        owner, fuel, rent, price, name = _cells(row)
        ink = theme.TEXT if game.owner[position] else theme.MUTED
        fuel_price = game.fuel_price(position)
        pen.write(str(game.owner[position]), owner, 14, ink, CENTER)
        pen.write("" if fuel_price is None else dollars(fuel_price), fuel, 14, ink, RIGHT)
        pen.write(dollars(game.rent(position)), rent, 14, ink, RIGHT)
        pen.write(dollars(place.price), price, 14, ink, RIGHT)
        width = pen.write(place.name, name, 14, markers.code_color(game, position))
        if game.has_pod[position]:
            markers.draw_pod_ring(pen, (name.x + width + 14, name.center[1]), 1)
        pen.spot(place.name, row, partial(self._select, position), radius=4)

    def _filter(self, only: Filter) -> None:
        self.only = only
        self.repaint()

    def _select(self, position: int) -> None:
        self.selected = None if position == self.selected else position
        self.repaint()

    def _move(self, step: int) -> None:
        if listed := self.listed():
            index = listed.index(self.selected) + step if self.selected in listed else 0
            self.selected = listed[max(0, min(index, len(listed) - 1))]
            self.repaint()
