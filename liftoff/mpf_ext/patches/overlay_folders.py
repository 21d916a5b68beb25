"""MPF looks for modes and shows only in the machine folder, so an overlay could not bring its own."""

import copy
from pathlib import Path
from typing import Any

from mpf.core.config_loader import YamlMultifileConfigLoader

FOLDERS = "_overlay_folders"  # under `mpf:`, for whatever else looks beside an overlay
_load_modes_of_machine = YamlMultifileConfigLoader._load_modes
_load_shows_of_machine = YamlMultifileConfigLoader._load_shows


def _folders(loader: Any) -> list[Path]:
    """Those of the config files that are not the machine's own, with the last one's first."""
    own = Path(loader.machine_path, "config").resolve()
    parents = [(own / name).resolve().parent for name in reversed(loader.configfile)]
    return [folder.parent if folder.name == "config" else folder for folder in parents if folder != own]


def _load_modes(loader: Any, spec: Any, machine_config: Any, **kwargs: Any) -> dict[str, Any]:
    modes: dict[str, Any] = {}
    folders = _folders(loader)
    for mode in machine_config.get("modes", ()):
        finder = copy.copy(loader)
        homes = (str(folder) for folder in folders if (folder / "modes" / mode / "config" / f"{mode}.yaml").is_file())
        finder.machine_path = next(homes, loader.machine_path)
        modes |= _load_modes_of_machine(finder, spec, {"modes": [mode]}, **kwargs)
    return modes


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
