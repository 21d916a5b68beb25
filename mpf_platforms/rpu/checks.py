"""Refuses, at boot, a machine config that this hardware cannot run or would be harmed by."""

import re
from typing import TYPE_CHECKING, Any

from mpf.core.machine import MachineController
from mpf.core.utility_functions import Util

from mpf_platforms.rpu.drivers import MomentaryCoil, require_full_power, require_safe_pulse
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.own_sound import ONLY_NUMBERS, OwnSound
from mpf_platforms.rpu.protocol import DIPS, WIRE, dip

if TYPE_CHECKING:
    from mpf.devices.autofire import AutofireCoil
    from mpf.devices.driver import Driver

SELF_TEST = "self_test"
NO_FLIPPER_RULES = (
    "This hardware wires its flipper buttons straight to the coils. Remove `flippers:` and switch the flipper "
    "relay instead, as a digital output with number c6."
)


def hardware_number(kind: str, number: object, count: int, also: str = "") -> int:
    text = str(number).strip()
    if not (text.isascii() and text.isdecimal() and len(text) < 10 and int(text) < count):
        raise RpuError(f"{kind} has number {number!r}, which the machine does not have. Use 0 to {count - 1}{also}.")
    return int(text)


def tidy_number(number: object) -> str:
    text = str(number).strip().lower()
    return dip(int(printed[1])) if (printed := re.fullmatch(r"dip[ _-]*([0-9]{1,2})", text)) else text


def switch_number(name: str, number: object, count: int) -> int | str:
    if (text := tidy_number(number)) in (SELF_TEST, *map(dip, DIPS)):
        return text
    also = f", or {SELF_TEST}, or {dip(DIPS[0])} to {dip(DIPS[-1])}"
    also += ". 40 to 47 need `sixth_strobe` under `rpu:`" if count < WIRE["SWITCH_COUNT"] else ""
    return hardware_number(f"Switch {name}", number, count, also)


def check_devices(machine: MachineController, platform: object) -> None:
    """MPF would show these to the platform only once a ball is in play."""
    for coil in machine.coils.values():
        if getattr(coil, "platform", None) is platform:
            _check_coil(coil)
    for output in machine.digital_outputs.values():
        if isinstance(output.hw_driver, MomentaryCoil):
            raise RpuError(f"Digital output {output.name} is on a coil that must not be held. Use c4 to c7.")
    if any(flipper.config["main_coil"].platform is platform for flipper in machine.flippers.values()):
        raise RpuError(NO_FLIPPER_RULES)
    for autofire in (*machine.autofire_coils.values(), *machine.kickbacks.values()):
        if autofire.config["coil"].platform is platform:
            _check_autofire(autofire)
    for device in machine.ball_devices.values():
        ejector = getattr(getattr(device, "ejector", None), "config", {})
        if isinstance(getattr(ejector.get("eject_coil"), "hw_driver", None), MomentaryCoil):
            for key in ("eject_times", "eject_coil_jam_pulse", "eject_coil_retry_pulse", "eject_coil_reorder_pulse"):
                for ms in Util.string_to_list(ejector.get(key)):
                    require_safe_pulse(ejector["eject_coil"].name, ms)
    for config in (machine.config, *(mode.config for mode in machine.modes.values())):
        for played in config.get("coil_player", {}).values():
            _check_played_coils(played)
        for played in config.get("hardware_sound_player", {}).values():
            _check_played_sounds(played)


def _check_played_sounds(played: dict[object, dict[str, Any]]) -> None:
    for sound, settings in played.items():
        if not isinstance(system := settings["sound_system"].hw_device, OwnSound):
            continue
        if settings["action"] == "play":
            system.script(settings["value"] or sound)
        elif settings["action"] == "stop":
            system.silence()
        else:
            raise RpuError(f"A hardware_sound_player asks for {settings['action']}. {ONLY_NUMBERS}")


def _check_played_coils(played: dict[Driver, dict[str, Any]]) -> None:
    for coil, settings in played.items():
        if not isinstance(getattr(coil, "hw_driver", None), MomentaryCoil):
            continue
        if settings["action"] in ("enable", "on"):
            raise RpuError(f"A coil_player enables coil {coil.name}, which would burn if it were held. Pulse it.")
        if settings["pulse_ms"] is not None:
            require_safe_pulse(coil.name, settings["pulse_ms"])


def _check_coil(coil: Driver) -> None:
    config = coil.config
    require_full_power(coil.name, coil.hw_driver.config.default_pulse_power)
    if not isinstance(coil.hw_driver, MomentaryCoil):
        require_full_power(coil.name, coil.hw_driver.config.default_hold_power or 1)
        return
    require_safe_pulse(coil.name, coil.hw_driver.config.default_pulse_ms)
    require_safe_pulse(coil.name, config["max_pulse_ms"] or 1)
    if config["allow_enable"] or config["default_hold_power"] or config["max_hold_power"]:
        raise RpuError(f"Coil {coil.name} would burn if it were held. Remove its allow_enable and hold power.")


def _check_autofire(autofire: AutofireCoil) -> None:
    config, name = autofire.config, autofire.name
    coil, switch, overwrite = config["coil"], config["switch"], config["coil_overwrite"]
    if not isinstance(coil.hw_driver, MomentaryCoil) or not isinstance(switch.hw_switch.number, int):
        raise RpuError(f"Autofire {name} needs one of the numbered switches and one of the numbered coils.")
    if config["reverse_switch"] or switch.invert:
        raise RpuError(f"Autofire {name} would fire when its switch opens. The RPU board fires only on a closure.")
    if config["coil_pulse_delay"]:
        raise RpuError(f"Autofire {name} has a coil_pulse_delay, which the RPU board cannot give. Remove it.")
    if overwrite.get("pulse_ms") is not None:
        require_safe_pulse(coil.name, overwrite["pulse_ms"])
    if overwrite.get("pulse_power") is not None:
        require_full_power(coil.name, overwrite["pulse_power"])
