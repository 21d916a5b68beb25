"""MPF refuses YAML as people save it: with a byte-order mark, or a comment above the version line."""

from pathlib import Path
from typing import Any

from mpf.file_interfaces.yaml_interface import YamlInterface

from liftoff.errors import UserError

_strict_load = YamlInterface.load


def _load(self: Any, filename: str, expected_version_str: str | None = None, halt_on_error: bool = True) -> Any:
    text = Path(filename).read_text(encoding="utf-8-sig", errors="replace")
    if expected_version_str and expected_version_str not in text.lower().replace(" ", "").split():
        raise UserError(f"{filename} needs the line {expected_version_str} at its top.")
    return _strict_load(self, filename, None, halt_on_error)


def accept_edited_yaml() -> None:
    YamlInterface.load = _load
