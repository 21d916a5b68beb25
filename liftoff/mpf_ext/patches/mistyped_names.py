"""MPF takes a mistyped device for a new one that lacks a number, and does not say which name was meant."""

import re
from pathlib import Path
from typing import Any

from mpf.core.config_loader import YamlMultifileConfigLoader
from mpf.core.config_validator import ConfigValidator
from mpf.exceptions.config_file_error import ConfigFileError

from liftoff.errors import UserError, explain
from liftoff.mpf_ext.patches.edited_yaml import NAMED_ENTRIES
from liftoff.names import did_you_mean
from liftoff.readers.text import BadFile, decode, read_bytes
from liftoff.readers.yaml_files import LARGEST

WAYS_TO_WIRE_A_LIGHT = {"number", "channels", "start_channel", "previous"}
_load_unchecked = YamlMultifileConfigLoader._load_mpf_machine_config
_find_device = ConfigValidator._validate_type_machine
_check_keys = ConfigValidator.check_for_invalid_sections


def _load(loader: Any, spec: dict[str, Any]) -> Any:
    config = _load_unchecked(loader, spec)
    for section, entries in config.items():
        if spec[section].get("__type__") in NAMED_ENTRIES and isinstance(entries, dict):
            required = [key for key, rule in spec[section].items() if isinstance(rule, list) and rule[-1] == ""]
            lacking = {name: _lacking(section, required, settings) for name, settings in entries.items()}
            for name in filter(lacking.get, lacking):
                advice = did_you_mean(name, (other for other in lacking if not lacking[other]))
                raise BadFile(
                    f"{_place(loader, name)}there is no {name} under `{section}:`.{advice} "
                    f"A new one needs {' and '.join(f'`{key}:`' for key in lacking[name])}."
                )
    return config


def _lacking(section: str, required: list[str], settings: object) -> list[str]:
    if not isinstance(settings, dict):
        return []
    if section == "lights":
        return [] if WAYS_TO_WIRE_A_LIGHT & set(settings) else ["number"]
    return [key for key in required if key not in settings]


def _place(loader: Any, name: object) -> str:
    paths = (Path(loader.machine_path, "config", file) for file in reversed(loader.configfile))
    for path in filter(Path.is_file, paths):
        for number, line in enumerate(decode(read_bytes(path, LARGEST), path).split("\n"), 1):
            if re.match(rf"[^#]*\b{re.escape(str(name))}\W*:", line):
                return f"{path}, line {number}: "
    return "In the table's config, "


def _find_or_suggest(validator: Any, item: object, param: str, validation_failure_info: Any) -> Any:
    devices = getattr(validator.machine, param, {})
    if isinstance(item, str) and item not in devices and (advice := did_you_mean(item, devices.keys())):
        message = f"There is no {item} under `{param}:`.{advice}"
        raise validator.validation_error(item, validation_failure_info, message, 6)
    return _find_device(validator, item, param, validation_failure_info)


def _check_or_suggest(validator: Any, spec: Any, config: Any, validation_failure_info: Any) -> None:
    try:
        _check_keys(validator, spec, config, validation_failure_info)
    except ConfigFileError as error:
        unknown = next((key for key in config if key not in spec), "") if isinstance(config, dict) else ""
        raise UserError(explain(error) + did_you_mean(unknown, spec)) from error


def name_the_nearest() -> None:
    YamlMultifileConfigLoader._load_mpf_machine_config = _load
    ConfigValidator._validate_type_machine = _find_or_suggest
    ConfigValidator.check_for_invalid_sections = _check_or_suggest
