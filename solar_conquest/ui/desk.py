"""The whole screen: lays out the views and the table's top window, and hands each click and key to the right one."""

from collections.abc import Sequence
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.metrics import dp
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.floatlayout import FloatLayout

from solar_conquest.ui.pointer import Pointer
from solar_conquest.ui.table import Table
from solar_conquest.ui.views.board import Board
from solar_conquest.ui.views.menu_bar import MenuBar
from solar_conquest.ui.views.ships import MOVING
from solar_conquest.ui.views.sidebar import Sidebar
from solar_conquest.ui.views.strip import Strip
from solar_conquest.ui.views.welcome import Welcome
from solar_conquest.ui.widgets import Entry, Framed, Job, Phrase, Pressable, inside, load_kv, show_only
from solar_conquest.ui.windows import (
    calculator,
    card,
    fuel,
    laser,
    menu,
    network,
    new_game,
    notices,
    players,
    sale,
    saves,
    trade,
)
from solar_conquest.ui.windows.dialog import Dialog
from solar_conquest.ui.windows.help import Help
from solar_conquest.ui.windows.results import Results
from solar_conquest.ui.writer import Writer

DIMMED = 0.42  # the opacity of what lies under a window
SKIPPING_KEYS = ("spacebar", "enter", "escape")
WINDOWS: dict[str, type[Dialog]] = {
    "new_game": new_game.NewGameWindow,
    "menu": menu.GameMenu,
    "card": card.PropertyCard,
    "calculator": calculator.Calculator,
    "fuel": fuel.FuelWindow,
    "pods": fuel.PodWindow,
    "laser": laser.LaserWindow,
    "sale": sale.SaleWindow,
    "trade": trade.TradeWindow,
    "offer": trade.OfferWindow,
    "body": card.Description,
    "message": notices.Message,
    "exit": notices.Exit,
    "station": notices.StationNotice,
    "laser_result": notices.LaserResult,
    "shift_card": notices.ShiftCardWindow,
    "players": players.PlayersWindow,
    "settings": menu.SettingsWindow,
    "saves": saves.SavesWindow,
    "host": network.HostWindow,
    "join": network.JoinWindow,
    "lobby": network.Lobby,
    "help": Help,
    "results": Results,
}


def _shortcuts(part: Any) -> dict[str, Job]:
    return part.shortcuts() if hasattr(part, "shortcuts") else {}


class Banner(Framed, Phrase):
    pass


