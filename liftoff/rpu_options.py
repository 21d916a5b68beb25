"""What a table declares under `rpu:`, which its displays and sound follow on the desktop too."""

from collections.abc import Mapping
from typing import Any

from liftoff.cabinet.displays.mode import NAMES
from liftoff.errors import UserError
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.options import Options


def options_of(config: Mapping[str, Any]) -> Options:
    try:
        return Options.of(config)
    except RpuError as error:
        raise UserError(f"RPU: {error}") from None


def wav_trigger_name(config: Mapping[str, Any]) -> str | None:
    """Among `hardware_sound_systems:`, where the machine's own sound board may be too."""
    systems = (config.get("hardware_sound_systems") or {}).items()
    return next(
        (name for name, one in systems if options_of(config).is_wav_trigger(one.get("platform_settings"))), None
    )


class DisplaySizes:
    """One of MPF's core modules, so that it can set the sizes before MPF has made the displays."""

    def __init__(self, machine: Any) -> None:
        for name in NAMES[:-1]:
            machine.config["segment_displays"][name]["size"] = options_of(machine.config).digits
