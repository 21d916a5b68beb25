"""Solid parts, each a cross-section swept round an outline, and their shading.

The eye is above everything, so of two points on a line of sight the higher is the nearer. Faces are therefore painted
from the floor up, and a picture's heights say what it hides.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from liftoff.desktop.art.camera import Camera, Pixel, Points
from mpf_platforms.desktop.outline import Point

Profile = Sequence[tuple[float, float]]  # from the bottom up: the share of the radius, and the height
OVERSAMPLE = 2
LEVELS_PER_INCH = 100  # of a height, which is kept in a byte
TALLEST_FACE, WIDEST_TURN = 0.14, math.radians(13)
LIGHT = np.array([-0.42, 0.35, 0.84])
SHADOW_LEAN = np.array([0.3, 0.12])


class Finish(NamedTuple):
    color: str
    gloss: float = 0.35
    mirror: float = 0.0
    glow: float = 0.0


class Solids:
    def __init__(self) -> None:
        self._faces: list[tuple[Points, Points, Finish]] = []  # corners, normals
        self.outlines: list[tuple[Points, float]] = []  # and their heights, for shadows

    def round(self, at: Point, radius: float, profile: Profile, finish: Finish) -> None:
        self.bar([at, (at[0] + 1e-4, at[1])], radius, profile, finish)

    def bar(self, path: Sequence[Point], radius: float | Sequence[float], profile: Profile, finish: Finish) -> None:
        """Along a line, with round ends. The radius may differ from point to point."""
        radii = np.broadcast_to(radius, len(path)).tolist()
        spots = [(complex(*point), size) for point, size in zip(path, radii, strict=True)]
        spots = spots[:1] + [spot for before, spot in pairwise(spots) if spot[0] != before[0]]
        if len(spots) < 2:
            return
        rim = np.array(list(_rim(spots + spots[-2:0:-1])))
        centres, outward, sizes = rim[:, None, :2], rim[:, None, 2:4], rim[:, None, 4:]
        shares, heights = _fine(profile).T
        flat = centres + outward * sizes * shares[:, None]
        grid = np.dstack([flat, np.broadcast_to(heights, flat.shape[:2])])
        corners = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
        sideways = (outward[:-1] + outward[1:]) / 2 * np.diff(heights)[:, None]
        normals = np.dstack([sideways, -np.diff(shares) * sizes[:-1, :, 0]])
        normals /= np.linalg.norm(normals, axis=2, keepdims=True) + 1e-9
        self._faces.append((corners.reshape(-1, 4, 3), normals.reshape(-1, 3), finish))
        self.outlines.append((flat[:, shares.argmax()], float(heights.max())))

    def plate(self, corners: Sequence[Sequence[float]], finish: Finish) -> None:
        """Flat, with four corners, and seen from both sides."""
        points = np.array([corners], float)
        normal = np.cross(points[0, 1] - points[0, 0], points[0, 2] - points[0, 1])
        normal /= np.linalg.norm(normal) + 1e-9
        self._faces.append((points.repeat(2, axis=0), np.array([normal, -normal]), finish))

    def seen_by(self, camera: Camera) -> Faces:
        pixels, colors = [np.empty((0, 4, 2))], [np.empty((0, 4))]
        for corners, normals, finish in self._faces:
            middles = corners.mean(axis=1)
            sight = camera.eye - middles
            sight /= np.linalg.norm(sight, axis=1, keepdims=True)
            facing = (normals * sight).sum(axis=1) > -0.02
            heights = middles[facing, 2:]
            shades = _shade(normals[facing], sight[facing], heights, finish)
            pixels.append(camera.project(corners[facing]))
            colors.append(np.hstack([shades * 255, heights * LEVELS_PER_INCH + 1]))
        return Faces(np.concatenate(pixels), np.concatenate(colors))


class Faces:
    def __init__(self, pixels: Points, colors: Points) -> None:
        order = colors[:, 3].argsort(kind="stable")
        self.pixels, self._colors = pixels[order], np.clip(colors[order], 0, 255).astype(int)

    def paint(self, image: Image.Image, corner: Pixel = (0, 0), heights: tuple[float, float] = (0, math.inf)) -> None:
        """On an oversampled RGBA image, whose fourth band takes the height. Only faces between those heights."""
        first, last = np.searchsorted(self._colors[:, 3], [height * LEVELS_PER_INCH for height in heights])
        polygons = ((self.pixels[first:last] - corner) * OVERSAMPLE).reshape(-1, 8).tolist()
        draw = ImageDraw.Draw(image)
        for polygon, color in zip(polygons, self._colors[first:last].tolist(), strict=True):
            draw.polygon(polygon, tuple(color))


def tube(height: float, half: float) -> Profile:
    """The cross-section of a rubber ring or a wire."""
    return [(math.cos(angle), height + half * math.sin(angle)) for angle in np.linspace(-0.9, math.pi / 2, 8)]


def upright(top: float, bottom: float = 0, bevel: float = 0.06) -> Profile:
    return [(1, bottom), (1, top - bevel), (0.9, top - bevel * 0.35), (0.65, top), (0, top)]


def _fine(profile: Profile) -> Points:
    steps = [
        np.linspace(low, high, max(1, math.ceil(abs(high[1] - low[1]) / TALLEST_FACE)), endpoint=False)
        for low, high in pairwise(profile)
    ]
    return np.vstack([*steps, profile[-1]])


def _rim(loop: list[tuple[complex, float]]) -> Iterator[tuple[float, ...]]:
    """Round a closed walk: each place, the way out from it, and its radius. Corners are fanned."""
    first = None
    for (before, _), (spot, size), (after, _) in zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True):
        into, out = spot - before, after - spot
        turn = math.pi if before == after else float(np.angle(out / into))
        steps = math.ceil(abs(turn) / WIDEST_TURN)
        for step in range(steps + 1) if steps > 1 else [0.5]:
            angle = float(np.angle(into)) - math.pi / 2 + turn * step / max(1, steps)
            place = spot.real, spot.imag, math.cos(angle), math.sin(angle), size
            first = first or place
            yield place
    assert first
    yield first


def _shade(normals: Points, sight: Points, heights: Points, finish: Finish) -> Points:
    color = np.array(ImageColor.getrgb(finish.color)[:3]) / 255
    reflected = 2 * (normals * sight).sum(axis=1, keepdims=True) * normals - sight
    lit = (0.4 + 0.68 * np.clip(normals @ LIGHT, 0, 1)[:, None]) * np.clip(0.5 + heights * 1.3, 0, 1)
    room = np.interp(reflected[:, 2:] + 0.35 * reflected[:, 1:2] - 0.2 * reflected[:, :1], *ROOM)
    shine = np.clip(reflected @ LIGHT, 0, 1)[:, None] ** 9 * finish.gloss
    return color * (lit * (1 - finish.mirror) + room * finish.mirror + finish.glow) + shine


ROOM = (
    (-1.2, -0.5, -0.1, 0.15, 0.6, 1.2),
    (0.2, 0.45, 0.95, 0.5, 0.95, 1.1),
)  # what polished metal sees, by how high it looks
