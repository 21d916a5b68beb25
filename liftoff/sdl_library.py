"""SDL and SDL_mixer, from the copies that come with Kivy."""

import ctypes
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from typing import Any


class Functions:
    """Those of both libraries, by name."""

    def __init__(self, load: type[ctypes.CDLL]) -> None:
        if sys.platform == "win32":  # which does not look for a name in a library's dependencies
            import_module("kivy_deps.sdl2")  # adds the folder that they are in
            self._sdl, self._mixer = load("SDL2.dll"), load("SDL2_mixer.dll")
        else:
            kivy = find_spec("kivy")  # importing it would be slow
            assert kivy and kivy.origin
            self._sdl = self._mixer = load(
                str(Path(kivy.origin).parent / f"core/audio/audio_sdl2{EXTENSION_SUFFIXES[0]}")
            )

    def __getattr__(self, name: str) -> Any:
        return getattr(self._mixer if name.startswith("Mix_") else self._sdl, name)
