"""Reviewing and correcting the players."""

import contextlib
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import Level, Refused
from solar_conquest.engine.edits import PlayerRow, edit_players, movement_locked, player_rows
from solar_conquest.engine.entries import parse_position, position_label
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art
from solar_conquest.ui.kit.form import Field, Form
from solar_conquest.ui.kit.writer import RIGHT
from solar_conquest.ui.windows.seats import draw_level_captions, draw_level_picker
from solar_conquest.ui.windows.window import Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

COLUMNS = {
    "": 32,
    "Name": 160,
    "Level": 268,
    "Cash": 100,
    "Fuel": 48,
    "Pods": 48,
    "Position": 212,
    "In": 38,
    "Worth": 84,
    "Properties": 72,
}
TYPED = ("name", "cash", "fuel", "pods", "position")


@dataclass
class Draft:
    fields: dict[str, Field]
    level: Level | None
    is_in: bool

    def row(self) -> PlayerRow:
        return PlayerRow(
            level=self.level, is_in=self.is_in, **{name: field.text for name, field in self.fields.items()}
        )


def _cells(row: Box) -> dict[str, Box]:
    return dict(zip(COLUMNS, row.columns(*COLUMNS.values(), gap=8), strict=True))


class PlayersWindow(Window):
    title = "Players"
    freezes_game = True  # or OK would write stale figures back

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.drafts = [
            Draft({name: Field(getattr(row, name)) for name in TYPED}, row.level, row.is_in)
            for row in player_rows(self.game)
        ]
        self.extent = 1190, 190 + 44 * len(self.drafts)

    def paint_body(self, pen: Form, body: Box) -> None:
        game, locked = self.game, movement_locked(self.game)
        heading, rows = body.cut_top(24)
        for caption, cell in _cells(heading).items():
            if caption == "Level":
                draw_level_captions(pen, cell)
            else:
                pen.caption(
                    caption,
                    cell.inset(2 if caption != "In" else 12, 0),
                    RIGHT if caption in ("Worth", "Properties") else 0,
                )
        for player, draft in zip(game.players, self.drafts, strict=True):
            number = player.number
            cells = _cells(rows.row(number - 1, 38, 6))
            art.draw_ship(pen, cells[""].center, 18, number)
            for name, field in draft.fields.items():
                pen.field(f"{name.title()} {number}", cells[name.title()], field, name != "position" or not locked)
            draw_level_picker(pen, cells["Level"], number, draft.level, partial(self._set_level, draft))
            pen.check_box(
                "", cells["In"], draft.is_in, None if locked else partial(self._toggle_in, draft), name=f"In {number}"
            )
            pen.write(dollars(game.worth(player)), cells["Worth"], align=RIGHT)
            pen.write(str(len(game.properties(number))), cells["Properties"], align=RIGHT)
        note = "For a position, its number is enough. Make a player a computer and it takes over at once."
        if locked:
            note = "Position and In are locked until the choice, sale or debt is settled."
        pen.write(note, body.cut_bottom(26)[0], 14, theme.MUTED)

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.dismiss), Button("OK", self._apply, ["enter"], primary=True)]

    def left(self, field: Field) -> None:
        if any(field is draft.fields["position"] for draft in self.drafts):
            with contextlib.suppress(Refused):  # OK will say what is wrong with it
                field.text = position_label(parse_position(field.text))

    def _set_level(self, draft: Draft, level: Level | None) -> None:
        draft.level = level
        self.repaint()

    def _toggle_in(self, draft: Draft) -> None:
        draft.is_in = not draft.is_in
        self.repaint()

    def _apply(self) -> None:
        before = self.game.copy()
        try:
            edit_players(self.game, [draft.row() for draft in self.drafts])
        except Refused as refusal:
            self.refuse(refusal, self._field_named_in(str(refusal)))
            return
        self.table.resume()
        self.table.changed(before)

    def _field_named_in(self, refusal: str) -> Field | None:
        for number, draft in enumerate(self.drafts, 1):
            for name, field in draft.fields.items():
                if refusal.startswith(f"Player {number}'s {name}"):
                    return field
        return None
