"""Starting the program."""

import logging
import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from liftoff.errors import UserError
from liftoff.screen import prepare_kivy, require_screen, window_opens

if TYPE_CHECKING:
    from solar_conquest.ui.shell import Shell

ENVIRONMENT = {
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would turn a signal to stop into a question in the window
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


def create() -> Shell:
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


def run(errand: str = "", *details: object) -> None:
    """Open the window, and return when it closes. `errand` may be "host" or "join"."""
    with window_opens():
        shell = create()
        if errand:
            start = getattr(import_module("solar_conquest.ui.networking"), errand)
            shell.events.add_handler("init_done", lambda **kwargs: start(shell.table, *details), priority=0)
        try:
            shell.run()
        finally:
            shell.shut_down()
    if errand and shell.table and shell.table.failure:
        raise UserError(shell.table.failure)
