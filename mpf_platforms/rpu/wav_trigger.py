"""The WAV Trigger as an MPF hardware sound system. A sound's number is that of its file on the card."""

import math
import struct
from typing import Any

from mpf.platforms.interfaces.hardware_sound_platform_interface import HardwareSoundPlatformInterface

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.link import Link
from mpf_platforms.rpu.protocol import command

CONTROL, STOP_ALL, MASTER_GAIN, GAIN, FADE, CONTROL_WITH_LOCK = 0x03, 0x04, 0x05, 0x08, 0x0A, 0x0D
PLAY_MIXED, STOP, LOOP_ON, LOOP_OFF = 1, 4, 5, 6
SILENT_DB, LOUDEST_DB, LOUDEST_MASTER_DB = -70, 10, 4
LAST_SOUND = 4096


def _frame(kind: int, layout: str = "", *values: int) -> bytes:
    payload = struct.pack(f"<{layout}", *values)
    return bytes((0xF0, 0xAA, len(payload) + 5, kind)) + payload + b"\x55"


def _checked(number: int | str) -> int:
    if not str(number).isdecimal() or not 1 <= int(number) <= LAST_SOUND:
        raise RpuError(f"The WAV Trigger has no sound {number!r}. Use the number of its file, 1 to {LAST_SOUND}.")
    return int(number)


def _gain(gain_db: float, loudest: int = LOUDEST_DB) -> int:
    return round(min(max(gain_db, SILENT_DB), loudest))


class WavTrigger(HardwareSoundPlatformInterface):
    """MPF's `track` argument means an output channel. There is only one, so it is ignored."""

    def __init__(self, link: Link) -> None:
        self._link = link

    def play(self, number: int, *, loop: bool = False, gain_db: float = 0, lock: bool = False) -> None:
        """Mix the sound in. A locked sound's voice is not given to another when voices run out."""
        number = _checked(number)
        self._link.sound(
            _frame(GAIN, "Hh", number, _gain(gain_db))
            + _frame(CONTROL_WITH_LOCK, "BHB", PLAY_MIXED, number, lock)
            + _frame(CONTROL, "BH", LOOP_ON if loop else LOOP_OFF, number),
            perishable=not loop,
        )

    def stop(self, number: int) -> None:
        self._link.sound(_frame(CONTROL, "BH", STOP, _checked(number)))

    def set_gain(self, number: int, gain_db: float) -> None:
        self._link.sound(_frame(GAIN, "Hh", _checked(number), _gain(gain_db)))

    def fade(self, number: int, gain_db: float, ms: float, *, stop: bool = False) -> None:
        self._link.sound(_frame(FADE, "HhHB", _checked(number), _gain(gain_db), min(max(round(ms), 0), 0xFFFF), stop))

    def set_master_gain(self, gain_db: float) -> None:
        """A setting, because a WAV Trigger that lost power with the machine has forgotten it."""
        frame = _frame(MASTER_GAIN, "h", _gain(gain_db, LOUDEST_MASTER_DB))
        self._link.set("master gain", command("SOUND", len(frame), *frame))

    def play_sound(self, number: int, track: int = 1) -> None:
        self.play(number)

    def play_sound_file(self, file: str, platform_options: dict[str, Any] | None, track: int = 1) -> None:
        """The file is given by its number. The options are `loop`, `gain_db` and `lock`."""
        self.play(_checked(file), **(platform_options or {}))

    def text_to_speech(self, text: str, platform_options: dict[str, Any], track: int = 1) -> None:
        raise RpuError("The WAV Trigger cannot speak text. Put a recording on its card and play that.")

    def set_volume(self, volume: float, track: int = 1) -> None:
        self.set_master_gain(20 * math.log10(volume) if volume > 0 else SILENT_DB)

    def stop_all_sounds(self, track: int = 1) -> None:
        self._link.sound(_frame(STOP_ALL))
