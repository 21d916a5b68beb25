"""The window's own size and place, through SDL, since Kivy knows nothing of the screen."""

import ctypes

from kivy.core.window import Window

from liftoff.desktop.arrangement import USUAL, Rectangle, first_place, kept_inside
from liftoff.desktop.preferences import Preferences, View
from liftoff.sdl_library import Functions

NOT_ITS_OWN_SIZE = 0x1C1  # SDL's flags for full screen, minimised and maximised


class Frame:
    def __init__(self, preferences: Preferences, configured_size: tuple[int, int]) -> None:
        sdl = self._sdl = Functions(ctypes.CDLL)
        sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
        self._window, self._preferences = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()), preferences
        self._put_at = self._place()
        if not self.is_full_screen:
            if configured_size != USUAL:
                self._put(self._place())
            else:
                self._put(preferences.window or first_place(self.view, self._screen()))
        if preferences.full_screen is not None:
            self.set_full_screen(preferences.full_screen)

    @property
    def view(self) -> View:
        _, _, across, down = self._screen()
        return self._preferences.view or ("portrait" if down > across else "perspective")

    @property
    def is_full_screen(self) -> bool:
        return bool(Window.fullscreen)

    def set_view(self, view: View) -> None:
        turns = (view == "portrait") != (self.view == "portrait")
        self._preferences.view = view
        if turns:
            self._preferences.window = first_place(view, self._screen())
            if not self.is_full_screen:
                self._put(self._preferences.window)
        self._preferences.save()

    def set_full_screen(self, on: bool) -> None:
        if on == self.is_full_screen:
            return
        if on:
            self._preferences.window = self._place()
            self._move(self._bounds(self._sdl.SDL_GetDisplayBounds))  # there may be no window manager to do it
        Window.fullscreen = "auto" if on else False
        if not on:
            self._put(self._preferences.window or first_place(self.view, self._screen()))
        self._preferences.full_screen = on
        self._preferences.save()

    def remember(self) -> None:
        if not self._sdl.SDL_GetWindowFlags(self._window) & NOT_ITS_OWN_SIZE and self._place() != self._put_at:
            self._preferences.window = self._place()
            self._preferences.save()

    def _put(self, place: Rectangle) -> None:
        """On the screen that has its middle, and wholly inside it."""
        x, y = place[0] + place[2] // 2, place[1] + place[3] // 2
        screens = [self._screen(index) for index in range(self._sdl.SDL_GetNumVideoDisplays())]
        holding = (one for one in screens if 0 <= x - one[0] < one[2] and 0 <= y - one[1] < one[3])
        self._move(kept_inside(place, next(holding, self._screen())))

    def _move(self, place: Rectangle) -> None:
        self._put_at = place
        if place != self._place():
            Window.size = place[2:]  # or Kivy would not hear of it
            self._sdl.SDL_SetWindowPosition(self._window, *place[:2])

    def _place(self) -> Rectangle:
        x, y, wide, tall = numbers = [ctypes.c_int() for _ in range(4)]
        self._sdl.SDL_GetWindowPosition(self._window, *map(ctypes.byref, numbers[:2]))
        self._sdl.SDL_GetWindowSize(self._window, *map(ctypes.byref, numbers[2:]))
        return x.value, y.value, wide.value, tall.value

    def _screen(self, index: int | None = None) -> Rectangle:
        """Less its panels, and the window's title bar and borders."""
        x, y, wide, tall = self._bounds(self._sdl.SDL_GetDisplayUsableBounds, index)
        borders = [ctypes.c_int() for _ in range(4)]
        self._sdl.SDL_GetWindowBordersSize(self._window, *map(ctypes.byref, borders))
        top, left, bottom, right = (border.value for border in borders)
        return x + left, y + top, wide - left - right, tall - top - bottom

    def _bounds(self, function: ctypes._NamedFuncPointer, index: int | None = None) -> Rectangle:
        rectangle = (ctypes.c_int * 4)(0, 0, *USUAL)
        function(max(0, self._sdl.SDL_GetWindowDisplayIndex(self._window)) if index is None else index, rectangle)
        x, y, wide, tall = rectangle
        return x, y, wide, tall