class Desk(FloatLayout):
    def __init__(self, table: Table) -> None:
        super().__init__(size_hint=(None, None))
        self.table = table
        self.welcome, self.bar, self.sidebar = Welcome(table), MenuBar(table), Sidebar(table)
        self.board, self.strip, self.banner = Board(table), Strip(table), Banner()
        self.left, below, self.game = BoxLayout(orientation="vertical"), BoxLayout(), BoxLayout(orientation="vertical")
        show_only(below, [self.left, self.sidebar])
        show_only(self.game, [self.bar, below])
        self.dialog: Dialog | None = None
        self._has_played = False
        self.pointer = Pointer(self._reachable)
        self._dialogs: dict[str, Dialog] = {}
        self._stale = Clock.create_trigger(self.refresh, -1)
        self._misplaced = Clock.create_trigger(self._place, -1)
        self.left.bind(size=self._misplaced, pos=self._misplaced)
        self.banner.bind(size=self._misplaced)
        self.bind(size=self._misplaced)
        table.on_update, table.on_motion = self._stale, self._moved
        self.refresh()

    def build_another_window(self, *_: object) -> bool:
        """One in each idle frame, so that no click has to wait for it. Returns whether there are more."""
        name = next((name for name in WINDOWS if name not in self._dialogs), None)
        return bool(name and self._built(name))

    def refresh(self, *_: object) -> None:
        self._stale.cancel()
        table, top = self.table, self.table.top
        dialog = self._built(top.name) if top else None
        is_new = bool(dialog and (dialog is not self.dialog or dialog.opened is not top))
        if self.dialog and (is_new or not dialog):
            for entry in self._entries(self.dialog):
                entry.focus = False
            self.remove_widget(self.dialog)
        if dialog and top:
            self.sidebar.chat.ids.entry.focus = False
            dialog.show(top)
        self.dialog, self.banner.text = dialog, table.banner
        if table.at_welcome and self._has_played:  # what it offers to continue has changed
            self.welcome = Welcome(table)
        self._has_played = not table.at_welcome
        is_dimmed = dialog and not isinstance(dialog, menu.GameMenu)
        self.left.opacity = self.welcome.opacity = DIMMED if is_dimmed else 1
        if not table.at_welcome:
            views: list[Any] = [] if dialog and dialog.hides_board else [self.board, self.strip]
            show_only(self.left, views)
            views += self.bar, self.sidebar
            for view in views:
                view.refresh()
        scene = self.welcome if table.at_welcome else self.game
        show_only(self, [scene, *filter(None, [dialog, table.banner and self.banner]), self.pointer])
        if dialog and is_new and (first := dialog.first_entry()):
            first.take_focus()
        self._misplaced()

    def on_touch_down(self, touch: Any) -> bool:
        self._freshen()
        if self.dialog and isinstance(self.dialog, menu.GameMenu) and not self.dialog.collide_point(*touch.pos):
            self.dialog.dismiss()
            return True
        if getattr(self.pointer.widget_at(touch.pos), "job", None) and not touch.is_mouse_scrolling:
            self.table.play("click")
        return any(part.dispatch("on_touch_down", touch) for part in self._reachable()) or True

    def press_key(self, key: str) -> None:
        """Take a key's name, such as "r", "enter" or "ctrl+s"."""
        self._freshen()
        entries = self._entries(self._reachable()[0])
        typing = next((entry for part in self._reachable() for entry in self._entries(part) if entry.focus), None)
        if key in ("tab", "shift+tab") and entries:
            step = 1 if key == "tab" else -1
            entries[(entries.index(typing) + step) % len(entries) if typing in entries else 0].take_focus()
        elif typing and typing.entered and key == "enter" and typing.text:
            typing.entered()
        elif typing and not self.dialog and key in ("escape", "enter"):
            typing.focus = False
        elif not (typing and (len(key) == 1 or key in ("spacebar", "left", "right", "ctrl+z"))) and (
            job := self._job_for(key)
        ):
            self.table.play("click")
            job()

    def _job_for(self, key: str) -> Job | None:
        if key in SKIPPING_KEYS and self.table.director.beat and not self.dialog:
            return self.table.director.skip
        for part in self._reachable():
            controls = (one for one in inside(part) if isinstance(one, Pressable) and key in one.keys and one.job)
            if job := next((one.job for one in controls), None) or _shortcuts(part).get(key):
                return job
        items = [] if self.table.at_welcome else menu.game_menu(self.table)
        return next((job for _, shortcut, job in items if shortcut.lower() == key), None)

    def _reachable(self) -> Sequence[Any]:
        """What may be clicked, with the topmost first."""
        scene = [] if self.dialog else [self.welcome] if self.table.at_welcome else [self.sidebar, self.left]
        return [*filter(None, [self.dialog]), *scene, *[self.bar] * (not self.table.at_welcome)]

    @staticmethod
    def _entries(part: Any) -> list[Entry]:
        return [one for one in inside(part) if isinstance(one, Entry) and not one.disabled]

    def _freshen(self) -> None:
        """A second click or key may come before the next frame."""
        if self._stale.is_triggered:
            self.refresh()

    def _built(self, name: str) -> Dialog:
        if name not in self._dialogs:
            self._dialogs[name] = WINDOWS[name](self.table)
            self._dialogs[name].bind(size=self._misplaced)
        return self._dialogs[name]

    def _moved(self) -> None:
        if (beat := self.table.director.beat) and beat.event.kind in MOVING:
            self.board.ships.repaint()

    def _place(self, *_: object) -> None:
        """A window leaves the sidebar in view if it can, since its figures guide decisions."""
        dialog, ceiling = self.dialog, self.height - (0 if self.table.at_welcome else self.bar.height)
        across = self.width if self.table.at_welcome else self.width - self.sidebar.width
        if isinstance(dialog, menu.GameMenu):
            dialog.pos = dp(8), ceiling - dialog.height
        elif dialog:
            room = across if dialog.width < across else self.width
            dialog.pos = round((room - dialog.width) / 2), round((ceiling - dialog.height) / 2)
        self.banner.pos = round((across - self.banner.width) / 2), round(ceiling - dp(64))
        if self.board.parent:
            self.board.hide_behind(Writer(Window.size).box_of(dialog) if dialog else None)
        self.pointer.look_again()


load_kv(__file__)
