"""Where the eye is. In the table's space x runs right, y towards the player and z up, all in inches."""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mpf_platforms.desktop.layout import LENGTH, WIDTH
from mpf_platforms.desktop.outline import Point

Points = NDArray[np.float64]
Pixel = tuple[int, int]

RAIL_WIDTH, RAIL_HEIGHT, BACK_HEIGHT = 0.55, 1.5, 3.4
DISTANCE, OVERHEAD_DISTANCE = 54.0, 100_000.0
ELEVATIONS = range(41, 72)  # degrees
MARGIN = 0.008


class Camera:
    """Gives pixels from the top left of a picture of `size`."""

    def __init__(self, size: Pixel, elevation: float, distance: float, framed: Points, margin: float = 0) -> None:
        self.size, self.elevation = size, elevation
        sin, cos = math.sin(math.radians(elevation)), math.cos(math.radians(elevation))
        self.axes = np.array([[1, 0, 0], [0, sin, -cos], [0, cos, sin]])  # right, down the picture, towards the eye
        self.eye = np.array([WIDTH / 2, LENGTH / 2, 0]) + self.axes[2] * distance
        self._focus, self._middle = 1.0, np.zeros(2)
        seen = self.project(framed)
        low, high = seen.min(axis=0), seen.max(axis=0)
        self.aspect = float((high - low)[0] / (high - low)[1])
        self._focus = float(min(np.array(size) * (1 - 2 * margin) / (high - low)))
        self._middle = np.array(size) / 2 - (low + high) / 2 * self._focus

    @classmethod
    def from_the_player(cls, size: Pixel) -> Self:
        """As high as makes the table fill the picture."""
        corners = np.array(
            [(x, y, z) for x in (-RAIL_WIDTH, WIDTH + RAIL_WIDTH) for y, z in ((0, BACK_HEIGHT), (LENGTH, 0.6))]
        )
        cameras = (cls(size, elevation, DISTANCE, corners, MARGIN) for elevation in ELEVATIONS)
        return min(cameras, key=lambda camera: abs(camera.aspect - size[0] / size[1]))

    @classmethod
    def overhead(cls, size: Pixel) -> Self:
        return cls(size, 90, OVERHEAD_DISTANCE, np.array([(0, 0, 0), (WIDTH, LENGTH, 0)]))

    def project(self, points: Points) -> Points:
        seen = (points - self.eye) @ self.axes.T
        return self._middle + seen[..., :2] * (self._focus / -seen[..., 2:])

    def pixel(self, x: float, y: float, z: float = 0) -> Point:
        across, down = self.project(np.array([x, y, z]))
        return float(across), float(down)

    def on_canvas(self, at: Point, z: float = 0) -> Point:
        """From the bottom left, as Kivy counts."""
        across, down = self.pixel(*at, z)
        return across, self.size[1] - down

    def scale_at(self, x: float, y: float, z: float = 0) -> float:
        """Pixels to the inch."""
        return self._focus / float((self.eye - (x, y, z)) @ self.axes[2])

    def on_floor(self, pixel: Sequence[float]) -> Point:
        ray = np.array([*(np.array(pixel) - self._middle) / self._focus, -1]) @ self.axes
        x, y, _ = self.eye - ray * self.eye[2] / ray[2]
        return float(x), float(y)

    def warp(
        self, image: Image.Image, corner: Sequence[float], across: Sequence[float], down: Sequence[float], zoom: int = 1
    ) -> tuple[Image.Image, Pixel]:
        """A flat picture as it looks in place, and the pixel of its top left. `across` and `down` are two edges."""
        edges = np.array([across, down, np.array(corner) - self.eye], float)
        corners = self.project(np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) @ edges[:2] + corner)
        low, high = np.floor(corners.min(axis=0)).astype(int), np.ceil(corners.max(axis=0)).astype(int)
        (x, y), focus = self._middle - low, self._focus
        lens = np.array([[focus * zoom, 0, -x * zoom], [0, focus * zoom, -y * zoom], [0, 0, -1]])
        backwards = np.linalg.inv(lens @ self.axes @ edges.T / (image.width, image.height, 1))
        size = max(1, int(high[0] - low[0]) * zoom), max(1, int(high[1] - low[1]) * zoom)
        terms = (backwards / backwards[2, 2]).ravel()[:8].tolist()
        warped = image.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)
        return warped, (int(low[0]) * zoom, int(low[1]) * zoom)
