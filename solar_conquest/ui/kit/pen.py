"""Drawing in design units, at the window's true resolution so that text stays sharp at any size."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from kivy import graphics
from kivy.core.text import Label

from liftoff.backbox import theme
from liftoff.backbox.theme import Color, TypeScale
from solar_conquest.ui.kit.box import Box, Point
from solar_conquest.ui.kit.fonts import font_for

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 720
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0


@cache
def _ruler(size: int, bold: bool, font: str) -> Label:
    return Label(font_size=size, bold=bold, font_name=font)


@lru_cache(maxsize=8192)
def _width(text: str, size: int, bold: bool) -> int:
    return _ruler(size, bold, font_for(text)).get_extents(text)[0]


@lru_cache(maxsize=2048)
def _shortened(text: str, size: int, bold: bool, room: int) -> str:
    if _width(text, size, bold) <= room:
        return text
    while text and _width(text + "…", size, bold) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=1024)
def _wrapped(text: str, size: int, room: int) -> tuple[str, ...]:
    if _width(text, size, False) <= room:
        return (text,)
    lines: list[str] = []
    for word in text.split():
        if lines and _width(f"{lines[-1]} {word}", size, False) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
        while len(lines[-1]) > 1 and _width(lines[-1], size, False) > room:  # a long path, or a script with no spaces
            word = lines.pop()
            fits = max(1, bisect(range(1, len(word)), room, key=lambda count: _width(word[:count], size, False)))
            lines += word[:fits], word[fits:]
    return tuple(lines)


class Pen:
    """Use it inside `with canvas:`."""

    def __init__(self, size: Sequence[float]) -> None:
        self.scale = min(size[0] / DESIGN_WIDTH, size[1] / DESIGN_HEIGHT)
        self.screen = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.written: list[str] = []

    def pixel(self, point: Point) -> Point:
        return point[0] * self.scale, (self.screen.height - point[1]) * self.scale

    def point(self, pixel: Sequence[float]) -> Point:
        return pixel[0] / self.scale, self.screen.height - pixel[1] / self.scale

    def frame(self, box: Box) -> tuple[Point, Point]:
        """Kivy's position and size of a box, in whole pixels."""
        left, low = map(round, self.pixel((box.x, box.bottom)))
        right, high = map(round, self.pixel((box.right, box.y)))
        return (left, low), (right - left, high - low)

    def fill(self, box: Box, color: Color, texture: Any = None) -> None:
        pos, size = self.frame(box)
        graphics.Color(*color)
        graphics.Rectangle(pos=pos, size=size, texture=texture)

    def panel(self, box: Box, fill: Color = theme.PANEL, border: Color | None = theme.LINE, radius: float = 8) -> None:
        theme.draw_panel(*self.frame(box), fill, border, radius * self.scale, exact=True)

    def sprite(self, texture: Any, center: Point, radius: float, color: Color = theme.WHITE) -> None:
        x, y = self.pixel(center)
        reach = radius * self.scale
        graphics.Color(*color)
        graphics.Rectangle(texture=texture, pos=(x - reach, y - reach), size=(2 * reach, 2 * reach))

    def disc(self, center: Point, radius: float, color: Color) -> None:
        self.sprite(theme.disc(), center, radius, color)

    def ring(self, center: Point, radius: float, thickness: float, color: Color) -> None:
        self.sprite(theme.disc(round(1 - thickness / radius, 2)), center, radius, color)

    def glow(self, center: Point, radius: float, color: Color) -> None:
        self.sprite(theme.glow(), center, radius, color)

    def sphere(self, center: Point, radius: float, surface: theme.Surface, tint: Color = theme.WHITE) -> None:
        theme.draw_sphere(self.pixel(center), radius * self.scale, surface, tint)

    def line(self, points: Sequence[Point], color: Color, width: float = 1.5) -> None:
        self.strokes(list(pairwise(points)), color, width)

    def strokes(self, segments: Sequence[tuple[Point, Point]], color: Color, width: float = 1.5) -> None:
        """Straight strokes with soft edges, in one draw call. Kivy's own lines need multisampling or a stencil."""
        if not segments:
            return
        reach = width * self.scale / 2 + 0.6
        vertices: list[float] = []
        for start, end in segments:
            (x0, y0), (x1, y1) = self.pixel(start), self.pixel(end)
            length = math.hypot(x1 - x0, y1 - y0) or 1
            dx, dy = (y0 - y1) * reach / length, (x1 - x0) * reach / length
            vertices += (x0 + dx, y0 + dy, 0, 0, x0 - dx, y0 - dy, 0, 1, x1 - dx, y1 - dy, 0, 1, x1 + dx, y1 + dy, 0, 0)
        indices = [4 * quad + corner for quad in range(len(segments)) for corner in (0, 1, 2, 0, 2, 3)]
        clear = theme.with_alpha(theme.WHITE, 0)
        graphics.Color(*color)
        edges = theme.gradient(clear, theme.WHITE, theme.WHITE, clear)
        graphics.Mesh(vertices=vertices, indices=indices, mode="triangles", texture=edges)

    def turned(self, texture: Any, center: Point, radius: float, heading: float, color: Color) -> None:
        """A sprite whose right-hand side points along `heading`, in radians clockwise from the right."""
        x, y = self.pixel(center)
        reach = radius * self.scale * math.sqrt(2)
        angles = [corner * math.pi / 4 - heading for corner in (-3, -1, 1, 3)]
        corners = [part for angle in angles for part in (x + reach * math.cos(angle), y + reach * math.sin(angle))]
        graphics.Color(*color)
        graphics.Quad(texture=texture, points=corners)

    def text_width(self, text: str, size: float = TypeScale.BODY, bold: bool = False) -> float:
        return _width(text, round(size * self.scale), bold) / self.scale

    def text(
        self,
        text: str,
        where: Box | Point,
        size: float = TypeScale.BODY,
        color: Color = theme.TEXT,
        align: float = LEFT,
        bold: bool = False,
    ) -> float:
        """One line, centred vertically and shortened to fit if `where` is a box. Returns its width."""
        if not text:
            return 0
        pixels = round(size * self.scale)
        if isinstance(where, Box):
            text = _shortened(text, pixels, bold, math.ceil(where.width * self.scale))
            where = where.at(align, 0.5)
        self.written.append(text)
        anchor, font = (align, 0.5), font_for(text)
        return (
            theme.draw_text(text, self.pixel(where), pixels, color, anchor=anchor, bold=bold, font=font)[0] / self.scale
        )

    def wrap(self, text: str, width: float, size: float = TypeScale.BODY) -> tuple[str, ...]:
        return _wrapped(text, round(size * self.scale), int(width * self.scale))

    def paragraph(
        self, text: str, box: Box, size: float = TypeScale.BODY, color: Color = theme.TEXT, align: float = LEFT
    ) -> float:
        """Wrapped text from the top of the box. Returns its height."""
        lines = self.wrap(text, box.width, size)
        for index, line in enumerate(lines):
            self.text(line, box.row(index, size * 1.35), size, color, align)
        return len(lines) * size * 1.35
