"""`liftoff import`: carry over the high score, audits and settings of the game that was on the board."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from liftoff.errors import UserError
from liftoff.files import unused_path, write_atomically
from liftoff.paths import data_folder, table_folder


def command(
    table: Annotated[str, typer.Argument(help="A table's name, or the path of a machine folder.")],
    backup: Annotated[Path, typer.Argument(help="A backup folder that `liftoff flash` made.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Give the real machine the high score, audits and settings from a backup of its standalone game."""
    from liftoff import board_backups
    from liftoff.cabinet.storage.eeprom import read_cells
    from liftoff.cabinet.storage.values import bad_names
    from liftoff.headless import Headless

    folder, eeprom = table_folder(table), board_backups.load(backup).eeprom
    with Headless(folder) as game:
        pages = {page.name: page for page in game.cabinet.self_test.pages}
        found = {n: value for n, value in read_cells(eeprom, game.cabinet.tuning.eeprom).items() if n in pages}
        defaults = {name: pages[name].value for name in found}
        file = game.cabinet.storage.file_in(data_folder() / folder.name / "rpu")
    if not found:
        raise UserError(f"The EEPROM in {backup} holds no scores or settings. Nothing was changed.")
    with file.claimed():
        stored = file.load()
        for notice in (*file.faults, *file.remarks):
            print(notice)
        before, bad = defaults | stored, bad_names(found, file.settings)
        changes = {name: value for name, value in found.items() if name not in bad and value != before[name]}
        for name in sorted({*bad, *changes}, key=lambda name: pages[name].number):
            after = f"stays, since it cannot be {found[name]:,}" if name in bad else f"becomes {found[name]:,}"
            print(f"Page {pages[name].number:>2}  {pages[name].title}: {before[name]:,} {after}")
        if not changes:
            print(f"{folder.name} has nothing to take from this backup.")
            return
        if not (yes or typer.confirm(f"A backup does not say which game made it. Is this one from {folder.name}?")):
            raise UserError("Nothing was changed.")
        try:
            if stored:
                kept = unused_path(file.folder / f"stored.before-import-{date.today()}", ".json")
                write_atomically(kept, file.text(stored))
                print(f"The data as it was is kept in {kept}")
            file.save(stored | changes)
        except OSError as error:
            raise UserError(f"Cannot save to {file.folder}: {error.strerror}.") from None
    print(f"Imported {len(changes)} values.")
