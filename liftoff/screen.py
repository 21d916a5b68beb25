"""Whether there is a screen. Without one, SDL would run a game in a window that nobody can see or close."""

import ctypes
import os

from liftoff.errors import UserError


def _x_server_answers() -> bool:
    try:
        open_display = ctypes.CDLL("libX11.so.6").XOpenDisplay
    except OSError:
        return False
    open_display.restype = ctypes.c_void_p
    return bool(open_display(None))  # left open: an X server may reset when its only client leaves


def require_screen() -> None:
    display = os.environ.get("DISPLAY")
    if not (
        os.environ.get("WAYLAND_DISPLAY") or os.environ.get("SDL_VIDEODRIVER") or (display and _x_server_answers())
    ):
        cause = f"DISPLAY is {display}, which cannot be opened" if display else "DISPLAY is not set"
        raise UserError(f"There is no screen to open a window on: {cause}. Start it from a desktop.")
