"""Where the tables and the user's data live."""

import os
from functools import cache
from importlib.resources import files
from pathlib import Path

import platformdirs

from liftoff.errors import UserError

BOARD_GAME = "solar-conquest"


def data_folder() -> Path:
    """The user's data folder, which may not exist yet. LIFTOFF_DATA overrides it."""
    folder = os.environ.get("LIFTOFF_DATA") or platformdirs.user_data_dir("liftoff", appauthor=False)
    return Path(folder).expanduser().absolute()


def cache_folder() -> Path:
    """For what may be deleted at any time."""
    return Path(platformdirs.user_cache_dir("liftoff", appauthor=False))


def tables() -> dict[str, Path]:
    """The installed tables' machine folders, by name."""
    configs = sorted(Path(str(files("machines"))).glob("*/config/config.yaml"))
    return {config.parents[1].name: config.parents[1] for config in configs}


@cache
def titles() -> dict[str, str]:
    """What each installed game is called, by the name that `liftoff play` takes."""
    from liftoff.readers.yaml_files import read_yaml

    found = {}
    for name, folder in tables().items():
        playfield = folder / "config" / "playfield.yaml"
        found[name] = read_yaml(playfield)["desktop"].get("look", {}).get("title", name)
    return found | {BOARD_GAME: BOARD_GAME.replace("-", " ").title()}


def table_folder(table: str) -> Path:
    """The machine folder of an installed table's name, or of a path to one."""
    known = tables()
    if table.strip().lower() in known:
        return known[table.strip().lower()]
    if (Path(table) / "config" / "config.yaml").is_file():
        return Path(table).resolve()
    raise UserError(f"There is no table {table!r}. Choose {' or '.join(known)}, or give the path of a machine folder.")
