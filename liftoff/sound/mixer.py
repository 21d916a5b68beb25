"""Plays files through SDL_mixer.

MC's own tracks would not do. They need a compiler, start sounds once a frame, freeze the window while a file loads, and
cannot stream a file with `#` or `%` in its name.
"""

import ctypes
import time
from collections import OrderedDict

from liftoff.sound.sdl import Chunk, MixerError, Sdl

FULL_VOLUME = 128
FADE_STEP_S = 0.02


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

    def _load(self, path: str) -> ctypes._Pointer[Chunk]:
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
        self._paused = False
        self._gain_db = self._from_db = self._to_db = 0.0
        self._fade_began = self._fade_s = 0.0

    def play(self, path: str, gain_db: float, loop: bool) -> None:
        self.stop()
        self._gain_db = self._to_db = gain_db
        self._sdl.quick.Mix_VolumeMusic(volume(gain_db))
        self._music = self._sdl.load(self._sdl.slow.Mix_LoadMUS_RW, path)
        if self._sdl.slow.Mix_PlayMusic(self._music, -1 if loop else 1):
            raise MixerError(f"{path}: {self._sdl.error()}")
        self.pause(self._paused)

    def stop(self, path: str | None = None) -> None:
        if self._music:
            self._sdl.slow.Mix_FreeMusic(self._music)
            self._music = None

    def pause(self, paused: bool) -> None:
        self._paused = paused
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
