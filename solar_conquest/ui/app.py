"""Starting the program."""

import logging
import os
import sys
from typing import TYPE_CHECKING

from liftoff.screen import require_screen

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


def create() -> "Shell":
    """The application, ready to run."""
    require_screen()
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
