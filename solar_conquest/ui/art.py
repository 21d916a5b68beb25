"""Ships, dice, buttons and the faces of bodies."""

import math
import zlib
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.textures import centred_grid
from liftoff.graphics.theme import Color, Surface
from solar_conquest.engine import Game
from solar_conquest.ui.writer import CENTER, Writer

PALETTE = theme.AMBER
CLEAR, DISABLED = theme.with_alpha(theme.PANEL, 0), theme.rgb("5d6a8a")
SELECTED = theme.mix(theme.PANEL, PALETTE.secondary, 0.25)
UPWARDS = -math.pi / 2
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}  # on a 3x3 grid

_ROCK, _ICE, _RUST = ("4f4a48", "8d8580", "c9c2b8"), ("6f8196", "b9c8d6", "f4f8fb"), ("5a3328", "a2674a", "d9ac88")
_MOON_COLORS = {
    "Io": ("a8521f", "e3c04a", "f7efb0"),
    "Europa": ("9a7051", "dccbb0", "f8f4ea"),
    "Titan": ("b06f22", "dd9f3c", "f2c96e"),
    "Triton": ("7f8f96", "d7bdb5", "f5ebe4"),
    **dict.fromkeys(("Enceladus", "Tethys", "Dione", "Rhea", "Mimas", "Ariel", "Miranda"), _ICE),
    **dict.fromkeys(("Amalthea", "Thebe", "Sinope", "Hyperion", "Phobos", "Deimos"), _RUST),
}


def surface_of(body: str) -> Surface:
    """An artist's impression of a planet or moon."""
    return theme.PLANETS.get(body.lower()) or Surface(_MOON_COLORS.get(body, _ROCK), seed=zlib.crc32(body.encode()))


def player_color(number: int) -> Color:
    return theme.PLAYER_COLORS[number - 1]


def mark_of(game: Game, number: int) -> str:
    """A player's initial, so that nobody has to tell the colours apart. Where two share one, all have numbers."""
    initials = [player.name[0].upper()[0] for player in game.players]
    return initials[number - 1] if len(set(initials)) == len(initials) else str(number)


def button_colors(look: str, enabled: bool, selected: bool) -> tuple[Color, Color | None, Color]:
    """Its fill, edge and ink."""
    ink = theme.TEXT if enabled else DISABLED
    if look in ("bare", "tick"):
        return CLEAR, None, ink
    if selected:
        return SELECTED, PALETTE.secondary, ink
    if not enabled:
        return theme.PANEL, theme.PANEL_RAISED, ink
    if look == "plain":
        return theme.PANEL_RAISED, theme.LINE, ink
    return theme.BAD if look == "danger" else PALETTE.accent, None, theme.INK


@cache
def tick_box(ticked: bool) -> Any:
    image = Image.new("RGBA", (160, 160), f"#{theme.to_hex(theme.PANEL)}00")
    fill, edge = (f"#{theme.to_hex(c)}" for c in ((PALETTE.secondary,) * 2 if ticked else (theme.INK, theme.MUTED)))
    (draw := ImageDraw.Draw(image)).rounded_rectangle((0, 0, 159, 159), 36, fill, edge, 9)
    if ticked:
        draw.line([(35, 83), (69, 117), (128, 45)], f"#{theme.to_hex(theme.INK)}", 21, "curve")
    return theme.to_texture(np.asarray(image.reduce(4))[::-1] / 255)


@cache
def _hull() -> Any:
    """A white rocket with a dark outline, pointing right."""
    x, y = centred_grid(128)
    y = np.abs(y)
    body = np.minimum(
        0.42 * np.sqrt(np.clip(1 - ((x + 0.12) / 1.05) ** 2, 0, 1)) * np.minimum(1, 1.45 - x) - y, x + 0.68
    )
    body = np.minimum(body, (0.92 - x) * 0.6 - y * 0.8)
    fins = np.minimum.reduce([(0.42 - x * 0.62 - y) * 0.8, x + 0.5 + y * 0.5, 0.74 - y])
    depth = np.maximum(body, fins)
    shade = np.clip(depth * 40, 0, 1) * np.where(body > 0, 1, 0.72)
    return theme.to_texture(np.dstack([shade, shade, shade, np.clip((depth + 0.08) * 50, 0, 1)]), mipmap=True)


def draw_ship(pen: Writer, center: Point, radius: float, number: int, mark: str, heading: float = UPWARDS) -> None:
    pen.turned(_hull(), center, radius, heading, player_color(number))
    pen.write(mark, center, radius * 0.82, theme.INK, CENTER, bold=True)


def ship_icon(pen: Writer, box: Box, number: int, mark: str) -> None:
    """For a Drawing. Number 0 is the Bank."""
    if number:
        draw_ship(pen, box.center, min(18, box.h / 2.2), number, mark)
    else:
        pen.write("$", box, 20, theme.MUTED, CENTER, bold=True)


def dice_icon(pen: Writer, box: Box, dice: tuple[int, int] | None) -> None:
    draw_dice(pen, box.center, box.w / 2.2, dice)


def draw_die(pen: Writer, center: Point, side: float, value: int | None) -> None:
    """A die showing a value, or a blank one."""
    face = Box.around(*center, side, side)
    pen.panel(face, theme.TEXT if value else theme.with_alpha(theme.TEXT, 0.1), None, side * 0.2)
    for pip in PIPS.get(value or 0, ()):
        pen.disc(*face.at(0.26 + pip % 3 * 0.24, 0.26 + pip // 3 * 0.24), side * 0.095, theme.INK)


def draw_dice(pen: Writer, center: Point, side: float, dice: tuple[int, int] | None) -> None:
    for offset, value in zip((-0.57, 0.57), dice or (None, None), strict=True):
        draw_die(pen, (center[0] + offset * side, center[1]), side, value)
