"""Switches, lamps and displays as MPF sees them."""

from asyncio import AbstractEventLoop
from bisect import bisect

from mpf.devices.segment_display.segment_display_text import ColoredSegmentDisplayText
from mpf.platforms.interfaces.light_platform_interface import LightPlatformSoftwareFade
from mpf.platforms.interfaces.segment_display_platform_interface import (
    FlashingType,
    SegmentDisplaySoftwareFlashPlatformInterface,
)
from mpf.platforms.interfaces.switch_platform_interface import SwitchPlatformInterface

from mpf_platforms.rpu.link import Link
from mpf_platforms.rpu.protocol import WIRE, command

LEVELS = [WIRE[f"LEVEL_{name}"] for name in ("OFF", "THIRD", "HALF", "FULL")]
MIDPOINTS = (1 / 6, 5 / 12, 3 / 4)  # between the levels
FADE_STEP_MS = 25
DIGIT_COUNT = WIRE["DIGIT_COUNT"]
BLANK = "f"


class OnRpuBoard:
    def get_board_name(self) -> str:
        return "RPU"


class Switch(OnRpuBoard, SwitchPlatformInterface):
    pass


class LampBank:
    """All sixty lamps, which travel together."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._message = bytearray(command("LAMPS") + bytes(WIRE["LAMP_COUNT"] // 4))

    def set(self, number: int, level: int) -> None:
        address, line = divmod(number, 4)
        others = self._message[1 + address] & ~(0x11 << line)
        self._message[1 + address] = others | (level & 1 | (level & 2) << 3) << line
        self._link.set("lamps", bytes(self._message))


class Lamp(OnRpuBoard, LightPlatformSoftwareFade):
    def __init__(self, number: int, bank: LampBank, loop: AbstractEventLoop) -> None:
        super().__init__(number, loop, FADE_STEP_MS)
        self._bank = bank

    def set_brightness(self, brightness: float) -> None:
        self._bank.set(self.number, LEVELS[bisect(MIDPOINTS, brightness)])

    def is_successor_of(self, other: "Lamp") -> bool:
        return bool(self.number == other.number + 1)

    def get_successor_number(self) -> int:
        return int(self.number + 1)

    def __lt__(self, other: "Lamp") -> bool:
        return bool(self.number < other.number)


class Display(SegmentDisplaySoftwareFlashPlatformInterface):
    """Shows digits. Any other character is blank, and dots and commas take no place."""

    def __init__(self, number: int, link: Link) -> None:
        super().__init__(number)
        self._link = link

    def set_text(self, text: ColoredSegmentDisplayText, flashing: FlashingType | None, flash_mask: str | None) -> None:
        """With `update_method: replace` MPF passes None for steady text, which its base class would flash."""
        super().set_text(text, flashing or FlashingType.NO_FLASH, flash_mask or "")

    def _set_text(self, text: ColoredSegmentDisplayText) -> None:
        codes = "".join(char if "0" <= char <= "9" else BLANK for char in text.convert_to_str() if char not in ".,")
        digits = bytes.fromhex(codes.rjust(DIGIT_COUNT, BLANK)[-DIGIT_COUNT:])
        self._link.set(("display", self.number), command("DISPLAY", self.number, *digits))
