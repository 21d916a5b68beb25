"""`liftoff import`: carry over the high score, audits and settings of the game that was on the board."""

import itertools
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import typer

from liftoff.errors import UserError
from liftoff.files import write_atomically
from liftoff.paths import data_folder, table_folder


def command(
    table: Annotated[str, typer.Argument(help="A table's name, or the path of a machine folder.")],
    backup: Annotated[Path, typer.Argument(help="A backup folder that `liftoff flash` made.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Give the real machine the high score, audits and settings from a backup of its standalone game."""
    from liftoff import board_backups
    from liftoff.cabinet.storage.eeprom import read_cells
    from liftoff.cabinet.storage.stored_values import StoredValues, bad_names
    from liftoff.headless import Headless

    folder, eeprom = table_folder(table), board_backups.load(backup).eeprom
    with Headless(folder) as game:
        pages = {page.name: page for page in game.cabinet.self_test.pages}
        found = {n: value for n, value in read_cells(eeprom, game.cabinet.tuning.eeprom).items() if n in pages}
        defaults = {name: pages[name].value for name in found}
        allowed = game.cabinet.storage.allowed
    if not found:
        raise UserError(f"The EEPROM in {backup} holds no scores or settings. Nothing was changed.")
    file = StoredValues(data_folder() / folder.name / "rpu")
    with file.claimed():
        stored = file.load(allowed, print)
        before, bad = defaults | stored, bad_names(found, allowed)
        changes = {name: value for name, value in found.items() if name not in bad and value != before[name]}
        for name in sorted(bad | set(changes), key=lambda name: pages[name].number):
            after = f"stays, since it cannot be {found[name]:,}" if name in bad else f"becomes {found[name]:,}"
            print(f"Page {pages[name].number:>2}  {pages[name].title}: {before[name]:,} {after}")
        if not changes:
            print(f"{folder.name} has nothing to take from this backup.")
            return
        if not (yes or typer.confirm(f"A backup does not say which game made it. Is this one from {folder.name}?")):
            raise UserError("Nothing was changed.")
        try:
            if stored:
                print(f"The data as it was is kept in {_keep(file, stored)}")
            file.save(stored | changes)
        except OSError as error:
            raise UserError(f"Cannot save to {file.folder}: {error.strerror}.") from None
    print(f"Imported {len(changes)} values.")


def _keep(file: Any, values: dict[str, Any]) -> Path:
    paths = (file.folder / f"stored.before-import-{date.today()}-{number}.json" for number in itertools.count(1))
    path: Path = next(path for path in paths if not path.exists())
    write_atomically(path, file.text(values))
    return path
