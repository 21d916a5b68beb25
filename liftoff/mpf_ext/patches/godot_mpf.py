"""MPF 0.80 and later, made for the Godot display, refuse the sections that our tables have for MC."""

from typing import Any

from mpf.core.config_processor import ConfigProcessor

MC_SECTIONS = {"mpf-mc", "mc_custom_code", "sound_system", "window", "displays", "kivy_config", "slides"}

_check_sections = ConfigProcessor._check_sections


def _check_the_rest(processor: Any, spec: Any, config: Any, *args: Any) -> None:
    if isinstance(config, dict):
        for section in MC_SECTIONS - set(spec or MC_SECTIONS):
            config.pop(section, None)
    _check_sections(processor, spec, config, *args)


def leave_out_mc_sections() -> None:
    ConfigProcessor._check_sections = _check_the_rest
