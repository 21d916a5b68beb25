"""Shows on the playfield what the monitor is asking for: a pin over each switch, and arrows that lead to it."""

import math
from typing import Any

from kivy import graphics
from PIL import Image, ImageFilter

from liftoff.desktop.art.camera import Camera
from liftoff.desktop.art.painter import DARK, Painter, ink
from liftoff.desktop.sprites import Sprite, to_texture
from mpf_platforms.desktop.layout import Layout, heading
from mpf_platforms.desktop.outline import Point

COLOR = "#7dffb0"
PIN, CHEVRON = (
    [(0.5, 0.86), (0.17, 0.2), (0.5, 0.34), (0.83, 0.2)],
    [(0.5, 0.2), (0.86, 0.62), (0.74, 0.78), (0.5, 0.52), (0.26, 0.78), (0.14, 0.62)],
)
PIN_HEIGHT, PIN_SIZE, BOB = 1.5, 1.7, 0.25  # inches
ARROWS, ARROW_SIZE, ARROW_GAP = 3, 1.5, 0.85
BEATS_A_SECOND, STEPS_A_BEAT = 1.4, 20


def _glowing(shape: list[Point]) -> Any:
    painter = Painter((1, 1), 96, "RGBA")
    painter.line([*shape, shape[0]], 0.045, ink(DARK))
    painter.fill(shape, ink(COLOR))
    sign = painter.finished()
    image = Image.new("RGBA", sign.size, COLOR)
    image.putalpha(sign.getchannel("A").filter(ImageFilter.GaussianBlur(6)))
    image.alpha_composite(sign)
    return to_texture(image)


class Signs:
    """The arrows lie on the floor and are drawn where this is made. Call `add_pins` after all else."""

    def __init__(self, layout: Layout, camera: Camera) -> None:
        self._layout, self._camera = layout, camera
        self._floor = graphics.Canvas()
        self._chevron = _glowing(CHEVRON)
        self._arrows: list[tuple[int, Any]] = []
        self._wanted: list[str] = []
        self._beat = -1.0

    def add_pins(self) -> None:
        texture = _glowing(PIN)
        self._pins = [
            (switch, at, Sprite(texture, size=(PIN_SIZE * self._camera.scale_at(*at),) * 2))
            for switch, at in self._layout.switch_places()
        ]
        for _, _, pin in self._pins:
            pin.show(0)

    def show(self, wanted: list[str], now: float) -> None:
        if wanted != self._wanted:
            self._wanted, self._beat = wanted, -1
            self._lay_arrows()
            for switch, _, pin in self._pins:
                pin.show(switch in wanted)
        beat = round(now * BEATS_A_SECOND * STEPS_A_BEAT) / STEPS_A_BEAT
        if wanted and beat != self._beat:
            self._beat = beat
            for place, color in self._arrows:
                color.a = 1 - 0.7 * ((beat - place / ARROWS) % 1)
            for switch, at, pin in self._pins:
                if switch in wanted:
                    x, y = self._camera.on_canvas(at)
                    pin.centre_on((x, y + (PIN_HEIGHT + BOB * math.sin(beat * math.tau)) * self._camera.scale_at(*at)))

    def _lay_arrows(self) -> None:
        self._floor.clear()
        self._arrows = []
        for entrance in (entrance for entrance in self._layout.entrances if entrance.switch in self._wanted):
            ahead, right = (complex(*heading(entrance.facing + turn)) * ARROW_SIZE / 2 for turn in (0, 90))
            for place in range(ARROWS):
                middle = complex(*entrance.at) - complex(*heading(entrance.facing)) * ARROW_GAP * (ARROWS - 1 - place)
                corners = middle - ahead - right, middle - ahead + right, middle + ahead + right, middle + ahead - right
                with self._floor:
                    self._arrows.append((place, graphics.Color()))
                    points = [part for corner in corners for part in self._camera.on_canvas((corner.real, corner.imag))]
                    graphics.Quad(points=points, texture=self._chevron)
