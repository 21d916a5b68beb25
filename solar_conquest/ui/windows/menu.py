"""The Game menu, and the settings that it leads to."""

from functools import partial

from kivy.properties import StringProperty

from solar_conquest.ui.preferences import SPEEDS
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, Job, Push, load_kv, pool
from solar_conquest.ui.windows.dialog import CLOSING_KEYS, Dialog


def game_menu(table: Table) -> list[tuple[str, str, Job | None]]:
    """Each item's label, shortcut and job. The job is None if it is disabled."""
    is_ours = table.running and table.local
    items: list[tuple[str, str, Job, object]] = [
        ("New", "Ctrl+N", partial(table.open, "new_game"), True),
        ("Host", "", partial(table.open, "host"), True),
        ("Join", "", partial(table.open, "join"), True),
        ("Save", "Ctrl+S", table.save, is_ours),
        ("Restore", "Ctrl+O", table.restore, True),
        ("Saved games", "Ctrl+L", partial(table.open, "saves"), True),
        ("Players", "Ctrl+P", partial(table.open, "players"), is_ours),
        ("Settings", "", partial(table.open, "settings"), True),
        ("Refresh", "F5", table.refresh, table.session),
        ("Exit", "Ctrl+Q", partial(table.open, "exit") if is_ours else table.leave, True),
    ]
    return [(label, key, job if enabled else None) for label, key, job, enabled in items]


class MenuItem(Push):
    shortcut = StringProperty()


class GameMenu(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._items: list[MenuItem] = []
        self.clear_widgets()

    def refresh(self) -> None:
        items = game_menu(self.table)
        for item, (label, key, job) in zip(pool(self, self._items, len(items), MenuItem), items, strict=True):
            item.text, item.shortcut, item.job = label, key, job and partial(self.answer, job)
            item.keys = [key.lower() or label[0].lower()]

    def shortcuts(self) -> dict[str, Job]:
        return {"escape": self.dismiss}


class SettingsWindow(Dialog):
    def begin(self) -> None:
        self.ids.speed.value = self.table.preferences.speed
        self.ids.speed.offer({name: (name.capitalize(), "") for name in SPEEDS})

    def refresh(self) -> None:
        table = self.table
        for name in ("every_window", "turn_colours"):
            self.ids[name].selected = is_on = getattr(table.preferences, name)
            self.ids[name].job = partial(table.prefer, **{name: not is_on})
        for name in ("laser", "pause", "nav_lines"):
            self.ids[name].selected = is_on = bool(table.session) and getattr(self.game.settings, name)
            self.ids[name].job = (
                partial(table.change_setting, name, not is_on) if table.local and table.running else None
            )

    def buttons(self) -> list[Button]:
        return [Button("Close", self.dismiss, CLOSING_KEYS, "primary")]


load_kv(__file__)
