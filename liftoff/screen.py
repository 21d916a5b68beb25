"""What a window needs. Without a screen, SDL would run a game in a window that nobody can see or close."""

import contextlib
import ctypes
import logging
import os
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec

from liftoff.errors import UserError
from liftoff.mpf_ext.patches.plain_mc import do_without_compiled_mc

NO_DISPLAY_PACKAGES = (
    "This needs Kivy and MPF's media controller, which plain pip cannot install. In Liftoff's source folder, run "
    "`./play` (`play.cmd` on Windows) or `python tools/install .`. Both leave this environment as it is."
)
LIBRARIES = {"libX11.so.6": "libx11-6", "libXext.so.6": "libxext6", "libGL.so.1": "libgl1"}  # and Debian's packages
KIVY_ENVIRONMENT = {
    "KIVY_NO_ARGS": "1",
    "KIVY_NO_CONFIG": "1",  # ~/.kivy belongs to other programs
    "KIVY_NO_FILELOG": "1",
    "KIVY_LOG_MODE": "PYTHON",
    "KIVY_CLIPBOARD": "sdl2",
    "KIVY_WINDOW": "sdl2",
}
NOT_NEEDED = ("Cutbuffer", "MTDev")  # Kivy complains when xclip or libmtdev is missing


class NoScreenError(UserError):
    """There is no desktop at all, as on a server."""


def require_display_packages() -> None:
    if not (find_spec("kivy") and find_spec("mpfmc")):
        raise UserError(NO_DISPLAY_PACKAGES)


def require_screen() -> None:
    require_display_packages()
    if sys.platform != "linux" or os.environ.get("SDL_VIDEODRIVER"):
        return
    display, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    if display and (missing := [name for name in LIBRARIES if not _loads(name)]):
        raise UserError(
            f"The window needs {' and '.join(missing)}. "
            f"On Debian or Ubuntu: sudo apt install {' '.join(LIBRARIES[name] for name in missing)}"
        )
    if display and _x_server_answers():
        return
    cause = f"DISPLAY is {display}, which cannot be opened" if display else "DISPLAY is not set"
    if wayland:
        raise UserError(
            f"Under Wayland the window needs Xwayland, and {cause}. "
            "Install it (on Debian or Ubuntu: sudo apt install xwayland), and log in again."
        )
    raise NoScreenError(f"There is no screen to open a window on: {cause}. Start it from a desktop.")


def check_cabinet_screen() -> None:
    """A real machine plays without its monitor."""
    require_display_packages()
    try:
        require_screen()
    except UserError as error:
        print(f"{error} The game goes on with no monitor.", file=sys.stderr)


def prepare_kivy() -> None:
    """Call it before Kivy or MC is imported."""
    os.environ.update(KIVY_ENVIRONMENT | os.environ)
    logging.getLogger("kivy").addFilter(lambda record: not any(name in str(record.msg) for name in NOT_NEEDED))
    do_without_compiled_mc()
    config = import_module("kivy.config").Config
    config.remove_option("input", "%(name)s")  # Kivy would read a laptop's touchpad as a touch screen as well
    config.set("input", "mouse", "mouse,disable_multitouch")


@contextlib.contextmanager
def window_opens() -> Iterator[None]:
    """Kivy exits without a word of its own if it gets no window."""
    try:
        yield
    except SystemExit:
        if getattr(sys.modules.get("kivy.core.window"), "Window", True):
            raise
        cure = "sudo apt install libgl1-mesa-dri" if sys.platform == "linux" else "update the graphics driver"
        raise UserError(f"No window could be opened. It needs OpenGL 2.1 or later: {cure}") from None


def _loads(library: str) -> bool:
    with contextlib.suppress(OSError):
        return bool(ctypes.CDLL(library))
    return False


def _x_server_answers() -> bool:
    open_display = ctypes.CDLL("libX11.so.6").XOpenDisplay
    open_display.restype = ctypes.c_void_p
    return bool(open_display(None))  # left open: an X server may reset when its only client leaves
