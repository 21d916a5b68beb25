"""The media controller searches the machine folder for each mode again, and so misses one that is beside an overlay."""

from typing import Any

from mpfmc.core.mode import Mode
from mpfmc.core.mode_controller import ModeController


def _load_mode(controller: Any, name: str) -> Any:
    mc = controller.mc
    config = mc.mc_config.get_mode_config(name)
    path, asset_paths = config["mode"]["path"], config["mode"]["asset_paths"]
    mc.config_validator.validate_config("mode", config["mode"])
    return Mode(mc, config, name, path, asset_paths)


def use_loaded_mode_paths() -> None:
    ModeController._load_mode = _load_mode
