"""Draws in design units on the current Kivy canvas, sharp at any zoom."""

import math
import re
from collections.abc import Sequence
from typing import Literal

from kivy import graphics

from liftoff.graphics import art, theme
from liftoff.graphics.art import Point, Shapes
from liftoff.graphics.box import HEIGHT, Box
from liftoff.graphics.textures import Texture
from liftoff.graphics.theme import Color

Align = Literal["left", "centre", "right"]
ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
PIECES = re.compile(r"\d|\D+")  # a texture per digit, so that a changing number makes no new ones
LINE_SPACING = 1.25


class Pen:
    exact = False  # whether it draws on whole pixels of the window itself

    def __init__(
        self, zoom: float, palette: theme.Palette = theme.AMBER, fill: Color = theme.PANEL, foot: float = HEIGHT
    ) -> None:
        """`foot` is the y, in units, of the canvas's lower edge."""
        self.zoom, self.fill, self._foot = zoom, fill, foot
        self.accent, self.secondary = palette.accent, palette.secondary
        self.tones = {"accent": self.accent, "secondary": self.secondary}
        self.tones |= {"good": theme.GOOD, "warning": theme.WARNING, "bad": theme.BAD}
        self.written: list[tuple[str, Box]] = []

    def pixels(self, box: Box) -> tuple[tuple[int, int], tuple[int, int]]:
        """Its lower left corner and its size."""
        left, right = round(box.x * self.zoom), round(box.right * self.zoom)
        low, high = round((self._foot - box.bottom) * self.zoom), round((self._foot - box.y) * self.zoom)
        return (left, low), (max(1, right - left), max(1, high - low))

    def point(self, x: float, y: float) -> Point:
        return x * self.zoom, (self._foot - y) * self.zoom

    def point_at(self, pixel: Sequence[float]) -> Point:
        return pixel[0] / self.zoom, self._foot - pixel[1] / self.zoom

    def rect(self, box: Box, color: Color = theme.WHITE, texture: Texture = None) -> None:
        position, size = self.pixels(box)
        graphics.Color(*color)
        graphics.Rectangle(pos=position, size=size, texture=texture)

    def panel(self, box: Box, fill: Color | None = None, border: Color | None = theme.LINE, radius: float = 8) -> None:
        theme.draw_panel(*self.pixels(box), fill or self.fill, border, radius * self.zoom, self.exact)

    def bar(self, box: Box, share: float, color: Color) -> None:
        self.panel(box, theme.with_alpha(theme.LINE, 0.7), None, box.h / 2)
        if share > 0:
            self.panel(box._replace(w=max(box.h, box.w * min(1, share))), color, None, box.h / 2)

    def sprite(self, texture: Texture, box: Box, color: Color = theme.WHITE, degrees: float = 0) -> None:
        """Not held to whole pixels, so that it moves smoothly. It turns anticlockwise."""
        if degrees:
            graphics.PushMatrix()
            graphics.Rotate(angle=degrees, origin=self.point(box.cx, box.cy))
        graphics.Color(*color)
        size = box.w * self.zoom, box.h * self.zoom
        graphics.Rectangle(texture=texture, pos=self.point(box.x, box.bottom), size=size)
        if degrees:
            graphics.PopMatrix()

    def picture(self, shapes: Shapes, box: Box, color: Color = theme.WHITE, degrees: float = 0) -> None:
        size = math.ceil(box.w * self.zoom * 1.5), math.ceil(box.h * self.zoom * 1.5)
        self.sprite(art.picture(shapes, size), box, color, degrees)

    def disc(self, x: float, y: float, radius: float, color: Color, hole: float = 0) -> None:
        self.sprite(theme.disc(hole), Box.around(x, y, 2 * radius, 2 * radius), color)

    def ring(self, x: float, y: float, radius: float, thickness: float, color: Color) -> None:
        self.disc(x, y, radius, color, round(1 - thickness / radius, 2))

    def glow(self, x: float, y: float, radius: float, color: Color) -> None:
        theme.draw_glow(self.point(x, y), radius * self.zoom, color)

    def sphere(self, x: float, y: float, radius: float, surface: theme.Surface, tint: Color = theme.WHITE) -> None:
        theme.draw_sphere(self.point(x, y), radius * self.zoom, surface, tint)

    def line(self, points: Sequence[Point], width: float, color: Color) -> None:
        pixels = max(1, round(width * self.zoom))
        path, vertices = [self.point(*point) for point in points], []
        for (x0, y0), (x, y), (x1, y1) in zip([path[0], *path], path, [*path[1:], path[-1]], strict=False):
            reach = (pixels + 2) / 2 / (math.hypot(x1 - x0, y1 - y0) or 1)
            dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
            vertices += [x + dx, y + dy, 0, 0, x - dx, y - dy, 1, 0]
        graphics.Color(*color)
        indices = list(range(2 * len(path)))
        graphics.Mesh(vertices=vertices, indices=indices, mode="triangle_strip", texture=art.line_profile(pixels))

    def arc(self, x: float, y: float, radius: float, turns: tuple[float, float], width: float, color: Color) -> None:
        """From and to, in turns clockwise from the top."""
        start, end = turns
        steps = max(2, math.ceil(abs(end - start) * 16 * math.sqrt(radius) / 2))
        angles = [math.tau * (start + (end - start) * step / steps) for step in range(steps + 1)]
        self.line([(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles], width, color)

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return sum(piece.width for piece in self._pieces(text, round(size * self.zoom), bold)) / self.zoom

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Color = theme.TEXT,
        align: Align = "left",
        *,
        bold: bool = False,
        fit: float = math.inf,
    ) -> float:
        """One line with its middle at y, shrunk if it is wider than `fit`. Returns its width."""
        if not text:
            return 0
        font_size = max(1, round(size * self.zoom))
        while True:
            pieces = self._pieces(text, font_size, bold)
            width = sum(piece.width for piece in pieces)
            if width <= fit * self.zoom or font_size == 1:
                break
            font_size = max(1, min(font_size - 1, int(font_size * fit * self.zoom / width)))
        left, middle = self.point(x, y)
        left = round(left - width * ALIGN[align])
        height = font_size * 0.75 / self.zoom
        self.written.append((text, Box(left / self.zoom, y - height / 2, width / self.zoom, height)))
        graphics.Color(*color)
        low = round(middle - pieces[0].height / 2)
        for piece in pieces:
            graphics.Rectangle(texture=piece, pos=(left, low), size=piece.size)
            left += piece.width
        return width / self.zoom

    def spaced(self, text: str, x: float, y: float, pitch: float, size: float, color: Color) -> None:
        """Each letter in the middle of a cell of its own."""
        for index, letter in enumerate(text):
            at = self.point(x + (index + 0.5) * pitch, y)
            theme.draw_text(letter, at, max(1, size * self.zoom), color, bold=True)
        self.written.append((text, Box(x, y - size * 0.375, pitch * len(text), size * 0.75)))

    def steps(self, names: Sequence[str], reached: int, box: Box) -> None:
        """A row of stages: those before `reached` are done, and that one is lit."""
        done, to_come = theme.mix(theme.INK, theme.GOOD, 0.3), theme.with_alpha(theme.INK, 0.6)
        for index, (name, cell) in enumerate(zip(names, box.columns(*[1] * len(names), gap=4), strict=True)):
            self.panel(cell, self.accent if index == reached else done if index < reached else to_come, None, 5)
            ink = theme.INK if index == reached else theme.GOOD if index < reached else theme.MUTED
            self.text(name, cell.cx, cell.cy, 15, ink, "centre", bold=index <= reached, fit=cell.w - 6)

    def label(self, text: str, x: float, y: float, color: Color = theme.MUTED, align: Align = "left") -> float:
        """The small heading of an instrument."""
        return self.text(text.upper(), x, y, 13, color, align, bold=True)

    def paragraph(self, text: str, box: Box, size: float, color: Color = theme.TEXT, align: Align = "left") -> None:
        """Wrapped, and shrunk until it fits. It is centred from top to bottom."""
        while len(lines := self._wrap(text, size, box.w)) * size * LINE_SPACING > box.h and size > 8:
            size -= 1
        for index, line in enumerate(lines):
            y = box.cy + (index - (len(lines) - 1) / 2) * size * LINE_SPACING
            self.text(line, box.x + box.w * ALIGN[align], y, size, color, align, fit=box.w)

    def _wrap(self, text: str, size: float, width: float) -> list[str]:
        lines: list[list[str]] = [[]]
        room = width
        for word in text.split():
            needed = self.measure(f"{word} ", size)
            if needed > room and lines[-1]:
                lines.append([])
                room = width
            lines[-1].append(word)
            room -= needed
        return [" ".join(words) for words in lines]

    @staticmethod
    def _pieces(text: str, font_size: int, bold: bool) -> list[Texture]:
        return [theme.text_texture(piece, max(1, font_size), bold) for piece in PIECES.findall(text)]
