"""MPF refuses YAML as people save it: named .yml, with a byte-order mark, or with a comment above the version line.

It also follows aliases and includes without end, and drops a whole file in silence if it cannot merge an include.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mpf.core.utility_functions import Util
from mpf.file_interfaces.yaml_interface import YamlInterface

from liftoff.mpf_ext.patches.shared_config import included_path
from liftoff.names import respelt
from liftoff.readers.text import MB, BadFile, decode, read_bytes
from liftoff.readers.yaml_files import LARGEST, find_yaml, parse_yaml

MOST_FILES = 200
NAMED_ENTRIES = ("device", "config_dict")  # the kinds of section whose keys are names that the user chose


@dataclass
class ConfigFiles:
    """Reads the files of one config: the machine's, a mode's or a show's."""

    processor: Any
    kind: str
    ignore_unknown_sections: bool
    spec: dict[str, Any]
    contents: list[tuple[Path, bytes]] = field(default_factory=list)  # of each file that has been read

    def merged(self, paths: list[Path], including: tuple[Path, ...] = (), config: Any = None) -> Any:
        config = config or {}
        for path in paths:
            path = path if path.suffix or path.exists() else find_yaml(path.parent, path.name) or path
            if path.resolve() in including:
                raise BadFile(f"{including[-1]} includes {path}, which is already being read. Remove it under config:.")
            part = self._read(path)
            if isinstance(part, dict) and "config" in part:
                names = Util.string_to_event_list(part["config"]) if isinstance(part["config"], str | list) else []
                part = self.merged([included_path(path, str(n)) for n in names], (*including, path.resolve()), part)
            config = self._merge(config, part, path)
        return config

    def _read(self, path: Path) -> Any:
        self.contents.append((path, content := read_bytes(path, LARGEST)))
        if len(self.contents) > MOST_FILES or sum(len(content) for _, content in self.contents) > LARGEST:
            raise BadFile(f"With {path}, the config has over {MOST_FILES} files or over {LARGEST // MB} MB in all.")
        text, version = decode(content, path), self.processor.get_expected_version(self.kind)
        if version not in text.lower().replace(" ", "").split():
            raise BadFile(f"{path} needs the line {version} at its top.")
        config = YamlInterface.to_plain_dict(parse_yaml(text, path)) or {}
        if self.kind == "show":
            return config
        if not isinstance(config, dict):
            raise BadFile(f"{path} must hold sections, such as `coils:`. Is there a space after each colon?")
        config = respelt({str(section): entries for section, entries in config.items()}, self.spec)
        self.processor._check_sections(self.spec, config, self.kind, str(path), self.ignore_unknown_sections)
        return {section: self._section(section, entries, path) for section, entries in config.items()}

    def _section(self, section: str, entries: Any, path: Path) -> Any:
        keys = self.spec.get(section, {})
        if section == "modes" and not isinstance(entries, list | None):
            raise BadFile(f"{path}: modes: must be a list, with a dash and a space before each name.")
        if keys.get("__type__") == "device" and entries is not None:
            _require_settings(entries, f"{path}: {section}:")
            for name, settings in entries.items():
                if settings is not None and not str(name).startswith("_"):
                    _require_settings(settings, f"{path}: {section}: {name}:")
        if isinstance(entries, dict) and keys.get("__type__") in NAMED_ENTRIES:
            known = [*keys, *self.spec["device"]]
            return {name: respelt(one, known) if isinstance(one, dict) else one for name, one in entries.items()}
        return respelt(entries, keys) if isinstance(entries, dict) and keys.get("__type__") == "config" else entries

    def _merge(self, config: Any, part: Any, path: Path) -> Any:
        for section, entries in part.items() if isinstance(part, dict) else ():
            if not isinstance(earlier := config.get(section), dict) or entries is None:
                continue
            _require_settings(entries, f"{path}: {section}:")
            if self.spec.get(section, {}).get("__type__") in NAMED_ENTRIES:
                part[section] = respelt(entries, earlier)
        try:
            return Util.dict_merge(config, part)
        except TypeError, LookupError:
            raise BadFile(f"{path} has settings where an earlier file has a list, so they cannot be merged.") from None


def _require_settings(value: object, where: str) -> None:
    if not isinstance(value, dict):
        raise BadFile(f"{where} needs `name: value` lines under it, with a space after each colon, not {value!r:.60}.")
