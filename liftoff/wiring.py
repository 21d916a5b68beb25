"""What a machine folder says of its hardware."""

from pathlib import Path
from typing import Any

from liftoff.errors import UserError, explain
from liftoff.launcher.launch import Launch
from mpf_platforms.rpu.checks import tidy_number


def machine_config(folder: Path) -> dict[str, Any]:
    """As it is for the real machine."""
    entries = [name for name in ("config.yaml", "rpu.yaml") if (folder / "config" / name).is_file()]
    try:
        return dict(Launch(folder, entries).load("load_mpf_config").get_machine_config())
    except Exception as error:
        raise UserError(explain(error)) from error


def names_by_number(config: dict[str, Any], *sections: str) -> dict[str, str]:
    devices = (device for section in sections for device in (config.get(section) or {}).items())
    return {tidy_number(settings.get("number")): name for name, settings in devices}
