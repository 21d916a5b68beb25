"""The ball: polished steel with a few marks on it, which show how it is turning."""

import math

import numpy as np
from PIL import ImageColor

from liftoff.desktop.art.camera import Camera, Pixel
from liftoff.desktop.art.picture import Heights, Patch, cut_out
from liftoff.desktop.art.solids import LEVELS_PER_INCH
from mpf_platforms.desktop.layout import BALL_RADIUS, Look
from mpf_platforms.desktop.outline import Point

REACH = 1.75  # of its patch, in radii, which leaves room for the shadow
HIGHLIGHT = np.array([-0.4, -0.5, 0.768], np.float32)
SHADES = 64


class BallArt:
    def __init__(self, look: Look, camera: Camera) -> None:
        self._camera, self._axes = camera, camera.axes.astype(np.float32)
        self._turned = np.eye(3)
        floor = np.array(ImageColor.getrgb(look.floor[1]))
        room = [floor * 0.8 + 45, floor + 125, (235, 240, 255), (95, 104, 135), (190, 198, 220), (240, 244, 255)]
        looks_up, stops = np.linspace(-1, 1, SHADES), (-1, -0.3, -0.05, 0.12, 0.55, 1)
        self._room = np.stack([np.interp(looks_up, stops, band) for band in np.array(room).T], 1).astype(np.float32)

    def roll(self, across: float, down: float, spun: float) -> None:
        """By inches along the floor, and by radians clockwise."""
        axis = np.array([-down / BALL_RADIUS, across / BALL_RADIUS, spun])
        if angle := float(np.linalg.norm(axis)):
            x, y, z = axis / angle
            cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
            self._turned = (np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross) @ self._turned

    def side(self, at: Point) -> int:
        return math.ceil(2 * REACH * BALL_RADIUS * self._camera.scale_at(*at, BALL_RADIUS))

    def draw(self, at: Point, sunk: float, still: Heights, parts: list[Patch]) -> tuple[bytes, Pixel, int]:
        """Its RGBA pixels, their top left corner and their side. `sunk` is how far down a hole it is, in inches."""
        camera, height, side = self._camera, BALL_RADIUS - sunk, self.side(at)
        (x, y), radius = camera.pixel(*at, height), BALL_RADIUS * camera.scale_at(*at, BALL_RADIUS)
        corner = round(x - side / 2), round(y - side / 2)
        steps = np.arange(side, dtype=np.float32) + 0.5
        across, down = (steps[None] + (corner[0] - x)) / radius, (steps[:, None] + (corner[1] - y)) / radius
        out = np.hypot(across, down)
        near = np.sqrt(np.maximum(0, 1 - out * out))
        normal = np.dstack(np.broadcast_arrays(across, down, near))
        up = normal @ self._axes[:, 2]
        looks_up = 2 * near * up - self._axes[2, 2]
        color = self._room[np.clip((looks_up + 1) * (SHADES / 2), 0, SHADES - 1).astype(np.intp)]
        marks = np.abs(normal @ (self._axes @ self._turned).astype(np.float32))
        mark = np.clip(np.maximum((marks[..., 0] - 0.94) * 40, (0.07 - marks[..., 1]) * 25), 0, 0.6)
        color = color * (1 - mark[..., None]) + (np.clip(normal @ HIGHLIGHT - 0.9, 0, 1) * 2200)[..., None]

        behind = cut_out(still, corner, (side, side))
        for part in parts:
            offset = corner[0] - part.corner[0], corner[1] - part.corner[1]
            if (
                part.heights is not None
                and -side < offset[0] < part.image.width
                and -side < offset[1] < part.image.height
            ):
                behind = np.maximum(behind, cut_out(part.heights, offset, (side, side)))
        solid = np.clip((1 - out) * radius + 0.5, 0, 1) * ((height + BALL_RADIUS * up) * LEVELS_PER_INCH + 8 > behind)
        sin, cos = float(self._axes[1, 1]), float(self._axes[2, 1])
        shade = np.clip((1.2 - np.hypot(across - 0.25, (down - cos * 0.8) / sin - 0.1)) * 1.3, 0, 0.6) * (behind < 3)
        alpha = solid + shade * (1 - solid)
        pixels = np.dstack([color * (solid / (alpha + 1e-6))[..., None], alpha * 255])
        return np.minimum(pixels, 255).astype(np.uint8).tobytes(), corner, side
