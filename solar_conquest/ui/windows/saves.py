"""Saving under a name, and picking a game to play on from."""

from functools import partial

from solar_conquest.engine import Refused
from solar_conquest.engine.saves import SaveError, load_game
from solar_conquest.engine.settings import preset_of
from solar_conquest.ui.storage import Listed, named_file, saved_games
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, Entry, Item, Job, load_kv, pool
from solar_conquest.ui.windows.dialog import Dialog

ROWS = 8


class SaveLine(Item):
    pass


class SavesWindow(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lines: list[SaveLine] = []

    def begin(self) -> None:
        self.listed, self.ids.entry.text = saved_games(self.table.autosave.file), ""
        self.can_save = self.table.running and bool(self.table.local)
        self.ids.entry.disabled, self.ids.save.job = not self.can_save, self._save if self.can_save else None
        self._has_picked = False
        self._select(0)

    def refresh(self) -> None:
        first = self.index // ROWS * ROWS
        page = self.listed[first : first + ROWS]
        for index, (line, one) in enumerate(
            zip(pool(self.ids.lines, self._lines, len(page), SaveLine), page, strict=True), first
        ):
            line.name = line.ids.title.text = one.title
            line.ids.saved.text, line.selected = f"{one.saved:%Y-%m-%d %H:%M}", index == self.index
            line.job = partial(self._pick, index)
        self.ids.save.keys = ["enter"] if self.ids.entry.text or not self._has_picked else []

    def first_entry(self) -> Entry | None:
        return self.ids.entry if self.can_save else None

    def buttons(self) -> list[Button]:
        first = self.index // ROWS * ROWS
        earlier = partial(self._pick, first - ROWS) if first else None
        later = partial(self._pick, first + ROWS) if first + ROWS < len(self.listed) else None
        paging = [Button("Previous", earlier, ["pageup"]), Button("Next", later, ["pagedown"])] * (
            len(self.listed) > ROWS
        )
        play = partial(self.table.restore, self.listed[self.index].path) if self.listed else None
        return [*paging, Button("Close", self.dismiss), Button("Play on", play, ["enter"], "primary")]

    def shortcuts(self) -> dict[str, Job]:
        return {"down": partial(self._pick, self.index + 1), "up": partial(self._pick, self.index - 1)}

    def _select(self, index: int) -> None:
        self.index = max(0, min(index, len(self.listed) - 1))
        self.ids.summary.text = _summary(self.listed[self.index]) if self.listed else "No game has been saved yet."

    def _pick(self, index: int) -> None:
        self._has_picked = True
        self._select(index)
        self.edited()

    def _save(self) -> None:
        try:
            path = named_file(self.ids.entry.text)
        except Refused as refusal:
            self.refuse(refusal, self.ids.entry)
        else:
            if self.table.save(path):
                self.dismiss()


def _summary(listed: Listed) -> str:
    try:
        game = load_game(listed.path)
    except SaveError as error:
        return str(error)
    names = ", ".join(player.name for player in game.players_in())
    return f"{preset_of(game.settings).capitalize()}, round {game.round:,}: {names}"


load_kv(__file__)
