"""MPF finds an included file only by its path from the including one, so a table could not leave our checkout."""

import re
from importlib.resources import files
from pathlib import Path
from typing import Any

from mpf.core.file_manager import FileManager
from mpf.core.utility_functions import Util

SHARED = Path(str(files("liftoff"))) / "config"
INCLUDE = re.compile(r"(?:\.\./)*liftoff/config/(.+)")
_load_as_written = FileManager.load


def _load(*args: Any, **kwargs: Any) -> Any:
    config = _load_as_written(*args, **kwargs)
    if isinstance(config, dict) and isinstance(config.get("config"), str | list):
        names = map(str, Util.string_to_event_list(config["config"]))
        config["config"] = [str(SHARED / ours[1]) if (ours := INCLUDE.fullmatch(name)) else name for name in names]
    return config


def find_shared_config() -> None:
    FileManager.load = staticmethod(_load)
