"""Pictures on a Kivy canvas."""

import math
from typing import Any

from kivy import graphics
from kivy.graphics.texture import Texture
from PIL import Image

from liftoff.graphics import theme
from mpf_platforms.desktop.outline import Point


def to_texture(image: Image.Image) -> Any:
    texture = Texture.create(size=image.size, colorfmt="rgba")
    texture.blit_buffer(image.convert("RGBA").tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


class Sprite:
    """A textured rectangle that costs nothing to draw while it is hidden."""

    def __init__(self, texture: Any, pos: Point = (0, 0), size: Point | None = None, color: Any = theme.WHITE) -> None:
        self.size = size or texture.size
        if not size:
            texture.mag_filter = texture.min_filter = "nearest"  # pixel for pixel, which software GL does faster
        self._group = graphics.Canvas()
        with self._group:
            self.color = graphics.Color(*color)
            self.shape = graphics.Rectangle(texture=texture, pos=pos, size=self.size)
        self._opacity, self._centre = 1.0, (math.inf, math.inf)

    def show(self, opacity: float) -> None:
        if opacity == self._opacity:
            return
        if not opacity:
            self._group.clear()
        elif not self._opacity:
            self._group.add(self.color)
            self._group.add(self.shape)
        self._opacity = self.color.a = opacity

    def centre_on(self, centre: Point, size: Point | None = None) -> None:
        if centre != self._centre or size not in (None, self.size):
            self._centre, self.size = centre, size or self.size
            self.shape.size = self.size
            self.shape.pos = centre[0] - self.size[0] / 2, centre[1] - self.size[1] / 2
