"""Drawing helpers. Call the draw_ functions inside `with canvas:`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from kivy import graphics
from kivy.core.text import Label
from kivy.graphics import opengl

from liftoff.graphics.colors import LINE, PANEL, TEXT, WHITE, Color
from liftoff.graphics.planets import Surface, sphere
from liftoff.graphics.textures import Texture, glow, panel
from liftoff.graphics.typography import FONT

Point = Sequence[float]


@contextmanager
def unblended() -> Iterator[None]:
    """For a large opaque picture, much of whose cost in software is blending."""
    graphics.Callback(lambda instruction: opengl.glDisable(opengl.GL_BLEND))
    yield
    graphics.Callback(lambda instruction: opengl.glEnable(opengl.GL_BLEND))


def draw_panel(
    pos: Point, size: Point, fill: Color = PANEL, border: Color | None = LINE, radius: float = 10, exact: bool = False
) -> None:
    """Say `exact` if the panel lies on whole screen pixels. It is then cheaper to draw without a GPU."""
    corner = max(1, min(round(radius), int(min(size) / 2) - 1))
    texture = panel(tuple(fill), tuple(border or fill), corner, exact)
    graphics.Color(*WHITE)
    graphics.BorderImage(texture=texture, border=[corner + 1] * 4, pos=pos, size=size)


def _draw_centred(texture: Texture, center: Point, radius: float, color: Color) -> None:
    graphics.Color(*color)
    graphics.Rectangle(texture=texture, pos=(center[0] - radius, center[1] - radius), size=(2 * radius, 2 * radius))


def draw_glow(center: Point, radius: float, color: Color) -> None:
    _draw_centred(glow(), center, radius, color)


def draw_sphere(center: Point, radius: float, surface: Surface, tint: Color = WHITE) -> None:
    """A body whose globe has this radius. Rings reach beyond it."""
    reach = radius * surface.span
    size = next((size for size in (64, 128, 256, 512) if size >= 2 * reach), 1024)
    _draw_centred(sphere(surface, size), center, reach, tint)


@lru_cache(maxsize=2048)
def text_texture(text: str, size: int, bold: bool = False, font: str = FONT) -> Texture:
    """White text, never read as markup."""
    label = Label(text=text or " ", font_size=size, bold=bold, font_name=font)
    label.refresh()
    label.texture.bind()  # Kivy renders on first use, and needs the label alive to do it
    return label.texture


def draw_text(
    text: str,
    at: Point,
    size: float,
    color: Color = TEXT,
    *,
    anchor: Point = (0.5, 0.5),
    bold: bool = False,
    font: str = FONT,
) -> tuple[int, int]:
    """Draw text on whole pixels and return its size. `anchor` is the point of it put at `at`: (0, 0) is lower left."""
    texture = text_texture(text, round(size), bold, font)
    width, height = texture.size
    graphics.Color(*color)
    corner = round(at[0] - width * anchor[0]), round(at[1] - height * anchor[1])
    graphics.Rectangle(texture=texture, pos=corner, size=(width, height))
    return width, height
