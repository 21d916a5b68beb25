"""What the board game's window adds to the shared pen: names in any script, and many strokes at once."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from kivy import graphics
from kivy.core.text import Label

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.pen import Pen
from liftoff.graphics.theme import Color, TypeScale
from solar_conquest.ui.fonts import font_for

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


class Writer(Pen):
    """The shared pen for a whole window, with text in any script that is cut short or wrapped to fit."""

    exact = True

    def __init__(self, size: Sequence[float]) -> None:
        zoom = min(size[0] / DESIGN_WIDTH, size[1] / DESIGN_HEIGHT)
        self.screen = Box(0, 0, size[0] / zoom, size[1] / zoom)
        super().__init__(zoom, foot=self.screen.h)
        self.words: list[str] = []

    def box_of(self, widget: Any) -> Box:
        return Box(*self.point_at((widget.x, widget.top)), widget.width / self.zoom, widget.height / self.zoom)

    def caption(self, text: str, box: Box, align: float = LEFT, color: Color = theme.MUTED) -> None:
        self.write(text, box, TypeScale.CAPTION, color, align)

    def polyline(self, points: Sequence[Point], color: Color, width: float = 1.5) -> None:
        self.strokes(list(pairwise(points)), color, width)

    def strokes(self, segments: Sequence[tuple[Point, Point]], color: Color, width: float = 1.5) -> None:
        """Straight strokes with soft edges, in one draw call. Kivy's own lines need multisampling or a stencil."""
        if not segments:
            return
        reach = width * self.zoom / 2 + 0.6
        vertices: list[float] = []
        for start, end in segments:
            (x0, y0), (x1, y1) = self.point(*start), self.point(*end)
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
        self.sprite(texture, Box.around(*center, 2 * radius, 2 * radius), color, -math.degrees(heading))

    def text_width(self, text: str, size: float = TypeScale.BODY, bold: bool = False) -> float:
        return _width(text, round(size * self.zoom), bold) / self.zoom

    def write(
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
        pixels = round(size * self.zoom)
        if isinstance(where, Box):
            text = _shortened(text, pixels, bold, math.ceil(where.w * self.zoom))
            where = where.at(align, 0.5)
        self.words.append(text)
        anchor, font = (align, 0.5), font_for(text)
        return (
            theme.draw_text(text, self.point(*where), pixels, color, anchor=anchor, bold=bold, font=font)[0] / self.zoom
        )

    def wrap(self, text: str, width: float, size: float = TypeScale.BODY) -> tuple[str, ...]:
        return _wrapped(text, round(size * self.zoom), int(width * self.zoom))

    def write_lines(
        self, text: str, box: Box, size: float = TypeScale.BODY, color: Color = theme.TEXT, align: float = LEFT
    ) -> float:
        """Wrapped text from the top of the box. Returns its height."""
        lines = self.wrap(text, box.w, size)
        for index, line in enumerate(lines):
            self.write(line, box.row(index, size * 1.35), size, color, align)
        return len(lines) * size * 1.35
