"""Who won, and how everyone's worth rose and fell."""

import math
from functools import partial

from kivy.lang import Builder

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from solar_conquest.engine import Game
from solar_conquest.engine.events import CAUSES, dollars, listed
from solar_conquest.ui import art
from solar_conquest.ui.widgets import Button
from solar_conquest.ui.windows.dialog import Dialog
from solar_conquest.ui.writer import CENTER, RIGHT, Writer

CHART_POINTS = 200
WEIGHTS = (0.8, 6, 3, 2, 3.4, 3)

Builder.load_string("""
<Results>:
    width: "964dp"
    Drawing:
        id: sheet
        size_hint_y: None
        height: "520dp"
""")


class Results(Dialog):
    hides_board = True

    def begin(self) -> None:
        names = [player.name for player in self.game.winners()]
        self.title = f"Results: {listed(names)} {'share the win' if names[1:] else 'wins!'}"
        self.title = self.title if names else "Results: nobody is left to win"
        self.ids.sheet.show(_paint, self.game, self.opened)
        self.table.play("win" if names else "out")

    def buttons(self) -> list[Button]:
        if self.table.exiting:
            return [Button("Close", self.dismiss, ["enter"], "primary")]
        return [
            Button("Close", self.dismiss),
            Button("New Game", partial(self.table.open, "new_game"), ["enter"], "primary"),
        ]

    def dismiss(self) -> None:
        if self.table.exiting:
            self.table.stop()
        else:
            super().dismiss()


def _paint(pen: Writer, body: Box, game: Game, _: object) -> None:
    heading, rest = body.cut_top(22)
    rows, chart = rest.cut_top(32 * len(game.players), 12)
    captions = "Cash", "Pods", "Property value", "Worth"
    for caption, cell in zip(captions, heading.inset(8, 0).columns(*WEIGHTS, gap=0)[2:], strict=True):
        pen.caption(caption, cell, RIGHT)
    ranking = sorted(game.players, key=lambda p: (True, -p.out.round) if p.out else (False, -game.worth(p)))
    for index, player in enumerate(ranking):
        row = rows.row(index, 32)
        if player in game.winners():
            pen.panel(row.inset(0, 1), theme.mix(theme.PANEL, art.PALETTE.accent, 0.2), art.PALETTE.accent, 6)
        ship, name, *cells = row.inset(8, 0).columns(*WEIGHTS, gap=0)
        art.draw_ship(pen, ship.at(0.4, 0.5), 14, player.number, art.mark_of(game, player.number))
        pen.write(player.name, name, color=theme.MUTED if player.out else theme.TEXT, bold=True)
        if player.out:
            fate = f"Out in round {player.out.round:,}: {CAUSES[player.out.cause]}"
            pen.write(fate, cells[-1].at(1, 0.5), 15, theme.MUTED, RIGHT)
            continue
        money = map(dollars, (game.property_value(player), game.worth(player)))
        for text, cell in zip((dollars(player.cash), str(player.pods), *money), cells, strict=True):
            pen.write(text, cell, align=RIGHT, bold=cell is cells[-1])
    draw_worth_chart(pen, chart, game)


def ticks(highest: int, most: int) -> range:
    """Round numbers from 0 up to `highest`, in at most `most` steps."""
    unit = 10 ** max(0, math.floor(math.log10(max(1, highest) / most)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * most >= highest)
    return range(0, highest + 1, step)


def draw_worth_chart(pen: Writer, box: Box, game: Game) -> None:
    pen.panel(box, theme.INK, None)
    pen.caption("Worth after each round", box.inset(14, 8).row(0, 18))
    history = [*game.history[: -1 : len(game.history) // CHART_POINTS + 1], *game.history[-1:]]
    if not history:
        return
    plot = Box(box.x + 84, box.y + 42, box.w - 116, box.h - 72)
    rounds, richest = max(1, history[-1].round), max(1, *(max(point.worths) for point in history))

    def place(round_number: int, worth: int) -> Point:
        return plot.at(round_number / rounds, 1 - max(0, worth) / richest)

    for worth in ticks(richest, 6):
        x, y = place(0, worth)
        pen.rect(Box(x, y, plot.w, 1), theme.PANEL_RAISED)
        pen.write(dollars(worth), (x - 10, y), 12, theme.MUTED, RIGHT)
    if 0 < game.settings.target_worth <= richest:
        x, y = place(0, game.settings.target_worth)
        pen.rect(Box(x, y, plot.w, 1), art.PALETTE.accent)
        pen.write("Target", (x + 6, y - 10), 12, art.PALETTE.accent)
    for number in ticks(rounds, 10):
        pen.write(f"{number:,}", (place(number, 0)[0], plot.bottom + 18), 12, theme.MUTED, CENTER)
    for player in game.players:
        last = player.out.round if player.out else rounds
        count = next((index for index, point in enumerate(history, 1) if point.round >= last), len(history))
        curve = [place(point.round, point.worths[player.number - 1]) for point in history[:count]]
        pen.polyline(curve, art.player_color(player.number), 2.2)
        art.draw_ship(pen, curve[-1], 12, player.number, art.mark_of(game, player.number))
