"""Entry point. Each sub-command is the function `command` in the module of its name."""

import io
import keyword
import sys
from importlib import import_module
from typing import Annotated

import typer

from liftoff import __version__
from liftoff.cli import COMMANDS
from liftoff.errors import UserError
from mpf_platforms.rpu.errors import RpuError


def _print_version(asked: bool) -> None:
    if asked:
        print(f"Liftoff {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", help="Name this release.", callback=_print_version)] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="surrogateescape")  # a path is printed with the bytes that it has
    app = typer.Typer(
        help="Play, study and install the Liftoff games.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)  # which also keeps a lone sub-command a sub-command
    chosen = [name for name in COMMANDS if [name] == sys.argv[1:2]]
    for name in chosen or COMMANDS:  # importing only the chosen one keeps start-up short
        module = f"{name}_" if keyword.iskeyword(name) else name
        app.command(name)(import_module(f"liftoff.cli.{module}").command)
    try:
        app()
    except (UserError, RpuError) as error:
        sys.exit(f"liftoff: {error}")
