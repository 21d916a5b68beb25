"""`liftoff play` on a private X server, with a keyboard, a mouse and a camera. For tests, benchmarks and captures."""

import contextlib
import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab

from tools.x_server import x_server

SIZE = 1280, 720
PATIENCE = 60
ROOT = Path(__file__).parents[1]
PROBE_CONFIG = """#config_version=6
mc_custom_code: [tools.window_probe.Probe]
"""

Frame = dict[str, Any]


class GameWindow:
    def __init__(self, display: str, process: subprocess.Popen[bytes], log: Any) -> None:
        self.display, self.process, self._log = display, process, log
        self._pad = Path(log.name).with_name("pad")
        self.frames: list[Frame] = []
        self._unread = ""
        # XTest directly: starting xdotool for each key would blur the moment of the press.
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._server = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))

    def close(self) -> None:
        self._x11.XCloseDisplay(self._server)

    def key(self, name: str | int, down: bool) -> float:
        """`name` is an X keysym, such as Shift_L, or a key's number. Returns its time on the monotonic clock."""
        x11 = self._x11
        code = (
            name
            if isinstance(name, int)
            else x11.XKeysymToKeycode(self._server, x11.XStringToKeysym(name.encode())) & 0xFF
        )
        self._xtest.XTestFakeKeyEvent(self._server, code, down, 0)
        sent_at = time.monotonic()
        self._x11.XFlush(self._server)
        return sent_at

    def tap(self, *names: str | int) -> None:
        for name in names:
            self.key(name, True)
            self.key(name, False)

    def pad(self, *orders: str) -> None:
        """plug, unplug, `Button NUMBER VALUE` or `Axis NUMBER VALUE`."""
        with self._pad.open("a") as file:
            file.writelines(f"{order}\n" for order in orders)

    def choose(self, label: str) -> None:
        """A row of the open menu, with the keys."""
        while (frame := self.wait_for(lambda frame: label in (frame["rows"] or ())))["chosen"] != label:
            self.tap("Down")
            self.wait_for(lambda later, frame=frame: later["chosen"] != frame["chosen"])
        self.tap("Return")

    def focus(self, has_it: bool) -> None:
        """As a window manager would, for the window under the pointer."""
        where = subprocess.check_output(["xdotool", "getmouselocation"], env=os.environ | {"DISPLAY": self.display})
        window = int(where.rpartition(b":")[2]) if has_it else 0
        self._x11.XSetInputFocus(self._server, ctypes.c_ulong(window), 0, ctypes.c_ulong(0))
        self._x11.XSync(self._server, 0)

    def point(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._server, -1, x, y, 0)
        self._x11.XFlush(self._server)

    def click(self, x: int, y: int) -> None:
        self.point(x, y)
        for down in (True, False):
            self._xtest.XTestFakeButtonEvent(self._server, 1, down, 0)
        self._x11.XFlush(self._server)

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)

    @property
    def latest(self) -> Frame:
        """What the probe noted of the frame that is on the screen."""
        *lines, self._unread = (self._unread + self._log.read()).split("\n")
        self.frames += map(json.loads, lines)
        return self.frames[-1] if self.frames else {}

    def wait_for(self, condition: Callable[[Frame], object], seconds: float = PATIENCE) -> Frame:
        deadline = time.monotonic() + seconds
        while not ((frame := self.latest) and condition(frame)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise TimeoutError(f"Gave up waiting. Exit status {self.process.poll()}, last frame {frame}")
            time.sleep(0.02)
        return frame


@contextlib.contextmanager
def game_window(
    table: str, *options: str, screen: tuple[int, int] = SIZE, data: Path | None = None, keyboard: str = ""
) -> Iterator[GameWindow]:
    """Yields once the table is in attract mode. It keeps no scores, unless it is given a folder for its data."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "probe.yaml").write_text(PROBE_CONFIG)
        display = stack.enter_context(x_server(*screen))
        if keyboard:
            subprocess.run(["setxkbmap", "-display", display, keyboard], check=True)
        (folder / "pad").touch()
        log = stack.enter_context((folder / "frames").open("w+"))
        environment = os.environ | {
            "DISPLAY": display,
            "LIFTOFF_DATA": str(data or folder),
            "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
            "WINDOW_PROBE_LOG": log.name,
            "SDL_AUDIODRIVER": "dummy",
            "PYTHONPATH": str(ROOT),
        }
        command = [str(Path(sys.executable).with_name("liftoff")), "play", table, "--config", f"{folder}/probe.yaml"]
        game = stack.enter_context(subprocess.Popen([*command, *options], env=environment, stdout=subprocess.DEVNULL))
        stack.callback(game.terminate)
        window = stack.enter_context(contextlib.closing(GameWindow(display, game, log)))
        window.wait_for(lambda frame: frame["cabinet_state"] == "attract" and frame["closed"])
        window.point(screen[0] // 2, screen[1] // 2)  # with no window manager, keys go to the window under the pointer
        yield window
