"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Overlays = Annotated[
    list[Path] | None,
    typer.Option("--config", help="A YAML file of your own to lay over the table's.", exists=True, dir_okay=False),
]
