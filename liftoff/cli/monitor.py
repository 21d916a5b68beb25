"""`liftoff monitor`."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from liftoff.errors import UserError
from liftoff.paths import data_folder, table_folder


def command(table: Annotated[str, typer.Argument(help="A table's name, or the path of a machine folder.")]) -> None:
    """Open MPF Monitor on a table's layout. It connects once the table is running with --monitor."""
    folder = table_folder(table)
    if not find_spec("mpfmonitor"):
        raise UserError("MPF Monitor is not installed. It is the `monitor` extra. Add it with: ./play --add monitor")
    # MPF Monitor writes logs and window positions beside the layout, so it gets a copy in the user's own folder.
    copy = data_folder() / folder.name / "mpf-monitor"
    try:
        (copy / "monitor").mkdir(parents=True, exist_ok=True)
        for source in (folder / "monitor").glob("*.*"):
            target = copy / "monitor" / source.name
            if source.suffix != ".ini" or not target.exists():
                shutil.copyfile(source, target)
    except OSError as error:
        raise UserError(f"Cannot copy the layout to {copy}: {error.strerror}.") from None
    raise typer.Exit(subprocess.call([sys.executable, "-m", "mpf", "monitor", str(copy)]))
