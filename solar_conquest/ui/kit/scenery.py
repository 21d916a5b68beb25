"""A picture that seldom changes, kept as a texture. Without a GPU, copying it is far quicker than drawing it."""

from collections.abc import Callable
from typing import Any

from kivy import graphics

from liftoff.backbox import theme
from solar_conquest.ui.kit.box import Box
from solar_conquest.ui.kit.pen import Pen


class Scenery:
    def __init__(self) -> None:
        self._buffer: Any = None
        self._drawn_for: object = None

    def draw(self, pen: Pen, box: Box, paint: Callable[[Pen], None]) -> None:
        """Fill the box with what `paint` draws there. It is called again only for another size of window."""
        pos, size = pen.frame(box)
        if (pos, size) != self._drawn_for:
            self._drawn_for = pos, size
            self._buffer = graphics.Fbo(size=size, noadd=True)
            self._buffer.texture.mag_filter = self._buffer.texture.min_filter = "nearest"
            with self._buffer:
                graphics.ClearColor(*theme.INK)
                graphics.ClearBuffers()
                graphics.Translate(-pos[0], -pos[1])
                paint(pen)
            self._buffer.draw()
        pen.fill(box, theme.WHITE, self._buffer.texture)
