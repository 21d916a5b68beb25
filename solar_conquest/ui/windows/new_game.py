"""Setting up a game."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import Game, Level, Refused, Seat
from solar_conquest.engine.board import MAX_PLAYERS, MAX_ROUND_LIMIT
from solar_conquest.engine.entries import parse_amount, parse_name
from solar_conquest.ui import art
from solar_conquest.ui.kit.form import Field, Form
from solar_conquest.ui.windows.seats import SETTINGS, draw_level_captions, draw_level_picker
from solar_conquest.ui.windows.window import Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

DEFAULT_SEATS = [Seat("Captain"), *(Seat(name, "strong") for name in ("Vega", "Orion", "Lyra", "Draco", "Nova"))]
DEFAULT_COUNT = 4


class NewGameWindow(Window):
    """It opens with the players and settings of the last game, ready for a rematch."""

    title = "New Game"
    extent = (680, 600)

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        seats = [Seat(player.name, player.level) for player in table.game.players] if table.game else []
        self.count = len(seats) or DEFAULT_COUNT
        seats += DEFAULT_SEATS[len(seats) :]
        self.names = [Field(seat.name) for seat in seats]
        self.levels = [seat.level for seat in seats]
        self.settings = replace(table.settings)
        self.round_limit = Field(str(self.settings.round_limit or ""))
        self.editing = self.names[0]

    def paint_body(self, pen: Form, body: Box) -> None:
        top, rest = body.cut_top(38, 10)
        caption, top = top.cut_left(160)
        pen.write("Number of players", caption)
        for count, cell in enumerate(top.cut_left(300)[0].columns(*[1] * MAX_PLAYERS, gap=6), 1):
            pen.button(
                str(count), cell, partial(self._set_count, count), name=f"{count} players", selected=count == self.count
            )

        captions, rest = rest.cut_top(22)
        seats, options = rest.cut_top(MAX_PLAYERS * 44, 8)
        weights = (1, 7.5, 8.5)
        _, name, level = captions.columns(*weights, gap=8)
        pen.caption("Name", name)
        draw_level_captions(pen, level)
        for index in range(self.count):
            ship, name, level = seats.row(index, 38, 6).columns(*weights, gap=8)
            art.draw_ship(pen, ship.center, 18, index + 1)
            pen.field(f"Name {index + 1}", name, self.names[index])
            draw_level_picker(pen, level, index + 1, self.levels[index], partial(self._set_level, index))

        pen.rect(options._replace(h=1), theme.LINE)
        switches, limit = options.cut_top(12)[1].cut_top(36, 8)
        for cell, (label, (setting, hint)) in zip(switches.columns(1, 1, 1, 1, gap=0), SETTINGS.items(), strict=False):
            pen.check_box(label, cell, getattr(self.settings, setting), partial(self._toggle, setting), hint=hint)
        caption, entry, note = limit.row(0, 38).columns(2, 1.7, 8, gap=10)
        pen.write("Round limit", caption.inset(8, 0))
        pen.field("Round limit", entry, self.round_limit)
        pen.write("Leave it empty to play until one ship is left.", note, 14, theme.MUTED)
        if self.table.running:
            pen.write(
                "OK abandons the game in progress.", limit.cut_top(44)[1].row(0, 24).inset(8, 0), 14, theme.WARNING
            )

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.dismiss), Button("OK", self._start, ["enter"], primary=True)]

    def _set_count(self, count: int) -> None:
        self.count = count
        self.repaint()

    def _set_level(self, index: int, level: Level | None) -> None:
        self.levels[index] = level
        self.repaint()

    def _toggle(self, setting: str) -> None:
        setattr(self.settings, setting, not getattr(self.settings, setting))
        self.repaint()

    def _start(self) -> None:
        seats = []
        try:
            for index, field in enumerate(self.names[: self.count]):
                seats.append(Seat(parse_name(field.text, f"Player {index + 1}'s name"), self.levels[index]))
            field = self.round_limit
            self.settings.round_limit = parse_amount(field.text.strip() or 0, 0, MAX_ROUND_LIMIT, "The round limit")
        except Refused as refusal:
            self.refuse(refusal, field)
            return
        self.table.autosave.set_aside()
        self.table.start(Game(seats, self.settings))
