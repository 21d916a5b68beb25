"""Reviewing and correcting the players."""

import contextlib

from kivy.properties import NumericProperty
from kivy.uix.boxlayout import BoxLayout

from solar_conquest.engine import Refused
from solar_conquest.engine.board import MAX_PLAYERS
from solar_conquest.engine.edits import PlayerRow, movement_locked, player_rows
from solar_conquest.engine.entries import parse_position, position_label
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, Entry, load_kv, show_only
from solar_conquest.ui.windows.dialog import Dialog
from solar_conquest.ui.windows.new_game import PLAYED_BY

TYPED = ("name", "cash", "fuel", "pods", "position")


class EditRow(BoxLayout):
    number = NumericProperty()

    def read(self) -> PlayerRow:
        ids = self.ids
        return PlayerRow(level=ids.level.value, is_in=ids.is_in.selected, **{name: ids[name].text for name in TYPED})

    def complete_position(self) -> None:
        with contextlib.suppress(Refused):  # OK will say what is wrong with it
            self.ids.position.text = position_label(parse_position(self.ids.position.text))

    def toggle_in(self) -> None:
        self.ids.is_in.selected ^= True


class PlayersWindow(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._rows = [EditRow(number=number) for number in range(1, MAX_PLAYERS + 1)]
        for row in self._rows:
            row.ids.level.offer(PLAYED_BY, f" {row.number}", "13dp")

    def begin(self) -> None:
        game, is_locked = self.game, movement_locked(self.game)
        self.rows = self._rows[: len(game.players)]
        for row, player, fields in zip(self.rows, game.players, player_rows(game), strict=True):
            ids = row.ids
            for name in TYPED:
                ids[name].text, ids[name].faulty, ids[name].cursor = getattr(fields, name), False, (0, 0)
            ids.ship.show(art.ship_icon, row.number, art.mark_of(game, row.number))
            ids.level.value, ids.is_in.selected = fields.level, fields.is_in
            ids.position.disabled, ids.is_in.job = is_locked, None if is_locked else row.toggle_in
            ids.worth.text, ids.owned.text = dollars(game.worth(player)), str(len(game.properties(row.number)))
        show_only(self.ids.rows, self.rows)
        self.ids.note.text = "For a position, its number is enough. Make a player a computer and it takes over at once."
        if is_locked:
            self.ids.note.text = "Position and In are locked until the choice, sale, trade or debt is settled."

    def first_entry(self) -> Entry | None:
        return None

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.dismiss), Button("OK", self._apply, ["enter"], "primary")]

    def _apply(self) -> None:
        try:
            self.table.edit_players([row.read() for row in self.rows])
        except Refused as refusal:
            entries = {f"Player {row.number}'s {name}": row.ids[name] for row in self.rows for name in TYPED}
            self.refuse(refusal, next((entries[words] for words in entries if str(refusal).startswith(words)), None))


load_kv(__file__)
