"""The owner's console on the monitor: its QR code, and a device that is asking to be paired."""

from functools import lru_cache

import numpy as np

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen
from liftoff.graphics.textures import Texture

QUIET_ZONE = 3  # modules
CAPTION = 18


@lru_cache(maxsize=2)
def _texture(rows: tuple[str, ...]) -> Texture:
    light = np.pad([[cell == "0" for cell in row] for row in reversed(rows)], QUIET_ZONE, constant_values=True)
    texture = theme.to_texture(np.dstack([light, light, light, np.ones(light.shape)]))
    texture.mag_filter = texture.min_filter = "nearest"
    return texture


def code(pen: Pen, view: View, box: Box) -> None:
    if not (rows := view["console_code"]):
        return
    modules = len(rows) + 2 * QUIET_ZONE
    side = max(1, int(min(box.h - CAPTION, 170) * pen.zoom / modules)) * modules / pen.zoom  # whole pixels to a module
    corner, _ = pen.pixels(Box.around(box.right - side / 2, box.cy - CAPTION / 2, side, side))
    left, bottom = pen.point_at(corner)
    square = Box(left, bottom - side, side, side)
    pen.rect(square._replace(h=side + CAPTION))
    pen.rect(square, texture=_texture(tuple(rows)))
    address, y = view.text("console_address"), square.bottom + CAPTION / 2 - 2
    pen.text(address, square.cx, y, 14, theme.INK, "centre", bold=True, fit=side - 6)


def pairing(pen: Pen, view: View, box: Box) -> None:
    if not view["pairing"]:
        return
    (name, number), room = view["pairing"], box.w - 40
    button = "key 7" if view["on_desktop"] else "the self-test button"
    pen.panel(box, theme.INK, pen.accent)
    pen.text(f"Pair “{name}” as the owner's?", box.cx, box.cy - 78, 28, theme.WHITE, "centre", bold=True, fit=room)
    pen.text(number, box.cx, box.cy - 8, 72, pen.accent, "centre", bold=True)
    pen.text(f"If your phone shows this number, press {button}.", box.cx, box.cy + 58, 22, align="centre", fit=room)
    pen.text("If not, press nothing for a minute.", box.cx, box.cy + 88, 22, theme.MUTED, "centre", fit=room)
