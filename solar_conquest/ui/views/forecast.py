"""Before a roll: each total's chance, where it lands and what it costs."""

from typing import Any

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import Color, TypeScale
from solar_conquest.engine import Game
from solar_conquest.engine.board import BANK, POSITIONS
from solar_conquest.engine.events import dollars
from solar_conquest.engine.preview import Landing, landings
from solar_conquest.engine.routes import DOUBLES_ODDS
from solar_conquest.ui import markers
from solar_conquest.ui.art import DISABLED, PALETTE
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Drawing
from solar_conquest.ui.writer import RIGHT, Writer

TILES = 10


class Forecast(Drawing):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table

    def refresh(self) -> None:
        self.show(_paint, self.table.shown, self.table.preferences.turn_colours)

    def _landing_at(self, pixel: Point) -> Landing | None:
        game = self.table.shown
        return [*landings(game, game.actor), None][min(TILES - 1, int((pixel[0] - self.x) / self.width * TILES))]

    def hint_at(self, pixel: Point) -> str:
        landing = self._landing_at(pixel)
        return _explanation(self.table.shown, landing) if landing else "Doubles draw a Shift card instead of flying."

    def on_touch_down(self, touch: Any) -> bool:
        landing = self.collide_point(*touch.pos) and not touch.is_mouse_scrolling and self._landing_at(touch.pos)
        if landing and POSITIONS[landing.position].price:
            self.table.inspect(landing.position)
        return bool(landing)


def _paint(pen: Writer, box: Box, game: Game, by_turn: bool) -> None:
    *tiles, last = box.columns(*[1] * TILES, gap=4)
    for tile, landing in zip(tiles, landings(game, game.actor), strict=True):
        color = markers.code_color(game, landing.position, by_turn) if landing.reachable else DISABLED
        name = markers.short_name(landing.position)
        _paint_tile(pen, tile, str(landing.total), landing.odds, (name, color), outcome(game, landing))
    _paint_tile(pen, last, "Pair", DOUBLES_ODDS, ("Shift card", PALETTE.secondary), ("", theme.MUTED))


def outcome(game: Game, landing: Landing) -> tuple[str, Color]:
    position = landing.position
    if not landing.reachable:
        return "Too far", theme.WARNING
    if landing.rent:
        return f"Rent {dollars(landing.rent)}", theme.BAD
    if POSITIONS[position].price and game.owner[position] == BANK:
        return f"Buy {dollars(game.value(position))}", theme.TEXT
    if landing.income:
        return f"+{dollars(landing.income)}", theme.GOOD
    if POSITIONS[position].bonus_pods and game.pod_supply:
        return "+1 pod", theme.GOOD
    return ("Yours", theme.GOOD) if POSITIONS[position].price else ("", theme.MUTED)


def _explanation(game: Game, landing: Landing) -> str:
    if not landing.reachable:
        return f"A {landing.total} needs more fuel than you have, so the ship would stay here."
    place = POSITIONS[landing.position]
    lines = [f"A {landing.total} takes you to {place.name}, burning {landing.burn or 'no'} fuel."]
    lines += markers.facts(game, landing.position)
    if landing.income:
        lines.append(f"You would collect {dollars(landing.income)}.")
    if landing.divert_to:
        lines.append(f"You could go to {POSITIONS[landing.divert_to].name} instead.")
    return "\n".join(lines)


def _paint_tile(pen: Writer, tile: Box, total: str, odds: float, *lines: tuple[str, Color]) -> None:
    pen.panel(tile, theme.PANEL, theme.PANEL_RAISED)
    top, rest = tile.inset(7, 5).cut_top(24, 1)
    pen.write(total, top, TypeScale.LEAD, PALETTE.accent, bold=True)
    pen.write(f"{odds:.0%}", top, 12, theme.MUTED, RIGHT)
    for index, (text, color) in enumerate(lines):
        pen.caption(text, rest.row(index, 18)._replace(w=rest.w + 5), color=color)
