"""Choices that must be made. Their windows lie beside the board, which stays in view and in use."""

from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Action
from solar_conquest.engine.board import POSITIONS, SINOPE
from solar_conquest.engine.events import dollars
from solar_conquest.ui import markers
from solar_conquest.ui.kit.form import PALETTE, Form
from solar_conquest.ui.kit.writer import CENTER, RIGHT
from solar_conquest.ui.layout import layout
from solar_conquest.ui.windows.card import PropertyCard
from solar_conquest.ui.windows.window import Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

DISPUTES = {
    "win_bank": ("Take from the Bank", "Take"),
    "win_player": ("Take from a player", "Take"),
    "lose_bank": ("Give to the Bank", "Give up"),
}


class SinopeWindow(Window):
    modal = False

    def frame(self, pen: Form) -> Box:
        return layout(pen.screen).strip

    def paint(self, pen: Form) -> None:
        game, frame = self.game, self.frame(pen)
        pen.panel(frame, theme.PANEL, PALETTE.accent)
        question, *options = frame.inset(12, 8).columns(2, 3, 3, gap=10)
        pen.write("Sinope: stay or go on?", question.row(0, 30), TypeScale.LEAD, bold=True)
        pen.caption("Neither choice burns fuel.", question.cut_top(30)[1])
        for key, (option, position) in enumerate(zip(options, game.choices(), strict=True), 1):
            label = f"{'Stay on' if position == SINOPE else 'Go to'} {POSITIONS[position].name}"
            rent = game.rent_due(position, game.actor.number)
            pen.button(
                "", option, partial(self.table.act, Action("choose", position)), [str(key)], name=label, selected=True
            )
            top, bottom = option.inset(10, 6).cut_top(24)
            pen.write(label, top, align=CENTER, bold=True)
            terms = f"Rent {dollars(rent)}. Owner: {markers.owner_name(game, position)}"
            pen.write(terms, bottom, 14, theme.BAD if rent else theme.TEXT, CENTER)


class DisputeWindow(Window):
    modal = False

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.title, self.verb = DISPUTES[self.game.stage]
        table.picked = None

    def frame(self, pen: Form) -> Box:
        return layout(pen.screen).sidebar.inset(4)

    def pick(self, position: int) -> None:
        self.table.picked = position
        self.table.update()

    def paint(self, pen: Form) -> None:
        game, frame, picked = self.game, self.frame(pen), self.table.picked
        pen.panel(frame, theme.PANEL, PALETTE.accent)
        heading, rest = frame.inset(10).cut_top(50)
        pen.write(self.title, heading.row(0, 26), TypeScale.HEADING - 2, bold=True)
        pen.caption("Pick a property here or on the board.", heading.row(1, 24))
        footer, rest = rest.cut_bottom(38, 4)
        details, rows = rest.cut_bottom(40, 4)
        choices = game.choices()
        columns = [rows] if len(choices) <= 20 else rows.columns(1, 1, gap=4)
        per_column = -(-len(choices) // len(columns))
        for index, position in enumerate(choices):
            row = columns[index // per_column].row(index % per_column, min(30, rows.h / per_column))
            self._paint_choice(pen, row, position, wide=len(columns) == 1)
        if picked:
            place = POSITIONS[picked]
            pen.write(f"{place.name}: {markers.owner_name(game, picked)}", details.row(0, 20), 14, bold=True)
            pen.caption(
                f"You own {game.actor.held[place.monopoly]} of {len(place.rent)} in {place.monopoly}.",
                details.row(1, 20),
            )
        self.paint_buttons(pen, footer)
        for key, step in (("down", 1), ("up", -1)):
            following = choices[(choices.index(picked) + step) % len(choices) if picked in choices else 0]
            pen.shortcut(key, partial(self.pick, following))

    def _paint_choice(self, pen: Form, row: Box, position: int, wide: bool) -> None:
        game = self.game
        if position == self.table.picked:
            pen.panel(row, theme.mix(theme.PANEL, PALETTE.secondary, 0.25), PALETTE.secondary, 4)
        value, name = row.inset(4, 0).cut_right(120 if wide else 38)
        pen.write(markers.short_name(position), name, 15 if wide else 13, markers.code_color(game, position))
        owner = f"Player {game.owner[position]}  ·  " if wide and game.stage == "win_player" else ""
        pen.write(owner + dollars(game.value(position)), value, 13 if wide else 12, theme.MUTED, RIGHT)
        pen.spot(POSITIONS[position].name, row, partial(self.pick, position), radius=4)

    def buttons(self) -> list[Button]:
        table, picked = self.table, self.table.picked
        if not picked:
            return [Button("CARD", None), Button(self.verb, None)]
        return [
            Button("CARD", lambda: table.open(PropertyCard(table, picked)), ["c"]),
            Button(self.verb, partial(table.act, Action("choose", picked)), ["enter"], primary=True),
        ]
