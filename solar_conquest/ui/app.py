"""Starting the program."""

import ctypes
import logging
import os
import sys
from typing import TYPE_CHECKING

from liftoff.errors import UserError

if TYPE_CHECKING:
    from solar_conquest.ui.shell import Shell

ENVIRONMENT = {
    "KIVY_NO_ARGS": "1",
    "KIVY_NO_CONFIG": "1",  # ~/.kivy belongs to other programs
    "KIVY_NO_FILELOG": "1",
    "KIVY_CLIPBOARD": "sdl2",
    "KIVY_LOG_MODE": "PYTHON",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would turn a signal to stop into a question in the window
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


def _x_server_answers() -> bool:
    """The connection is left open, because a server may reset when its only client leaves."""
    try:
        open_display = ctypes.CDLL("libX11.so.6").XOpenDisplay
    except OSError:
        return False
    open_display.restype = ctypes.c_void_p
    return bool(open_display(None))


def _require_screen() -> None:
    """Without one, SDL would run the game in a window that nobody can see or close."""
    display = os.environ.get("DISPLAY")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY") and not (display and _x_server_answers()):
        cause = f"DISPLAY is {display}, which cannot be opened" if display else "DISPLAY is not set"
        raise UserError(f"There is no screen to open a window on: {cause}. Start it from a desktop.")


def create() -> "Shell":
    """The application, ready to run."""
    _require_screen()
    os.environ.update(ENVIRONMENT | os.environ)
    console = logging.StreamHandler()
    console.setLevel(logging.ERROR)
    console.addFilter(lambda record: "Cutbuffer" not in record.getMessage())  # Kivy misses xclip; we do not need it
    logging.basicConfig(handlers=[console])
    sys.setswitchinterval(0.001)  # a thinking computer gives way to the window sooner

    from solar_conquest.ui.shell import Shell  # Kivy reads the environment as it is imported

    return Shell()


def run() -> None:
    """Open the window, and return when it closes."""
    shell = create()
    try:
        shell.run()
    finally:
        shell.shut_down()
