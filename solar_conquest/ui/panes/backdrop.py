"""The sky and scenery behind the board.

Without a GPU, filling pixels is most of a frame's cost. So the picture is drawn once and kept as a texture, and the
part that a window hides is left out.
"""

from typing import TYPE_CHECKING, Any

from kivy import graphics

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.ui.kit.form import PALETTE, Form
from solar_conquest.ui.layout import layout
from solar_conquest.ui.panes import map_view
from solar_conquest.ui.table_pane import TablePane

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

CORNER = 12  # a window's rounded corners show what is behind them


class Backdrop(TablePane):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._pictures: dict[bool, Any] = {}  # with and without the Map's scenery

    @property
    def _with_scenery(self) -> bool:
        return self.table.view == "map" or not self.table.shown

    def depends_on(self) -> object:
        return self._with_scenery, self.table.top_window

    def paint(self, pen: Form) -> None:
        area = layout(pen.screen).board
        sky = area._replace(h=pen.screen.bottom - area.y)
        texture = self._picture(pen, sky, area).texture
        window = self.table.top_window
        (left, low), _ = pen.pixels(sky)
        for part in sky.without(window.frame(pen).inset(CORNER)) if window else [sky]:
            (x, y), size = pen.pixels(part)
            pen.rect(part, theme.WHITE, texture.get_region(x - left, y - low, *size))

    def _picture(self, pen: Form, sky: Box, area: Box) -> Any:
        (left, low), size = pen.pixels(sky)
        picture = self._pictures.get(self._with_scenery)
        if not picture or tuple(picture.size) != size:
            picture = self._pictures[self._with_scenery] = graphics.Fbo(size=size, noadd=True)
            picture.texture.mag_filter = picture.texture.min_filter = "nearest"
            with picture:
                graphics.Translate(-left, -low)
                pen.rect(sky, theme.WHITE, theme.star_field(PALETTE))
                if self._with_scenery:
                    map_view.paint_scenery(pen, area)
            picture.draw()
        return picture
