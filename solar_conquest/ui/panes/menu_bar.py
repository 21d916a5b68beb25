"""The menu bar and the Game menu."""

from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import GO, ROLL, Action, Game
from solar_conquest.ui import commands
from solar_conquest.ui.kit.form import DISABLED, PALETTE, Form, Press
from solar_conquest.ui.kit.writer import RIGHT
from solar_conquest.ui.layout import layout
from solar_conquest.ui.table_pane import TablePane
from solar_conquest.ui.windows.calculator import Calculator
from solar_conquest.ui.windows.fuel import fuel_window
from solar_conquest.ui.windows.help import Help
from solar_conquest.ui.windows.laser import LaserWindow
from solar_conquest.ui.windows.seats import SETTINGS

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table


def _fuel_refusal(game: Game) -> str | None:
    if game.stage not in ("play", "debt"):
        return game.refusal(ROLL)
    if game.bank_buys() or game.fuel_price(game.actor.position) is not None:
        return None
    return game.refusal(Action("take_fuel", 1))


def _laser_refusal(game: Game) -> str | None:
    nearest = min(game.targets(), default=None)
    return None if game.can("fire") else game.refusal(Action("fire", nearest.player if nearest else 0))


class MenuBar(TablePane):
    def covers(self, point: Point) -> bool:
        return layout(self.form.screen).bar.contains(point)

    def paint(self, pen: Form) -> None:
        table, game = self.table, self.table.game
        bar = layout(pen.screen).bar
        pen.rect(bar.cut_bottom(1)[0], theme.LINE)
        left, right = bar.inset(8, 7).cut_left(790)
        menu, _, roll, go, fuel, laser, _, whole, near, estate = left.columns(6, 0.4, 5, 5, 5, 5, 0.4, 5, 5, 6, gap=6)

        pen.button("Game   ", menu, table.toggle_menu, ["f10", "alt+g"], name="Game", selected=table.menu is not None)
        x, y = menu.at(0.79, 0.5)
        pen.polyline([(x - 4, y - 2), (x, y + 2), (x + 4, y - 2)], theme.TEXT, 2)

        moves: list[tuple[str, Box, Press, list[str], str]] = [
            ("Roll", roll, partial(commands.roll, table), ["r", "spacebar"], "Throw the dice and fly (R or Space)"),
            ("Go", go, partial(table.act, GO), ["g", "spacebar"], "End your turn (G or Space)"),
            ("Fuel", fuel, lambda: table.open(fuel_window(table)), ["f"], "Take fuel, or trade Fuel Pods (F)"),
            ("Laser", laser, lambda: table.open(LaserWindow(table)), ["l"], "Fire at a ship in range (L)"),
        ]
        refusals: list[str | None] = [""] * len(moves)
        if game and table.can_act and not table.interrupted:
            refusals = [game.refusal(ROLL), game.refusal(GO), _fuel_refusal(game), _laser_refusal(game)]
        for (label, box, press, keys, hint), refusal in zip(moves, refusals, strict=True):
            legal = refusal is None
            pen.button(label, box, press if legal else None, keys, hint=refusal or hint, primary="spacebar" in keys)

        for label, box, hint in (("Map", whole, "The whole board (M)"), ("Nav", near, "The way ahead (N)")):
            look = partial(table.look_at, label.lower()) if game else None
            pen.button(label, box, look, [label[0].lower()], hint=hint, selected=table.view == label.lower())
        calculator = (lambda: table.open(Calculator(table))) if game else None
        pen.button("Property", estate, calculator, ["p"], hint="List, buy and sell property (P)")

        manual, right = right.cut_right(64, 6)
        sound, right = right.cut_right(92, 18)
        pen.button("Help", manual, lambda: table.open(Help(table)), ["f1", "h"], hint="How to play (F1)", size=14)
        label = "Sound off" if table.shell.muted else "Sound on"
        pen.button(
            label, sound, partial(commands.toggle_sound, table), ["ctrl+m"], name="Sound", hint="Ctrl+M", size=14
        )
        if table.shown:
            limit = f" of {table.settings.round_limit:,}" if table.settings.round_limit else ""
            pen.write(f"Round {table.shown.round:,}{limit}", right, color=PALETTE.secondary, align=RIGHT, bold=True)
        for _, key, command in game_menu(table):
            if key and command:
                pen.shortcut(key.lower(), partial(_run, table, command))


def game_menu(table: "Table") -> list[tuple[str, str, Press | None]]:
    """Each item's label, shortcut and command. The command is None if it is disabled."""
    items = [
        ("New", "Ctrl+N", commands.new_game, True),
        ("Save", "Ctrl+S", commands.save, table.running),
        ("Restore", "Ctrl+O", commands.restore, True),
        ("Players", "Ctrl+P", commands.edit_players, table.running),
        ("Settings", "", commands.refresh, False),
        ("Refresh", "F5", commands.refresh, table.game),
        ("Exit", "Ctrl+Q", commands.leave, True),
    ]
    return [(label, key, partial(command, table) if enabled else None) for label, key, command, enabled in items]


def _run(table: "Table", command: Press) -> None:
    table.menu = None
    command()
    table.advance()


class GameMenu(TablePane):
    modal = True
    settings_open = False

    def clicked_beside_controls(self, point: Point) -> None:
        self.table.toggle_menu()

    def paint(self, pen: Form) -> None:
        items = game_menu(self.table)
        frame = Box(8, 46, 210, len(items) * 36 + 12)
        pen.panel(frame, theme.PANEL_RAISED, theme.MUTED)
        for index, (label, key, command) in enumerate(items):
            row = frame.inset(6).row(index, 36)
            press: Press | None = partial(_run, self.table, command) if command else None
            if label == "Settings":
                press, key = self._open_settings, "►"
                if self.settings_open:
                    pen.panel(row, theme.LINE, None)
                    self._paint_settings(pen, Box(frame.right - 2, row.y - 6, 170, 3 * 36 + 12))
            pen.write(label, row.inset(12, 0), color=theme.TEXT if press else DISABLED)
            pen.write(key, row.inset(12, 0), TypeScale.CAPTION, theme.MUTED if press else DISABLED, RIGHT)
            pen.spot(label, row, press, [key.lower() if label != "Settings" else "s"])
        for key in ("escape", "f10"):
            pen.shortcut(key, self.table.toggle_menu)

    def _open_settings(self) -> None:
        self.settings_open = not self.settings_open
        self.repaint()

    def _paint_settings(self, pen: Form, frame: Box) -> None:
        pen.panel(frame, theme.PANEL_RAISED, theme.MUTED)
        for index, (label, (name, hint)) in enumerate(SETTINGS.items()):
            press = partial(commands.toggle_setting, self.table, name)
            ticked = getattr(self.table.settings, name)
            pen.check_box(label, frame.inset(6).row(index, 36), ticked, press, [name[0]], hint)
