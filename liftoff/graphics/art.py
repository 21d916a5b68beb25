"""Textures that only the monitor uses: gas-discharge digits, smooth lines and flat pictures."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from liftoff.graphics import theme
from liftoff.graphics.textures import Texture

Point = tuple[float, float]
Shapes = tuple[tuple[str, tuple[Point, ...]], ...]  # a colour and an outline each, back to front

NEON, NEON_CORE = theme.rgb("ff6a14"), theme.rgb("ffc27a")
SEGMENTS = {  # middle x, middle y, and whether it lies across
    "a": (0, 1, True), "b": (1, 0.5, False), "c": (1, -0.5, False), "d": (0, -1, True),
    "e": (-1, -0.5, False), "f": (-1, 0.5, False), "g": (0, 0, True),
}  # fmt: skip
LIT = dict(zip("0123456789", "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg".split(), strict=True))  # noqa: SIM905


@lru_cache(maxsize=64)
def digit(character: str, size: tuple[int, int]) -> Texture:
    """One place of a score display, with its unlit segments faintly there."""
    width, height = size
    x, y = np.meshgrid(np.arange(width) + 0.5 - width / 2, np.arange(height) + 0.5 - height / 2)
    x = x - y * 0.08
    across, up, thick = width * 0.27, height * 0.36, width * 0.075
    lit, unlit = np.full(x.shape, 1e3), np.full(x.shape, 1e3)
    for name, (middle_x, middle_y, lies_across) in SEGMENTS.items():
        dx, dy = np.abs(x - middle_x * across), np.abs(y - middle_y * up)
        along, aside, length = (dx, dy, across) if lies_across else (dy, dx, up / 2)
        distance = np.maximum(aside - thick, (along + aside - length) * 0.71 + thick * 0.3)
        nearest = lit if name in LIT.get(character, "") else unlit
        np.minimum(nearest, distance, out=nearest)
    body, halo = np.clip(0.5 - lit, 0, 1), np.clip(1 - lit / (thick * 2.2), 0, 1) ** 2 * 0.4
    core = np.clip(-lit / thick, 0, 1)[..., None]
    pixels = np.array(NEON) * (1 - core) + np.array(NEON_CORE) * core
    pixels[..., 3] = np.maximum.reduce([body, halo, np.clip(0.5 - unlit, 0, 1) * 0.1])
    return theme.to_texture(pixels)


@lru_cache(maxsize=64)
def line_profile(width: int) -> Texture:
    """Across a line: a clear pixel each side smooths its edges without anti-aliasing."""
    pixels = np.ones((1, width + 2, 4))
    pixels[0, [0, -1], 3] = 0
    return theme.to_texture(pixels)


@lru_cache(maxsize=64)
def picture(shapes: Shapes, size: tuple[int, int]) -> Texture:
    """Outlines whose points run from (0, 0) at the top left to (100, 100)."""
    fine = 4
    image = Image.new("RGBA", (size[0] * fine, size[1] * fine))
    draw = ImageDraw.Draw(image)
    for colour, outline in shapes:
        draw.polygon([(x * image.width / 100, y * image.height / 100) for x, y in outline], f"#{colour}")
    return theme.to_texture(np.asarray(image.resize(size, Image.Resampling.BOX))[::-1] / 255)


def outline(numbers: str) -> tuple[Point, ...]:
    """Points from text such as "0,50 100,0 100,100"."""
    return tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in numbers.split()))


def mirrored(upper_half: Sequence[Point]) -> tuple[Point, ...]:
    return *upper_half, *((x, 100 - y) for x, y in reversed(upper_half))
