"""The first screen."""

import os
from functools import partial

from kivy.uix.floatlayout import FloatLayout

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine.saves import SaveError, load_game
from solar_conquest.ui import art
from solar_conquest.ui.art import PALETTE
from solar_conquest.ui.storage import saved_games
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import load_kv
from solar_conquest.ui.writer import Writer

SCENERY = [  # a planet, its place as shares of the screen, and its radius
    ("neptune", 0.56, 0.13, 20),
    ("mars", 0.93, 0.47, 26),
    ("saturn", 0.8, 0.22, 74),
    ("jupiter", 0.6, 0.55, 62),
    ("earth", 0.86, 0.98, 230),
]
_exists = os.path.exists  # Path.exists raises in a folder that cannot be entered


class Welcome(FloatLayout):
    def __init__(self, table: Table) -> None:
        super().__init__()
        ids = self.ids
        ids.scenery.show(_paint_scenery)
        ids.fault.text = table.autosave.of_later_release
        if _exists(table.autosave.file):
            try:
                game = load_game(table.autosave.file)
            except SaveError as error:
                ids.fault.text = f"The last game cannot be continued. {error}"
            else:
                ids.resume.job = partial(table.start, game, is_continued=True)
                ids.unfinished.text = f"Round {game.round:,}: {', '.join(player.name for player in game.players_in())}"
        if not ids.resume.job:
            ids.buttons.remove_widget(ids.resuming)
            ids.new.look = "primary"
        ids.new.job, ids.guided.job = partial(table.open, "new_game"), table.start_guided
        ids.saves.job = partial(table.open, "saves") if saved_games(table.autosave.file) else None
        for name in ("host", "join", "help"):
            ids[name].job = partial(table.open, name)


def _paint_scenery(pen: Writer, screen: Box) -> None:
    pen.rect(screen, theme.WHITE, theme.star_field(PALETTE))
    pen.glow(*screen.at(0.02, 0), 460, theme.rgb("ff9d2e", 0.6))
    for name, across, down, radius in SCENERY:
        surface = theme.PLANETS[name]
        pen.glow(*screen.at(across, down), radius * 2, theme.rgb(surface.colors[2], 0.7))
        pen.sphere(*screen.at(across, down), radius, surface)
    x, y = screen.at(0.75, 0.5)
    for puff in range(14):
        pen.glow(x + 13 + 4 * puff, y + 30 + 9 * puff, 26 - puff, theme.with_alpha(PALETTE.accent, 1 - puff / 14))
    art.draw_ship(pen, (x, y), 34, 1, "", -2.0)


load_kv(__file__)
