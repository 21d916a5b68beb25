"""Where the playfield and the monitor go in a window, and where the window goes on a screen. All is in pixels."""

import math
from typing import NamedTuple

from liftoff.desktop.preferences import View
from liftoff.graphics.box import HEIGHT, Box

Size = tuple[int, int]
Rectangle = tuple[int, int, int, int]  # left, top, width and height

USUAL = 1280, 720
WHOLE_MONITOR, COMPACT_MONITOR, WIDEST_COMPACT, NARROWEST_WINDOW = 760, 470, 700, 1100  # in the monitor's units
BENCH_TABLE, BENCH_KEYS = 360, 160


class Arrangement(NamedTuple):
    table: Box
    monitor: Box
    zoom: float  # pixels to one of the monitor's units
    keys: Box  # where the list of keys may go


def arrange(view: View, size: Size) -> Arrangement:
    across, down = size
    if view == "portrait":
        wide = min(across, round(down * 0.75))
        left, zoom = (across - wide) // 2, wide / USUAL[0]
        monitor = Box(left, 0, wide, round(HEIGHT * zoom))
        table = Box(left, monitor.h, wide, down - monitor.h)
        return Arrangement(table, monitor, zoom, table)
    zoom = min(down / HEIGHT, across / (USUAL[0] if view == "top_down" else NARROWEST_WINDOW))
    tall = round(HEIGHT * zoom)
    top = (down - tall) // 2
    if view == "top_down":
        left = round((across - USUAL[0] * zoom) / 2)
        keys = Box(left, top, round(BENCH_KEYS * zoom), tall)
        table = Box(keys.right, top, round(BENCH_TABLE * zoom), tall)
        return Arrangement(table, Box(table.right, top, round(WHOLE_MONITOR * zoom), tall), zoom, keys)
    wide = round(min(WIDEST_COMPACT, max(COMPACT_MONITOR, across / zoom * COMPACT_MONITOR / USUAL[0])) * zoom)
    table = Box(0, 0, across - wide, down)
    return Arrangement(table, Box(table.w, top, wide, tall), zoom, table)


def first_place(view: View, screen: Rectangle) -> Rectangle:
    """In the middle, and larger on a screen that has many pixels."""
    left, top, across, down = screen
    if view == "portrait":
        wide = min(across, round(down * 9 / 16))
        size = wide, min(down, round(wide * 16 / 9))
    else:
        fits = min(across / USUAL[0], down / USUAL[1])
        zoom = min(fits, max(1, math.floor(fits * 3) / 4))
        size = min(across, round(USUAL[0] * max(zoom, 1))), min(down, round(USUAL[1] * max(zoom, 1)))
    return left + (across - size[0]) // 2, top + (down - size[1]) // 2, *size


def kept_inside(window: Rectangle, screen: Rectangle) -> Rectangle:
    x, y, wide, tall = Box(*window[:2], min(window[2], screen[2]), min(window[3], screen[3])).kept_inside(Box(*screen))
    return int(x), int(y), int(wide), int(tall)
