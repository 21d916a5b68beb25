"""The property calculator."""

from functools import partial

from kivy.lang import Builder

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import BUY
from solar_conquest.engine.board import BANK, MAX_PLAYERS, MONOPOLIES, POSITIONS, PROPERTIES
from solar_conquest.engine.events import dollars
from solar_conquest.ui import markers
from solar_conquest.ui.table import Table
from solar_conquest.ui.views.property_list import DrawnLine
from solar_conquest.ui.widgets import Button, Job, Push, pool, show_only
from solar_conquest.ui.windows.card import buy_button, sell_button
from solar_conquest.ui.windows.dialog import Dialog
from solar_conquest.ui.writer import CENTER, LEFT, RIGHT, Writer

ROWS = 24  # two columns hold the whole board, so there is nothing to scroll
ALIGNS = (CENTER, RIGHT, RIGHT, RIGHT, LEFT)
Filter = int | str | None  # an owner's number, a monopoly, or everything

Builder.load_string("""
<Calculator>:
    title: "Property calculator"
    width: "964dp"
    spacing: "4dp"
    Row:
        height: "532dp"
        spacing: "14dp"
        BoxLayout:
            orientation: "vertical"
            Drawing:
                id: heading
                size_hint_y: None
                height: "24dp"
            GridLayout:
                id: lines
                orientation: "tb-lr"
                rows: 24
                spacing: "14dp", 0
                row_force_default: True
                row_default_height: "21dp"
                col_force_default: True
                col_default_width: (self.width - self.spacing[0]) / 2
        StackLayout:
            id: filters
            size_hint_x: None
            width: "130dp"
            spacing: "3dp"
""")


class Calculator(Dialog):
    hides_board = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lines = [DrawnLine() for _ in PROPERTIES]
        labels: dict[Filter, str] = {None: "ALL", BANK: "BANK"}
        labels |= {number: f"PLAYER {number}" for number in range(1, MAX_PLAYERS + 1)}
        labels |= {monopoly: monopoly.upper() for monopoly in MONOPOLIES}
        self._filters = {
            only: Push(
                text=label, job=partial(self.change, only=only), size_hint_y=None, height="25dp", font_size="13dp"
            )
            for only, label in labels.items()
        }
        self.footer.ids.fault.color = theme.MUTED

    def begin(self, only: Filter = None) -> None:
        self.only = only
        self.selected: int | None = None
        for player in self.game.players:
            self._filters[player.number].hint = player.name
        absent = range(len(self.game.players) + 1, MAX_PLAYERS + 1)
        show_only(self.ids.filters, [button for only, button in self._filters.items() if only not in absent])

    def listed(self) -> list[int]:
        if isinstance(self.only, int):
            return self.game.properties(self.only)
        return list(MONOPOLIES[self.only] if self.only else PROPERTIES)

    def refresh(self) -> None:
        game, listed, by_turn = self.game, self.listed(), self.table.preferences.turn_colours
        self.selected = self.selected if self.selected in listed else None
        for only, button in self._filters.items():
            button.selected = only == self.only
        self.ids.heading.show(_paint_heading, len(listed))
        for index, (line, n) in enumerate(
            zip(pool(self.ids.lines, self._lines, len(listed), DrawnLine), listed, strict=True)
        ):
            line.name, line.job = POSITIONS[n].name, partial(self.change, selected=None if n == self.selected else n)
            fuel = "" if game.fuel_price(n) is None else dollars(game.fuel_price(n) or 0)
            texts = str(game.owner[n]), fuel, dollars(game.rent(n)), dollars(POSITIONS[n].price), POSITIONS[n].name
            line.show(
                n == self.selected,
                index % 2 == 0,
                _paint_row,
                texts,
                markers.code_color(game, n, by_turn),
                game.has_pod[n],
            )
        name = POSITIONS[self._subject()].name
        note = f"Selected: {name}" if self.selected else f"The ship is on {name}. Click a row to select it."
        self.footer.ids.fault.text = note

    def buttons(self) -> list[Button]:
        position = self._subject()
        card = partial(self.table.open, "card", position=position) if position in PROPERTIES else None
        return [
            buy_button(self.table, position, partial(self.table.act, BUY)),
            sell_button(self.table, position, self.table.act),
            Button("CARD", card, ["c", "enter"]),
            Button("Close", self.dismiss, ["p"]),
        ]

    def shortcuts(self) -> dict[str, Job]:
        steps = {"down": 1, "up": -1, "right": ROWS, "left": -ROWS}
        return {key: partial(self._move, step) for key, step in steps.items()}

    def _subject(self) -> int:
        return self.selected or self.table.viewer.position

    def _move(self, step: int) -> None:
        if listed := self.listed():
            index = listed.index(self.selected) + step if self.selected in listed else 0
            self.change(selected=listed[max(0, min(index, len(listed) - 1))])


def _cells(row: Box) -> list[Box]:
    owner, fuel, rent, price, _, name = row.inset(4, 0).columns(44, 44, 64, 54, 14, 180, gap=0)
    return [owner, fuel, rent, price, name]


def _paint_heading(pen: Writer, box: Box, listed: int) -> None:
    for column in box.columns(1, 1, gap=14)[: 1 + (listed > ROWS)]:
        for caption, cell, align in zip(
            ("Owner", "Fuel", "Rent", "Price", "Name"), _cells(column), ALIGNS, strict=True
        ):
            pen.caption(caption, cell, align)
    if not listed:
        pen.write("No property.", box.row(1, 30).inset(8, 0), color=theme.MUTED)


def _paint_row(pen: Writer, row: Box, texts: tuple[str, ...], color: theme.Color, has_pod: bool) -> None:
    *cells, name = _cells(row)
    for text, cell, align in zip(texts, cells, ALIGNS, strict=False):
        pen.write(text, cell, 14, theme.MUTED if texts[0] == str(BANK) else theme.TEXT, align)
    width = pen.write(texts[-1], name, 14, color)
    if has_pod:
        markers.draw_pod_ring(pen, (name.x + width + 14, name.cy), 1)
