"""SDL's audio and SDL_mixer."""

import ctypes
import os
import tempfile
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_uint16, c_uint32, c_void_p
from pathlib import Path

from liftoff.errors import UserError
from liftoff.sdl_library import Functions

INIT_AUDIO, SIGNED_16, STOPPED = 0x10, 0x8010, 0
RATE, STEREO = 44100, 2
DEVICE_IDS = range(1, 17)  # SDL_mixer does not say which is its own


class MixerError(Exception):
    """SDL's reason."""


class Chunk(ctypes.Structure):
    _fields_ = [("allocated", c_int), ("samples", c_void_p), ("size", c_uint32), ("volume", ctypes.c_uint8)]


class Sdl:
    def __init__(self) -> None:
        # Slow calls let other threads run. Quick ones do not, or each would wait its turn behind them.
        self.slow, self.quick = Functions(ctypes.CDLL), Functions(ctypes.PyDLL)
        chunk = ctypes.POINTER(Chunk)
        for function, result, arguments in (
            (self.quick.SDL_GetError, c_char_p, ()),
            (self.quick.SDL_GetCurrentAudioDriver, c_char_p, ()),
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
            error = self.error()
            self.slow.SDL_QuitSubSystem(INIT_AUDIO)
            raise error
        self.quick.Mix_AllocateChannels(channels)

    @property
    def driver(self) -> str:
        name: bytes = self.quick.SDL_GetCurrentAudioDriver()
        return name.decode()

    @property
    def has_device(self) -> bool:
        return any(self.quick.SDL_GetAudioDeviceStatus(device) != STOPPED for device in DEVICE_IDS)

    def load[Loaded](self, loader: Callable[[int, int], Loaded], path: str) -> Loaded:
        if not (source := self._source(path)):
            raise self.error()
        if loaded := loader(source, 1):
            return loaded
        # SDL trips on headers that editors really write, such as a tag of odd length, so give it a plain copy.
        from liftoff.sound.export import convert

        try:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                convert(Path(path), copy := Path(folder) / "copy.wav")
                loaded = loader(self._source(str(copy)), 1)
        except (OSError, UserError) as error:
            raise MixerError(f"{path}: {error}") from None
        if not loaded:
            raise MixerError(f"{path}: {self.error()}")
        return loaded

    def error(self) -> MixerError:
        return MixerError(self.quick.SDL_GetError().decode(errors="replace"))

    def _source(self, path: str) -> int:
        source: int = self.quick.SDL_RWFromFile(os.fsencode(path), b"rb")
        return source
