"""Switches, lamps and displays as MPF sees them."""

from asyncio import AbstractEventLoop
from bisect import bisect
from typing import Any

from mpf.core.machine import MachineController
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
MAIN_LAMPS = WIRE["LAMP_COUNT"]
CREDIT_DISPLAY, CREDIT_DIGITS = 4, 6
BLANK = "f"


class OnRpuBoard:
    def get_board_name(self) -> str:
        return "RPU"


class Switch(OnRpuBoard, SwitchPlatformInterface):
    pass


def ball_switches(machine: MachineController) -> list[Any]:
    """Those that MPF's own ball devices count balls with."""
    handlers = (getattr(device, "ball_count_handler", None) for device in machine.ball_devices.values())
    configs = [handler.counter.config for handler in handlers if handler]
    return [one for config in configs for one in (*config.get("ball_switches", ()), config.get("jam_switch")) if one]


class LampBank:
    """All the lamps. Those of one board travel together."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._levels = {"LAMPS": bytearray(MAIN_LAMPS // 4), "AUX_LAMPS": bytearray(WIRE["AUX_LAMP_COUNT"] // 4)}

    def set(self, number: int, level: int) -> None:
        board, place = ("LAMPS", number) if number < MAIN_LAMPS else ("AUX_LAMPS", number - MAIN_LAMPS)
        levels, (address, line) = self._levels[board], divmod(place, 4)
        levels[address] = levels[address] & ~(0x11 << line) | (level & 1 | (level & 2) << 3) << line
        self._link.set(board.lower(), command(board, *levels))


class Lamp(OnRpuBoard, LightPlatformSoftwareFade):
    def __init__(self, number: int, bank: LampBank, loop: AbstractEventLoop) -> None:
        super().__init__(number, loop, FADE_STEP_MS)
        self._bank = bank

    def set_brightness(self, brightness: float) -> None:
        self._bank.set(self.number, LEVELS[bisect(MIDPOINTS, brightness)])

    def is_successor_of(self, other: Lamp) -> bool:
        return bool(self.number == other.number + 1)

    def get_successor_number(self) -> int:
        return int(self.number + 1)

    def __lt__(self, other: Lamp) -> bool:
        return bool(self.number < other.number)


def display_command(number: int, codes: str) -> bytes:
    codes = codes.rjust(WIRE["DIGIT_COUNT"], BLANK)
    return command("DISPLAY", *bytes.fromhex(f"{codes[0]}{number}{codes[1:]}"))


class Display(SegmentDisplaySoftwareFlashPlatformInterface):
    """Shows digits. Any other character is blank, and dots and commas take no place."""

    def __init__(self, number: int, link: Link, digits: int) -> None:
        super().__init__(number)
        self._link, self._digits = link, CREDIT_DIGITS if number == CREDIT_DISPLAY else digits

    def set_text(self, text: ColoredSegmentDisplayText, flashing: FlashingType | None, flash_mask: str | None) -> None:
        """With `update_method: replace` MPF passes None for steady text, which its base class would flash."""
        super().set_text(text, flashing or FlashingType.NO_FLASH, flash_mask or "")

    def _set_text(self, text: ColoredSegmentDisplayText) -> None:
        codes = "".join(char if "0" <= char <= "9" else BLANK for char in text.convert_to_str() if char not in ".,")
        self._link.set(("display", self.number), display_command(self.number, codes[-self._digits :]))
