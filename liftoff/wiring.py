"""The names that a machine folder gives its hardware."""

from pathlib import Path

from liftoff.errors import UserError, explain
from liftoff.launcher.launch import Launch


def names_by_number(folder: Path, *sections: str) -> dict[str, str]:
    try:
        config = Launch(folder).load("load_mpf_config").get_machine_config()
    except Exception as error:
        raise UserError(explain(error)) from error
    devices = (device for section in sections for device in (config.get(section) or {}).items())
    return {str(settings.get("number")).strip().lower(): name for name, settings in devices}
