"""`liftoff mpu`: a simulated machine with an RPU board in it, for trying a config."""

import contextlib
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from liftoff.errors import UserError
from liftoff.paths import table_folder
from mpf_platforms.rpu.errors import RpuError, require_linux

if TYPE_CHECKING:
    from mpf_platforms.rpu.simulator.panel import Panel


def command(
    table: Annotated[str | None, typer.Argument(help="Be the machine in this table or machine folder.")] = None,
    rev: Annotated[int, typer.Option(help="The RPU board's revision: 3, 4, 101 or 102.")] = 4,
    mains: Annotated[int, typer.Option(help="The mains frequency: 50 or 60.")] = 60,
    port: Annotated[Path | None, typer.Option(help="A name for its serial port, in place of a temporary one.")] = None,
    dip: Annotated[list[int] | None, typer.Option(help="A DIP switch that is on, 1 to 32. Give it for each.")] = None,
) -> None:
    """Run the real firmware on a simulated MPU, behind a serial port that a game can open."""
    require_linux()
    from liftoff.launcher.stopping import on_stop_request
    from liftoff.rpu_options import options_of
    from liftoff.wiring import machine_config, names_by_number
    from mpf_platforms.rpu.protocol import DIPS
    from mpf_platforms.rpu.simulator.bench import Bench
    from mpf_platforms.rpu.simulator.live import live
    from mpf_platforms.rpu.simulator.panel import HELP, Names, Panel

    if mains not in (50, 60):
        raise UserError("--mains is 50 or 60.")
    if set(dip or ()) - set(DIPS):
        raise UserError(f"--dip is {DIPS[0]} to {DIPS[-1]}.")
    config = machine_config(table_folder(table)) if table else {}
    of, dips = partial(names_by_number, config), sum({1 << number - 1 for number in dip or ()})
    names = Names(of("switches"), of("coils", "digital_outputs"), of("lights"))
    on_stop_request(sys.exit)
    with contextlib.ExitStack() as stack:
        try:
            bench = stack.enter_context(Bench(rev, mains_hz=mains, options=options_of(config), dips=dips))
            panel = Panel(bench, names, partial(print, flush=True))
            panel.cable = stack.enter_context(live(bench, panel.step, port))
        except RpuError as error:
            raise UserError(str(error)) from None
        except OSError as error:
            raise UserError(f"Cannot make the port {port}: {error.strerror}.") from None
        print(f"A rev {rev} board in a {mains} Hz machine is on the port {panel.cable.port}\n{HELP}", flush=True)
        for line in _typed_lines(panel) if sys.stdin.isatty() else _piped_lines():
            if line.strip().lower() == "quit":
                break
            try:
                panel.order(line)
            except RpuError as error:
                print(error, flush=True)
        while not panel.is_idle:
            time.sleep(0.01)


def _typed_lines(panel: Panel) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter
    from prompt_toolkit.patch_stdout import patch_stdout

    session: PromptSession[str] = PromptSession(
        "mpu> ", completer=WordCompleter(panel.words), bottom_toolbar=panel.picture, refresh_interval=0.1
    )
    with patch_stdout(), contextlib.suppress(EOFError, KeyboardInterrupt):
        while True:
            yield session.prompt()


def _piped_lines() -> Iterator[str]:
    """With no terminal it runs on after its input ends, until it is stopped."""
    yield from sys.stdin
    while True:
        time.sleep(60)
