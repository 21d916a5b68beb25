"""`liftoff play`."""

from importlib import import_module
from importlib.resources import files
from typing import Annotated

import typer

from liftoff.addresses import parse_address
from liftoff.cli.options import Overlays
from liftoff.errors import UserError
from liftoff.paths import BOARD_GAME, table_folder
from liftoff.screen import check_cabinet_screen, require_screen
from mpf_platforms.rpu.errors import require_linux

Monitor = Annotated[
    bool, typer.Option("--monitor", help="Let MPF Monitor connect. Any program on this computer can then fire coils.")
]
Console = Annotated[
    str | None,
    typer.Option(
        metavar="[ADDRESS:]PORT",
        help="Serve the owner's web pages. A bare port is for this computer alone; 0.0.0.0:PORT lets phones in.",
    ),
]


def command(
    game: Annotated[
        str, typer.Argument(help=f"solarsystem23, supersonic2022, {BOARD_GAME}, or the path of a machine folder.")
    ] = "solarsystem23",
    rpu: Annotated[bool, typer.Option("--rpu", help="Drive the real machine through the RPU board.")] = False,
    demo: Annotated[bool, typer.Option("--demo", help="Watch the autoplayer. No score is kept.")] = False,
    config: Overlays = None,
    window: Annotated[bool, typer.Option(help="With --rpu: run the monitor and the host's sound.")] = True,
    port: Annotated[str | None, typer.Option(help="With --rpu: the serial port, if it is not found by itself.")] = None,
    monitor: Monitor = False,
    console: Console = None,
) -> None:
    """Play a game on the desktop, or on the real machine."""
    is_board_game = game.strip().lower().replace("_", "-") == BOARD_GAME
    if is_board_game and (rpu or demo or config or port or monitor or console or not window):
        raise UserError(f"{BOARD_GAME} takes no options.")
    if rpu and demo:
        raise UserError("--demo is for the desktop table, so it cannot go with --rpu.")
    if not window and not rpu:
        raise UserError("--no-window goes with --rpu: the desktop table is played in the window.")
    if port and not rpu:
        raise UserError("--port goes with --rpu.")
    address = None if console is None else parse_address(console)
    try:
        folder = None if is_board_game else table_folder(game)
    except UserError as error:
        raise UserError(f"{error} The board game is {BOARD_GAME}.") from None
    if not folder:
        import_module("solar_conquest.ui.app").run()
        return
    if not rpu:
        require_screen()
    else:
        require_linux()
        if window:
            check_cabinet_screen()

    from liftoff.launcher.launch import Launch
    from liftoff.launcher.supervisor import supervise

    configs = ["rpu.yaml" if rpu else "config.yaml", *(str(path.resolve()) for path in config or [])]
    configs += [str(files("liftoff") / "config" / "demo.yaml")] if demo else []
    supervise(Launch(folder, configs, bcp=window, monitor=monitor, console=address, rpu_port=port, keeps_data=not demo))
