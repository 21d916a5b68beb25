"""`liftoff doctor`: check the install and the RPU board. It only listens to the board, so it can fire nothing."""

from collections.abc import Callable
from importlib import metadata
from typing import Annotated

import typer

from liftoff.errors import UserError
from liftoff.paths import table_folder, tables
from mpf_platforms.rpu.errors import RpuError, require_linux

LISTEN_SECONDS = 5
PACKAGES = ("mpf", "mpf-mc", "kivy", "pyserial")
REINSTALL = "Install Liftoff again."


def command(
    port: Annotated[str | None, typer.Option(help="The board's serial port, if it is not found by itself.")] = None,
    table: Annotated[str | None, typer.Option(help="Name the closed switches as this table does.")] = None,
) -> None:
    """Check the install, the RPU board and the machine behind it. Fires nothing."""
    require_linux()
    from liftoff.wiring import machine_config, names_by_number
    from mpf_platforms.rpu import rivals

    names = names_by_number(machine_config(table_folder(table)), "switches") if table else {}
    problems = []
    checks: dict[str, Callable[[], str]] = {"Install": _check_install, "Board": lambda: _check_board(port, names)}
    for title, check in checks.items():
        try:
            print(check())
        except (RpuError, UserError) as error:
            print(f"{title}: PROBLEM. {error}")
            problems.append(title)
    if (running := rivals.running_rivals()) or "Board" in problems:
        print(rivals.advice(running))
    if problems:
        raise typer.Exit(1)


def _check_install() -> str:
    installed = {package.name.lower(): package.version for package in metadata.distributions()}
    versions = ", ".join(f"{name} {installed[name]}" for name in PACKAGES if name in installed)
    if not {"mpf-mc", "kivy"} <= set(installed):
        versions += ", and no window for Liftoff's own games"
    if not metadata.entry_points(group="mpf.platforms", name="rpu"):
        raise UserError(f"MPF cannot see the rpu platform. {REINSTALL}")
    if not tables():
        raise UserError(f"No table is installed. {REINSTALL}")
    return f"Install: {versions}; tables {', '.join(tables())}"


def _check_board(port: str | None, names: dict[str, str]) -> str:
    from mpf_platforms.rpu.link import probe
    from mpf_platforms.rpu.port import Port

    path = Port(port).find()
    print(f"Port: {path}", flush=True)
    beacon = probe(path, LISTEN_SECONDS)
    print(beacon.describe(names))
    if beacon.problem:
        raise UserError(beacon.problem)
    return "The board is ready for a game."
