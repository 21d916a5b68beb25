"""Textures computed with numpy. White ones take the canvas's current colour."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from liftoff.graphics.colors import Color, Palette

Pixels = NDArray[np.floating]
Texture = Any  # Kivy's, which is imported late so that importing the theme starts nothing


def to_texture(pixels: Pixels, mipmap: bool = False) -> Texture:
    """A texture from rows (bottom first) of RGBA fractions."""
    from kivy.graphics.texture import Texture as KivyTexture

    data = (np.clip(pixels, 0, 1) * 255 + 0.5).astype(np.uint8).tobytes()
    texture = KivyTexture.create(size=(pixels.shape[1], pixels.shape[0]), colorfmt="rgba", mipmap=mipmap)
    texture.blit_buffer(data, colorfmt="rgba")
    if mipmap:
        texture.min_filter = "linear_mipmap_linear"
    return texture


def centred_grid(size: int) -> tuple[Pixels, Pixels]:
    """The x and y of each pixel's centre in a square that runs from -1 to 1."""
    axis = (np.arange(size, dtype=np.float32) + 0.5) * 2 / size - 1
    x, y = np.meshgrid(axis, axis)
    return x, y


def noise(x: Pixels, y: Pixels, seed: int, octaves: int = 4) -> Pixels:
    """Smooth clouds between 0 and 1, whose largest features are about one unit across."""
    lattice = np.pad(np.random.default_rng(seed).random((64, 64), dtype=np.float32), (0, 1), "wrap").ravel()
    total = np.zeros_like(x)
    for octave in range(octaves):
        u, v = x * 2**octave + 7.3 * octave, y * 2**octave + 3.1 * octave
        column, row = np.floor(u), np.floor(v)
        across, up = (part * part * (3 - 2 * part) for part in (u - column, v - row))
        corner = (row.astype(np.intp) & 63) * 65 + (column.astype(np.intp) & 63)
        low, high = (lattice[n:].take(corner) * (1 - across) + lattice[n + 1 :].take(corner) * across for n in (0, 65))
        total += (low * (1 - up) + high * up) / 2**octave
    return total / (2 - 2 ** (1 - octaves))


def _white(alpha: Pixels) -> Pixels:
    return np.dstack([np.ones((*alpha.shape, 3), np.float32), alpha])


@cache
def glow() -> Texture:
    """A round white light that fades to nothing at its edge."""
    return to_texture(_white(np.clip(1 - np.hypot(*centred_grid(128)), 0, 1) ** 2.2))


@cache
def disc(hole: float = 0.0) -> Texture:
    """A white disc, or a ring if `hole` (a share of the radius) is given. Its edge is smooth without anti-aliasing."""
    radius = np.hypot(*centred_grid(128))
    alpha = np.clip((0.985 - radius) * 64, 0, 1)
    if hole:
        alpha *= np.clip((radius - hole) * 64, 0, 1)
    return to_texture(_white(alpha), mipmap=True)


@lru_cache(maxsize=512)
def panel(fill: Color, border: Color, radius: int, exact: bool) -> Texture:
    """The smallest rounded panel, to be stretched from its middle."""
    half = radius + 2
    x, y = (np.maximum(np.abs(axis) * half - 2, 0) for axis in centred_grid(2 * half))
    depth = radius - np.hypot(x, y)
    inside = np.clip(depth - 0.5, 0, 1)[..., None]
    pixels = np.array(border) * (1 - inside) + np.array(fill) * inside
    pixels[..., 3] *= np.clip(depth + 0.5, 0, 1)
    texture = to_texture(pixels)
    if exact:
        texture.mag_filter = texture.min_filter = "nearest"
    return texture


@cache
def gradient(*colors: Color, horizontal: bool = False) -> Texture:
    """Evenly spaced colours, from bottom to top or from left to right."""
    stops = np.linspace(0, 1, len(colors))
    ramp = np.stack([np.interp(np.linspace(0, 1, 256), stops, channel) for channel in zip(*colors, strict=True)], -1)
    return to_texture(ramp[None] if horizontal else ramp[:, None])


@lru_cache(maxsize=4)
def star_field(palette: Palette, size: tuple[int, int] = (1280, 720), seed: int = 1) -> Texture:
    """An opaque night sky with faint clouds."""
    width, height = size
    coarse = 4  # clouds have no fine detail, so they are computed small
    x, y = np.meshgrid(*(np.arange(-(-side // coarse), dtype=np.float32) * coarse / height for side in size))
    cloud = np.clip(noise(x * 2.2, y * 2.2, seed, 5) * 2 - 0.75, 0, 1)[..., None] ** 1.5
    haze = np.clip(noise(x * 1.6, y * 1.6, seed + 1) * 2 - 1, 0, 1)[..., None] ** 2
    sky, nebula, secondary = np.array([palette.sky, palette.nebula, palette.secondary], np.float32)
    clouds = sky + (nebula - sky) * cloud * 0.8 + secondary * haze * 0.12
    pixels = clouds.repeat(coarse, 0).repeat(coarse, 1)[:height, :width]

    random = np.random.default_rng(seed)
    count = width * height // 1500
    rows, columns = random.integers(1, height - 1, count), random.integers(1, width - 1, count)
    light = (0.08 + 0.7 * random.random((count, 1)) ** 5) * random.uniform(0.8, 1, (count, 4))
    for up, across in np.ndindex(3, 3):
        pixels[rows + up - 1, columns + across - 1] += light * 0.22 ** (abs(up - 1) + abs(across - 1))
    return to_texture(pixels)
