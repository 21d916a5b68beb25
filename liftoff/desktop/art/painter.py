"""Smooth drawing on a Pillow image, in the table's own units. It needs no window."""

import math
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

from mpf_platforms.desktop.outline import Point

DARK, WHITE = "#070b18", "#ffffff"
Ink = tuple[int, ...]


def ink(code: str, alpha: float = 1) -> Ink:
    return (*ImageColor.getrgb(code)[:3], round(alpha * 255))


def blend(start: str, end: str, share: float) -> str:
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(ink(start), ink(end), strict=True))[:3].hex()


@cache
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    kivy = find_spec("kivy")  # importing it would take over the command line and the log
    assert kivy and kivy.origin
    path = Path(kivy.origin).parent / "data" / "fonts" / "Roboto-Bold.ttf"
    # Pillow's other layout engine depends on a system library, so the picture would differ between computers.
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: float) -> float:
    return _font(100).getlength(text) * size / 100


class Painter:
    """`scale` is the finished picture's pixels to a unit. On an RGB image translucent ink blends."""

    def __init__(
        self, size: Point, scale: float, mode: str = "RGB", origin: Point = (0, 0), oversample: int = 2
    ) -> None:
        self._oversample = oversample
        self.pixels = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
        self.scale, self._origin = scale * oversample, origin
        self.image = Image.new(mode, (self.pixels[0] * oversample, self.pixels[1] * oversample))
        self._draw = ImageDraw.Draw(self.image, "RGBA")

    def finished(self) -> Image.Image:
        return self.image.reduce(self._oversample)

    def _xy(self, point: Sequence[float]) -> Point:
        return (point[0] - self._origin[0]) * self.scale, (point[1] - self._origin[1]) * self.scale

    def _box(self, centre: Sequence[float], radius: float) -> tuple[float, float, float, float]:
        (x, y), reach = self._xy(centre), max(0.5, radius * self.scale)
        return x - reach, y - reach, x + reach - 1, y + reach - 1

    def disc(self, centre: Sequence[float], radius: float, color: Ink) -> None:
        self._draw.ellipse(self._box(centre, radius), fill=color)

    def ring(self, centre: Point, radius: float, width: float, color: Ink) -> None:
        self._draw.ellipse(self._box(centre, radius), outline=color, width=max(1, round(width * self.scale)))

    def fill(self, points: Sequence[Point], color: Ink) -> None:
        self._draw.polygon([self._xy(point) for point in points], fill=color)

    def line(self, points: Sequence[Point], radius: float, color: Ink) -> None:
        """With round ends and corners."""
        self._draw.line([self._xy(point) for point in points], fill=color, width=max(1, round(2 * radius * self.scale)))
        for point in points:
            self.disc(point, radius, color)

    def text(self, text: str, at: Point, size: float, color: Ink, turn: float = 0) -> None:
        """Centred, and turned anticlockwise by `turn` degrees."""
        font = _font(max(1, round(size * self.scale)))
        if not turn:
            self._draw.text(self._xy(at), text, fill=color, font=font, anchor="mm")
            return
        side = round(font.getlength(text) + font.size)
        mask = Image.new("L", (side, side))
        ImageDraw.Draw(mask).text((side / 2, side / 2), text, fill=color[3], font=font, anchor="mm")
        x, y = self._xy(at)
        corner = round(x - side / 2), round(y - side / 2)
        self.image.paste(color[:3], corner, mask.rotate(turn, Image.Resampling.BICUBIC))


def star(centre: Point, radius: float, inner: float, points: int) -> list[Point]:
    reaches = [radius, inner] * points
    return [
        (centre[0] + reach * math.sin(math.pi * n / points), centre[1] - reach * math.cos(math.pi * n / points))
        for n, reach in enumerate(reaches)
    ]
