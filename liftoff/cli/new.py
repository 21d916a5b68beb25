"""`liftoff new`."""

import re
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from liftoff.errors import UserError
from liftoff.paths import table_folder, tables

STARTER = Path(str(files("liftoff"))) / "starter"
TESTS_FOR_ANY_TABLE = ("__init__.py", "test_whole_game.py")


def command(
    folder: Annotated[Path, typer.Argument(help="Where to make it. Its last part is the table's name.")],
    original: Annotated[
        str | None, typer.Option("--from", metavar="TABLE", help="Copy this table, and not the starter.")
    ] = None,
) -> None:
    """Make a table of your own."""
    source, folder = table_folder(original) if original else STARTER, folder.expanduser().resolve()
    if folder.name.lower() in tables():
        raise UserError(f"A table named {folder.name} would share its scores and settings with ours. Choose another.")
    if folder.is_relative_to(source):
        raise UserError(f"{folder} is inside the table that it would be a copy of.")
    try:
        if folder.exists() and any(folder.iterdir()):
            raise UserError(f"{folder} is not empty. Name a new or empty folder.")
        _copy(source, folder)
    except OSError as error:
        raise UserError(f"Cannot make {folder}: {error.strerror or error}.") from None
    print(f"Made {folder}. Its modes are listed in config/config.yaml. Try these, with its path:")
    print("  liftoff play FOLDER\n  liftoff simulate FOLDER\n  mpf test FOLDER")


def _copy(source: Path, folder: Path) -> None:
    left_out = shutil.ignore_patterns("__pycache__", ".*", "logs", "data")
    shutil.copytree(source, folder, ignore=left_out, copy_function=shutil.copyfile, dirs_exist_ok=True)
    if not (tests := folder / "tests").exists():
        tests.mkdir()
        for name in TESTS_FOR_ANY_TABLE:
            shutil.copyfile(STARTER / "tests" / name, tests / name)
    for page in folder.glob("modes/*.md"):  # its links to the manual would lead nowhere
        page.write_bytes(re.sub(rb"\[([^]]+)\]\(\.\./[^)]+\)", rb"\1", page.read_bytes()))
