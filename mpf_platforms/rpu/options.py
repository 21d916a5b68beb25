"""What a machine has beyond the plainest, as declared under `rpu:`. Nothing here is ever guessed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.protocol import WIRE

STERN_BOARDS = ("sb100", "sb300")
BALLY_SOUND_COUNTS = {"bally_51": 32, "squawk_and_talk": 256}
SOUND_WIRING = {
    "none": 0,
    "chimes": 0,
    **dict.fromkeys(STERN_BOARDS, WIRE["WIRING_STERN_SOUND"]),
    "bally_51": WIRE["WIRING_SOUNDS_PLUS"],
    "squawk_and_talk": WIRE["WIRING_SQUAWK_AND_TALK"],
}
STROBE_BITS = {"none": 0, "c4": WIRE["WIRING_STROBE_C4"], "c7": WIRE["WIRING_STROBE_C7"]}
TONE_BOARDS = ("bally_32", "bally_50")
NO_TONE_BOARD = (
    "Bally's -32 and -50 sound boards are not supported. A note holds the lines that drive the coils, and no proven "
    "program shows how to share them safely. Play sound through the computer or a WAV Trigger."
)
NO_EXPANDER = (
    "The solenoid expander is not supported. Its relay decides which of two coils a number fires, and no proven "
    "program shows how to time it, so the wrong coil could fire."
)


def _plain(value: object) -> str:
    """Letter case, spaces and hyphens do not matter, so that `SB-300` and `Squawk & Talk` are understood."""
    return "".join(filter(str.isalnum, str(value).lower().replace("&", "and")))


def _choice(settings: Mapping[str, Any], key: str, *choices: str) -> str:
    """The first choice is the default."""
    value = settings.get(key)
    wanted = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(_plain(value), _plain(value))
    if value is None or (wanted == "false" and choices[0] == "none"):
        return choices[0]
    for choice in choices:
        if _plain(choice) == wanted:
            return choice
    raise RpuError(f"`{key}: {value}` is not known. Choose from {', '.join(choices)}.")


@dataclass(frozen=True)
class Options:
    digits: int = 6
    aux_lamps: bool = False
    sixth_strobe: str = "none"
    sound_board: str = "none"

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> Self:
        """From a machine's config, whether or not MPF has validated it yet."""
        settings = config.get("rpu") or {}
        if _choice(settings, "solenoid_expander", "false", "true") == "true":
            raise RpuError(NO_EXPANDER)
        if _plain(settings.get("sound_board")) in map(_plain, TONE_BOARDS):
            raise RpuError(NO_TONE_BOARD)
        options = cls(
            int(_choice(settings, "digits", "6", "7")),
            _choice(settings, "aux_lamps", "false", "true") == "true",
            _choice(settings, "sixth_strobe", *STROBE_BITS),
            _choice(settings, "sound_board", *SOUND_WIRING),
        )
        if options.digits == 7 and options.sound_board == "bally_51":
            raise RpuError(
                "`digits: 7` and `sound_board: bally_51` conflict: one line of the MPU is either the millions digit "
                "or the fifth sound line. Remove one of them."
            )
        for section in ("coils", "digital_outputs") if options.strobe_bit else ():
            for name, device in (config.get(section) or {}).items():
                if _plain(device.get("number")) == options.sixth_strobe and device.get("platform") in (None, "rpu"):
                    raise RpuError(
                        f"{name} and `sixth_strobe` conflict: {options.sixth_strobe} is either an output or a switch "
                        "strobe. The machine's schematic says which."
                    )
        return options

    @property
    def strobe_bit(self) -> int:
        return STROBE_BITS[self.sixth_strobe]

    @property
    def switch_count(self) -> int:
        return WIRE["SWITCH_COUNT"] - (0 if self.strobe_bit else 8)

    @property
    def lamp_count(self) -> int:
        return WIRE["LAMP_COUNT"] + self.aux_lamps * WIRE["AUX_LAMP_COUNT"]

    @property
    def wiring(self) -> int:
        """As the firmware is told it."""
        panel = (self.digits == 7) * WIRE["WIRING_SEVEN_DIGITS"] | self.aux_lamps * WIRE["WIRING_AUX_LAMPS"]
        return panel | self.strobe_bit | SOUND_WIRING[self.sound_board]

    def is_wav_trigger(self, platform_settings: Mapping[str, Any] | None) -> bool:
        """Of one of `hardware_sound_systems:`."""
        return self.sound_board == "none" or bool((platform_settings or {}).get("wav_trigger"))


PLAIN = Options()
