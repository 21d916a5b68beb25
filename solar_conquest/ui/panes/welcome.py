"""The first screen."""

import os
from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Game
from solar_conquest.engine.saves import SAVE_FILE, SaveError, load_game
from solar_conquest.ui import art, commands
from solar_conquest.ui.kit.form import PALETTE, Form
from solar_conquest.ui.table_pane import TablePane
from solar_conquest.ui.windows.help import Help
from solar_conquest.ui.windows.new_game import NewGameWindow

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

SCENERY = [  # a planet, its place as shares of the screen, and its radius
    ("neptune", 0.56, 0.13, 20),
    ("mars", 0.93, 0.47, 26),
    ("saturn", 0.8, 0.22, 74),
    ("jupiter", 0.6, 0.55, 62),
    ("earth", 0.86, 0.98, 230),
]
_exists = os.path.exists  # Path.exists raises in a folder that cannot be entered


class Welcome(TablePane):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.unfinished: Game | None = None
        self.fault = table.autosave.of_later_release
        if _exists(table.autosave.file):
            try:
                self.unfinished = load_game(table.autosave.file)
            except SaveError as error:
                self.fault = f"The last game cannot be continued. {error}"

    def depends_on(self) -> object:
        return None

    def paint(self, pen: Form) -> None:
        screen = pen.screen
        pen.rect(screen, theme.WHITE, theme.star_field(PALETTE))
        pen.glow(*screen.at(0.02, 0), 460, theme.rgb("ff9d2e", 0.6))
        for name, across, down, radius in SCENERY:
            surface = theme.PLANETS[name]
            pen.glow(*screen.at(across, down), radius * 2, theme.rgb(surface.colors[2], 0.7))
            pen.sphere(*screen.at(across, down), radius, surface)
        x, y = screen.at(0.75, 0.5)
        for puff in range(14):
            pen.glow(x + 13 + 4 * puff, y + 30 + 9 * puff, 26 - puff, theme.with_alpha(PALETTE.accent, 1 - puff / 14))
        art.draw_ship(pen, (x, y), 34, 1, -2.0)

        text = Box(96, screen.center[1] - 256, 520, 480)
        pen.write("Welcome to", text.row(0, 30), TypeScale.HEADING, PALETTE.secondary)
        pen.write("SOLAR", (text.x - 3, text.y + 76), TypeScale.HERO - 8, bold=True)
        pen.write("CONQUEST", (text.x - 3, text.y + 160), TypeScale.HERO - 8, PALETTE.accent, bold=True)
        pitch = "Buy moons, charge rent and never run out of fuel. For one to six players, human or computer."
        pen.write_lines(pitch, Box(text.x, text.y + 222, 440, 60), TypeScale.LEAD, theme.MUTED)
        self._paint_buttons(pen, Box(text.x, text.y + 304, 260, 180))

    def _paint_buttons(self, pen: Form, box: Box) -> None:
        game, size = self.unfinished, TypeScale.LEAD
        rows = (box.row(index, 48, 8) for index in range(5))
        if game:
            row = next(rows)
            pen.button("Continue", row, partial(self.table.start, game), ["enter", "c"], primary=True, size=size)
            names = ", ".join(player.name for player in game.players_in())
            pen.write(f"Round {game.round:,}: {names}", Box(row.right + 16, row.y, 290, row.h), 15, theme.MUTED)
        pen.button(
            "New Game", next(rows), self._new_game, ["enter", "escape", "spacebar", "n"], primary=not game, size=size
        )
        if _exists(SAVE_FILE):
            restore = partial(commands.restore, self.table)
            pen.button("Restore", next(rows), restore, ["ctrl+o"], hint=f"Play on from {SAVE_FILE}", size=size)
        pen.button("How to play", next(rows), lambda: self.table.open(Help(self.table)), ["f1", "h"], size=size)
        pen.write_lines(self.fault, next(rows)._replace(w=520), 14, theme.WARNING)

    def _new_game(self) -> None:
        self.table.leave_welcome()
        self.table.open(NewGameWindow(self.table))
