"""Starting the program."""

import logging
import os
import sys
from typing import TYPE_CHECKING

from liftoff.screen import prepare_kivy, require_screen, window_opens

if TYPE_CHECKING:
    from solar_conquest.ui.shell import Shell

ENVIRONMENT = {
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would turn a signal to stop into a question in the window
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


def create() -> "Shell":
    """The application, ready to run."""
    require_screen()
    prepare_kivy()
    os.environ.update(ENVIRONMENT | os.environ)
    console = logging.StreamHandler()
    console.setLevel(logging.WARNING)
    console.addFilter(lambda record: record.levelno >= logging.ERROR or record.name == "Sound")
    logging.basicConfig(handlers=[console])
    sys.setswitchinterval(0.001)  # a thinking computer gives way to the window sooner

    from solar_conquest.ui.shell import Shell  # Kivy reads the environment as it is imported

    return Shell()


def run() -> None:
    """Open the window, and return when it closes."""
    with window_opens():
        shell = create()
        try:
            shell.run()
        finally:
            shell.shut_down()
