"""Plays files through SDL_mixer, the library under MC's own sound system.

MC's tracks would not do for an owner's card. They start sounds once a frame, freeze the window while a file loads,
and cannot stream a file with `#` or `%` in its name.
"""

import ctypes
import os
import tempfile
import time
from collections import OrderedDict
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_uint16, c_uint32, c_void_p
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

from liftoff.errors import UserError

INIT_AUDIO, SIGNED_16, FULL_VOLUME = 0x10, 0x8010, 128
RATE, STEREO = 44100, 2
FADE_STEP_S = 0.02
Loaded = TypeVar("Loaded")


class MixerError(Exception):
    """SDL's reason."""


class Chunk(ctypes.Structure):
    _fields_ = [("allocated", c_int), ("samples", c_void_p), ("size", c_uint32), ("volume", ctypes.c_uint8)]


class Sdl:
    """The SDL that MC was built against, reached through MC's extension module so that it is the very same copy."""

    def __init__(self) -> None:
        path = str(files("mpfmc") / "core" / "audio" / f"sound_file{EXTENSION_SUFFIXES[0]}")
        # Slow calls let other threads run. Quick ones do not, or each would wait its turn behind the drawing.
        self.slow, self.quick = ctypes.CDLL(path), ctypes.PyDLL(path)
        chunk = ctypes.POINTER(Chunk)
        for function, result, arguments in (
            (self.quick.SDL_GetError, c_char_p, ()),
            (self.quick.SDL_RWFromFile, c_void_p, (c_char_p, c_char_p)),
            (self.quick.Mix_PlayChannelTimed, c_int, (c_int, chunk, c_int, c_int)),
            (self.slow.Mix_OpenAudio, c_int, (c_int, c_uint16, c_int, c_int)),
            (self.slow.Mix_LoadWAV_RW, chunk, (c_void_p, c_int)),
            (self.slow.Mix_FreeChunk, None, (chunk,)),
            (self.slow.Mix_LoadMUS_RW, c_void_p, (c_void_p, c_int)),
            (self.slow.Mix_PlayMusic, c_int, (c_void_p, c_int)),
            (self.slow.Mix_FreeMusic, None, (c_void_p,)),
        ):
            function.restype, function.argtypes = result, arguments

    def open(self, buffer: int, channels: int) -> None:
        if self.slow.SDL_InitSubSystem(INIT_AUDIO) or self.slow.Mix_OpenAudio(RATE, SIGNED_16, STEREO, buffer):
            raise self.error()
        self.quick.Mix_AllocateChannels(channels)

    def load(self, loader: Callable[[int, int], Loaded], path: str) -> Loaded:
        if not (source := self.quick.SDL_RWFromFile(os.fsencode(path), b"rb")):
            raise self.error()
        if loaded := loader(source, 1):
            return loaded
        # SDL trips on headers that editors really write, such as a tag of odd length, so give it a plain copy.
        from liftoff.sound.export import convert

        try:
            with tempfile.NamedTemporaryFile() as copy:
                convert(Path(path), Path(copy.name))
                loaded = loader(self.quick.SDL_RWFromFile(os.fsencode(copy.name), b"rb"), 1)
        except (OSError, UserError) as error:
            raise MixerError(f"{path}: {error}") from None
        if not loaded:
            raise MixerError(f"{path}: {self.error()}")
        return loaded

    def error(self) -> MixerError:
        return MixerError(self.quick.SDL_GetError().decode(errors="replace"))


def volume(gain_db: float) -> int:
    return max(1, round(FULL_VOLUME * 10 ** (gain_db / 20)))


class Samples:
    """Sounds that are decoded whole, on some of the mixer's channels. The latest stay in memory, up to `room` bytes."""

    def __init__(self, sdl: Sdl, channels: range, room: int) -> None:
        self._sdl, self._room, self._size = sdl, room, 0
        self._chunks: OrderedDict[str, ctypes._Pointer[Chunk]] = OrderedDict()
        self._channels = OrderedDict.fromkeys(channels, ("", False))  # path and looping, longest-playing first
        self._unloaded: list[str] = []

    def preload(self, paths: list[str]) -> None:
        self._unloaded = paths[::-1]

    def play(self, path: str, gain_db: float, loop: bool) -> None:
        chunk, quick = self._load(path), self._sdl.quick
        channel = next((channel for channel in self._channels if not quick.Mix_Playing(channel)), None)
        if channel is None:
            channel = min(self._channels, key=lambda channel: self._channels[channel][1])
        quick.Mix_Volume(channel, volume(gain_db))
        quick.Mix_PlayChannelTimed(channel, chunk, -loop, -1)
        self._channels[channel] = path, loop
        self._channels.move_to_end(channel)
        while self._size > self._room and len(self._chunks) > 1:
            _, oldest = self._chunks.popitem(last=False)
            self._size -= oldest.contents.size
            self._sdl.slow.Mix_FreeChunk(oldest)

    def stop(self, path: str | None = None) -> None:
        for channel, (playing, _) in self._channels.items():
            if path in (None, playing):
                self._sdl.quick.Mix_HaltChannel(channel)

    def pause(self, paused: bool) -> None:
        for channel in self._channels:
            (self._sdl.quick.Mix_Pause if paused else self._sdl.quick.Mix_Resume)(channel)

    def tend(self) -> float | None:
        """Do a little background work, and say how soon there is more."""
        if not self._unloaded or self._size >= self._room:
            return None
        self._load(self._unloaded.pop())
        return 0

    def _load(self, path: str) -> "ctypes._Pointer[Chunk]":
        if path not in self._chunks:
            chunk = self._chunks[path] = self._sdl.load(self._sdl.slow.Mix_LoadWAV_RW, path)
            self._size += chunk.contents.size
        self._chunks.move_to_end(path)
        return self._chunks[path]


class Stream:
    """The one track that is decoded as it plays."""

    def __init__(self, sdl: Sdl) -> None:
        self._sdl = sdl
        self._music: int | None = None
        self._gain_db = self._from_db = self._to_db = 0.0
        self._fade_began = self._fade_s = 0.0

    def play(self, path: str, gain_db: float, loop: bool) -> None:
        self.stop()
        self._gain_db = self._to_db = gain_db
        self._sdl.quick.Mix_VolumeMusic(volume(gain_db))
        self._music = self._sdl.load(self._sdl.slow.Mix_LoadMUS_RW, path)
        if self._sdl.slow.Mix_PlayMusic(self._music, -1 if loop else 1):
            raise MixerError(f"{path}: {self._sdl.error()}")

    def stop(self, path: str | None = None) -> None:
        if self._music:
            self._sdl.slow.Mix_FreeMusic(self._music)
            self._music = None

    def pause(self, paused: bool) -> None:
        (self._sdl.quick.Mix_PauseMusic if paused else self._sdl.quick.Mix_ResumeMusic)()

    def fade(self, gain_db: float, ms: int) -> None:
        self._from_db, self._to_db = self._gain_db, gain_db
        self._fade_began, self._fade_s = time.monotonic(), ms / 1000

    def tend(self) -> float | None:
        if self._gain_db == self._to_db:
            return None
        left = max(0.0, 1 - (time.monotonic() - self._fade_began) / self._fade_s) if self._fade_s else 0
        self._gain_db = self._to_db + (self._from_db - self._to_db) * left
        self._sdl.quick.Mix_VolumeMusic(volume(self._gain_db))
        return FADE_STEP_S
