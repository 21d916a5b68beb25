"""Shaded spheres, lit from the upper left."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from liftoff.graphics.colors import rgb
from liftoff.graphics.textures import Pixels, Texture, centred_grid, noise, to_texture

RING_SPAN = 2.1  # a ringed planet's texture is this many times as wide as its globe


@dataclass(frozen=True)
class Surface:
    """How a body looks. `colors` are hex codes, from the lowest ground or darkest band upwards."""

    colors: tuple[str, ...]
    pattern: Literal["rock", "bands", "clouds", "star"] = "rock"
    seed: int = 1
    rings: bool = False

    @property
    def span(self) -> float:
        """The texture's width in globe diameters."""
        return RING_SPAN if self.rings else 1.0


PLANETS = {
    "sun": Surface(("ff8a1e", "ffc23d", "fff3b8"), "star"),
    "mercury": Surface(("5b544f", "968b80", "cfc4b6"), seed=2),
    "venus": Surface(("b9803a", "e6be78", "fbedc4"), "bands", 3),
    "earth": Surface(("123f8f", "1a56b0", "2777cf", "3f9352", "8f9a58", "d9cfa8"), "clouds", 11),
    "moon": Surface(("5d6068", "a3a5ab", "e2e2e4"), seed=5),
    "mars": Surface(("6e2c1c", "c1562f", "eb9c66"), seed=6),
    "jupiter": Surface(("8a4f31", "c98f5e", "f0dfc2", "d9b48a", "fbf2e0"), "bands", 7),
    "saturn": Surface(("a98548", "dcc084", "f6e9c2"), "bands", 8, rings=True),
    "uranus": Surface(("62b9c9", "93dbe2", "c9f3f2"), "bands", 9),
    "neptune": Surface(("1f3bb0", "3565e0", "7fabff"), "bands", 10),
    "pluto": Surface(("5e4033", "b8987a", "f1e4d0"), seed=4),
}


def _ground(surface: Surface, x: Pixels, y: Pixels, z: Pixels) -> Pixels:
    """The unlit colour of each point of the globe."""
    u, v = x / (1 + z * 0.7), y / (1 + z * 0.7)  # features crowd together towards the limb
    if surface.pattern == "bands":
        latitude = (y - 0.22 * x + 0.12 * z) * 4.5 + noise(u * 4, v * 9, surface.seed) * 0.55
        level = noise(np.zeros_like(x), latitude, surface.seed, 3)
    else:
        scale = 9 if surface.pattern == "star" else 3
        level = noise(u * scale, v * scale, surface.seed, 5)
    level = (level - 0.5) * 2 + 0.5
    if surface.pattern == "star":
        level = level * 0.3 + z * 0.75
    stops = np.linspace(0, 1, len(surface.colors))
    color = np.dstack([np.interp(level, stops, [rgb(code)[part] for code in surface.colors]) for part in range(3)])
    if surface.pattern == "clouds":
        color += (1 - color) * np.clip(noise(u * 3, v * 7, surface.seed + 1, 5) * 5 - 2.7, 0, 0.9)[..., None]
    return color


def _with_rings(globe: Pixels, surface: Surface, x: Pixels, y: Pixels) -> Pixels:
    along, across = x * 0.96 + y * 0.28, (y * 0.96 - x * 0.28) / 0.32
    radius = np.hypot(along, across)
    density = np.interp(radius, (1.22, 1.3, 1.68, 1.73, 1.78, 1.98, 2.05), (0, 0.6, 0.95, 0.15, 0.75, 0.55, 0))
    density = np.where(across > 0, density * (1 - globe[..., 3]), density)[..., None]  # the far half is hidden
    beneath = globe[..., 3:] * (1 - density)
    alpha = density + beneath
    ring = np.array(rgb(surface.colors[-1])[:3]) * 0.88
    return np.dstack([(ring * density + globe[..., :3] * (beneath + 1e-6)) / (alpha + 1e-6), alpha])


@cache
def sphere(surface: Surface, size: int = 256) -> Texture:
    """A square texture of the body. Give `size` as a power of two."""
    x, y = (axis * surface.span * 1.01 for axis in centred_grid(size))
    radius = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - radius**2, 0, 1))
    step = max(1, size // 512)  # the ground has no finer detail than this
    color = _ground(surface, *(axis[::step, ::step] for axis in (x, y, z))).astype(np.float32)
    color = color.repeat(step, 0).repeat(step, 1)
    if surface.pattern != "star":
        daylight = np.clip(-0.52 * x + 0.42 * y + 0.74 * z, 0, 1)
        color = color * (0.16 + 0.92 * daylight**0.85)[..., None] + ((1 - z) ** 3 * 0.16)[..., None]
    globe = np.dstack([color, np.clip((1 - radius) * size / surface.span / 2 + 0.5, 0, 1)])
    return to_texture(_with_rings(globe, surface, x, y) if surface.rings else globe, mipmap=True)
