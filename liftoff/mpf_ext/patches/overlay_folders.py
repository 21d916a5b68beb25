"""MPF looks for modes and shows only in the machine folder, so an overlay could not bring its own.

It also passes over those that are named .yml, or in capitals.
"""

import copy
import os
from pathlib import Path
from typing import Any

from mpf.core.config_loader import YamlMultifileConfigLoader

from liftoff.errors import UserError
from liftoff.names import did_you_mean
from liftoff.readers.yaml_files import SUFFIXES, find_yaml

FOLDERS = "_overlay_folders"  # under `mpf:`, for whatever else looks beside an overlay
_load_shows_of_machine = YamlMultifileConfigLoader._load_shows


def _folders(loader: Any) -> list[Path]:
    """Those of the config files that are not the machine's own, with the last one's first."""
    own = Path(loader.machine_path, "config").resolve()
    parents = [(own / name).resolve().parent for name in reversed(loader.configfile)]
    return [folder.parent if folder.name == "config" else folder for folder in parents if folder != own]


def _load_modes(loader: Any, spec: Any, machine_config: Any, ignore_unknown_sections: bool = False) -> dict[str, Any]:
    modes: dict[str, Any] = {}
    homes = [*_folders(loader), Path(loader.machine_path)]
    for mode in map(str, machine_config.get("modes", ())):
        stock = _mode_file(Path(loader.mpf_path), mode)
        own = next(filter(None, (_mode_file(home, mode) for home in homes)), None)
        if not (files := [str(file) for file in (stock, own) if file]):
            advice = did_you_mean(mode, (path.name for home in homes for path in home.glob("modes/*/")))
            raise UserError(f"modes: there is no file modes/{mode}/config/{mode}.yaml for the mode {mode}.{advice}")
        config = loader.config_processor.load_config_files_with_cache(files, "mode", ignore_unknown_sections, spec)
        finder = copy.copy(loader)
        finder.machine_path = str(own.parents[3]) if own else loader.machine_path
        path, asset_paths = finder._find_mode_path(mode)
        modes[mode] = config | {"mode": config.get("mode", {}) | {"path": path, "asset_paths": asset_paths}}
    return modes


def _mode_file(home: Path, mode: str) -> Path | None:
    folder = home / "modes" / mode / "config"
    return find_yaml(folder, mode) if folder.is_dir() else None


def _load_shows_in_folder(loader: Any, folder: str, shows: dict[str, Any], spec: Any) -> dict[str, Any]:
    for path in (Path(home, name) for home, _, names in os.walk(folder, followlinks=True) for name in names):
        if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~")):
            if path.stem in shows:
                raise UserError(f"{path}: there is another show named {path.stem}.")
            shows[path.stem] = loader.config_processor.load_config_files_with_cache([str(path)], "show", False, spec)
    return shows


def _load_shows(loader: Any, spec: Any, machine_config: Any, modes: dict[str, Any]) -> Any:
    shows, folders = _load_shows_of_machine(loader, spec, machine_config, modes), _folders(loader)
    machine_config["mpf"][FOLDERS] = list(map(str, folders))
    paths = [Path(config["mode"]["path"]) for config in modes.values()]
    for folder in [*reversed(folders), *(path for path in paths if path.parents[1] in folders)]:
        shows |= loader._load_shows_in_folder(str(folder / "shows"), {}, spec)
    return shows


def look_beside_overlays() -> None:
    YamlMultifileConfigLoader._load_modes = _load_modes
    YamlMultifileConfigLoader._load_shows = _load_shows
    YamlMultifileConfigLoader._load_shows_in_folder = _load_shows_in_folder
