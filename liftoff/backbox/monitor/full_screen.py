"""Opens the cabinet's window at the size of the screen.

SDL leaves it to the window manager to enlarge a full-screen window, and a cabinet's X server may have none.
"""

import ctypes
import ctypes.util
from typing import Any


def screen_size() -> dict[str, int]:
    """Empty where there is no X server."""
    if not (library := ctypes.util.find_library("X11")):
        return {}
    x11 = ctypes.CDLL(library)
    x11.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
        return {}
    screen = x11.XDefaultScreen(display)
    size = {"width": x11.XDisplayWidth(display, screen), "height": x11.XDisplayHeight(display, screen)}
    x11.XCloseDisplay(display)
    return size


class CollectionCls:
    """A config collection is the only code of ours that MC builds before it opens the window."""

    collection = "full_screen"

    def __init__(self, mc: Any, *args: Any) -> None:
        window = mc.machine_config["window"]
        if window["fullscreen"] == "auto":
            window.update(screen_size())
        # MC would warn of black bars on a 4:3 screen, which the monitor fills.
        mc.log.addFilter(lambda record: not str(record.msg).startswith("ASPECT RATIO MISMATCH"))
