"""The board, as the Map or the Nav view, in three layers that are each drawn only when they change."""

import math
from typing import Any

from kivy import graphics
from kivy.core.window import Window
from kivy.uix.widget import Widget

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from solar_conquest.engine.board import POSITIONS
from solar_conquest.ui import art, markers
from solar_conquest.ui.table import Table
from solar_conquest.ui.views import map_view, nav_view, ships
from solar_conquest.ui.widgets import Drawing
from solar_conquest.ui.writer import Writer

CORNER = 12  # a window's rounded corners show what is behind them
STRIP = 88  # the sky goes on behind it


class Board(Widget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.places = table, ships.Places(Box(0, 0, 1, 1), {}, 1)
        self._pictures: dict[object, Any] = {}
        self.layers = self.sky, self.positions, self.ships = Drawing(), Drawing(), Drawing()
        for layer in self.layers:
            self.add_widget(layer)
            self.bind(pos=layer.setter("pos"), size=layer.setter("size"))

    def refresh(self) -> None:
        table, by_turn = self.table, self.table.preferences.turn_colours
        game = table.shown if table.session else None
        self._is_nav = bool(game) and table.view == "nav"
        lines = table.game.settings.nav_lines if game else True
        actor = game and (by_turn or self._is_nav) and (game.actor.number, self._is_nav and game.actor.position)
        facts = game and (*game.owner, *game.has_pod, *(p.name for p in game.players), self._is_nav and game.round)
        self.positions.show(self._paint_positions, lines, by_turn, self._is_nav, actor, facts)
        self.ships.show(self._paint_ships, object())

    def hide_behind(self, hole: Box | None) -> None:
        """Without a GPU, filling pixels is most of a frame's cost, so the sky behind a window is left out."""
        self.sky.show(self._paint_sky, not self._is_nav, self.table.preferences.turn_colours, hole)

    def _paint_sky(self, pen: Writer, area: Box, with_scenery: bool, by_turn: bool, hole: Box | None) -> None:
        sky = area._replace(h=area.h + STRIP)
        (left, low), size = pen.pixels(sky)
        picture = self._pictures.get((with_scenery, by_turn))
        if not picture or tuple(picture.size) != size:
            picture = self._pictures[with_scenery, by_turn] = graphics.Fbo(size=size, noadd=True)
            picture.texture.mag_filter = picture.texture.min_filter = "nearest"
            with picture:
                graphics.Translate(-left, -low)
                pen.rect(sky, theme.WHITE, theme.star_field(art.PALETTE))
                if with_scenery:
                    map_view.paint_scenery(pen, area, by_turn)
            picture.draw()
        for part in sky.without(hole.inset(CORNER)) if hole else [sky]:
            (x, y), size = pen.pixels(part)
            pen.rect(part, theme.WHITE, picture.texture.get_region(x - left, y - low, *size))

    def _paint_positions(self, pen: Writer, area: Box, lines: bool, by_turn: bool, is_nav: bool, *_: object) -> None:
        game = self.table.shown if self.table.session else None
        if game and is_nav:
            self.places = ships.Places(area, nav_view.paint(pen, area, game, lines, by_turn), nav_view.ZOOM)
        else:
            self.places = ships.Places(area, map_view.paint(pen, area, game, lines, by_turn), 1)
        self.ships.repaint()

    def _paint_ships(self, pen: Writer, area: Box, _: object) -> None:
        if self.table.session:
            ships.paint(pen, self.places, self.table)

    def _position_at(self, pixel: Point) -> int | None:
        point, places = Writer(Window.size).point_at(pixel), self.places
        near = (n for n, at in places.points.items() if math.dist(point, at) <= places.radius(n) + 6)
        return next(near, None) if self.table.session else None

    def hint_at(self, pixel: Point) -> str:
        if (position := self._position_at(pixel)) is None:
            return ""
        title = f"{position}  {markers.long_name(position)}"
        return "\n".join([title, *markers.facts(self.table.shown, position)])

    def on_touch_down(self, touch: Any) -> bool:
        if touch.is_mouse_scrolling or not self.collide_point(*touch.pos):
            return False
        position = self._position_at(touch.pos)
        if position is not None and POSITIONS[position].price:
            self.table.inspect(position)
        else:
            self.table.director.skip()
        return True
