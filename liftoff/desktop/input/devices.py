"""The keyboard and gamepads, straight from SDL. Kivy reads keys once a frame and by letter, and misses a late pad."""

import ctypes
import struct
import time
from collections.abc import Iterator
from typing import NamedTuple

from liftoff.desktop.input.keys import same_key
from liftoff.sdl_library import Functions

WINDOW, SYSTEM, KEY_DOWN, KEY_UP = 0x200, 0x201, 0x300, 0x301
AXIS, BUTTON_DOWN, BUTTON_UP, PAD_ADDED = 0x650, 0x651, 0x652, 0x653
MINIMISED, FOCUS_LOST = 7, 13
INIT_PADS, X11, X11_KEY_EVENTS, ALT = 0x2000, 2, (2, 3), 0x100
EVENT_BYTES, X11_EVENT_BYTES = 24, 72
OLDEST_MS = 500
BUTTONS = {0: "a", 1: "b", 2: "x", 3: "y", 4: "back", 6: "start", 9: "left shoulder", 10: "right shoulder"}
BUTTONS |= {11: "up", 12: "down", 13: "left", 14: "right"}
AXES = [("stick left", "stick right"), ("stick up", "stick down")] * 2 + [("", "left trigger"), ("", "right trigger")]
PUSHED, LET_GO = 0.5 * 2**15, 0.35 * 2**15
Watcher = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)


class Stroke(NamedTuple):
    device: str  # key, pad or window
    name: str
    down: bool
    at: float  # on the monotonic clock
    repeated: bool = False


class Devices:
    """Make it once the window is open."""

    def __init__(self) -> None:
        sdl = self._sdl = Functions(ctypes.PyDLL)
        sdl.SDL_GetScancodeName.restype = sdl.SDL_GetKeyName.restype = ctypes.c_char_p
        self._events: list[tuple[bytes, float]] = []
        self._pushed: dict[tuple[int, int], str] = {}  # by pad and axis
        self._x11_ms: int | None = None
        self._x11_lag: int | None = None
        self._watcher = Watcher(self._saw)
        sdl.SDL_AddEventWatch(self._watcher, None)
        sdl.SDL_EventState(SYSTEM, 1)
        sdl.SDL_InitSubSystem(INIT_PADS)

    def close(self) -> None:
        self._sdl.SDL_DelEventWatch(self._watcher, None)

    def label(self, key: str) -> str:
        """What is printed on that key in the user's layout."""
        code = self._sdl.SDL_GetKeyFromScancode(self._sdl.SDL_GetScancodeFromName(key.encode()))
        label = self._sdl.SDL_GetKeyName(code).decode(errors="replace") or key
        return "Enter" if label == "Return" else label.upper() if len(label.upper()) == 1 else label

    def strokes(self) -> Iterator[Stroke]:
        """All since the last call."""
        self._sdl.SDL_PumpEvents()
        events, self._events = self._events, []
        for event, at in events:
            kind, _, which, first, second, code, _ = struct.unpack("=IIiBBxxii", event)
            if kind in (KEY_DOWN, KEY_UP):
                name = same_key(self._sdl.SDL_GetScancodeName(code).decode())
                if not (name == "tab" and self._sdl.SDL_GetModState() & ALT):
                    yield Stroke("key", name, kind == KEY_DOWN, at, bool(second))
            elif kind in (BUTTON_DOWN, BUTTON_UP) and first in BUTTONS:
                yield Stroke("pad", BUTTONS[first], kind == BUTTON_DOWN, at)
            elif kind == AXIS and first < len(AXES):
                yield from self._moved(which, first, ctypes.c_int16(code).value, at)
            elif kind == PAD_ADDED:
                self._sdl.SDL_GameControllerOpen(which)
            elif kind == WINDOW and first in (MINIMISED, FOCUS_LOST):
                yield Stroke("window", "left alone", True, at)

    def _moved(self, pad: int, axis: int, value: int, at: float) -> Iterator[Stroke]:
        was = self._pushed.get((pad, axis), "")
        now = AXES[axis][value > 0] if abs(value) > (LET_GO if was else PUSHED) else ""
        if now != was:
            self._pushed[pad, axis] = now
            yield from (Stroke("pad", name, down, at) for name, down in ((was, False), (now, True)) if name)

    def _saw(self, _: int, address: int) -> int:
        event = ctypes.string_at(address, EVENT_BYTES)
        kind, message = struct.unpack_from("=I4xQ", event)
        if kind == SYSTEM:
            if ctypes.c_int.from_address(message + 4).value == X11:
                x11_kind, ms = struct.unpack("=8xi52xQ", ctypes.string_at(message, X11_EVENT_BYTES))
                self._x11_ms = ms if x11_kind in X11_KEY_EVENTS else self._x11_ms
        elif kind in (KEY_DOWN, KEY_UP):
            self._events.append((event, self._key_time()))
        elif kind in (WINDOW, AXIS, BUTTON_DOWN, BUTTON_UP, PAD_ADDED):
            self._events.append((event, time.monotonic()))
        return 1

    def _key_time(self) -> float:
        """SDL's own stamp is the time at which it looked, but X11 says when the key moved.

        X11's clock is usually ours. If not, the quickest that a key has ever come is taken as no delay.
        """
        now, x11_ms, self._x11_ms = time.monotonic(), self._x11_ms, None
        if x11_ms is None:
            return now
        lag = (int(now * 1000) - x11_ms) % 2**32
        if self._x11_lag is None or not 0 <= lag - self._x11_lag < OLDEST_MS:
            self._x11_lag = 0 if lag < OLDEST_MS else lag
        return now - (lag - self._x11_lag) / 1000
