"""`liftoff flash`: put the firmware on the RPU board's Arduino."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from liftoff.errors import UserError

LISTEN_SECONDS = 4  # a bootloader, then the firmware's own start


def command(
    rev: Annotated[int, typer.Option(help="The revision printed on the RPU board: 3, 4, 101 or 102.")],
    port: Annotated[str | None, typer.Option(help="The board's serial port, if it is not found by itself.")] = None,
    cpu_6802: Annotated[
        bool, typer.Option("--cpu-6802", help="Revs 4 and 101: the MPU was built for a 6802 or 6808 CPU.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask whether the machine is switched off.")] = False,
) -> None:
    """Build the RPU firmware and load it onto the board. Switch the pinball machine off first."""
    from mpf_platforms.rpu import build
    from mpf_platforms.rpu.errors import RpuError
    from mpf_platforms.rpu.port import Port

    try:
        with TemporaryDirectory() as folder:
            image = build.build(rev, Path(folder), own_clock=cpu_6802)
            build.require("avrdude")
            path = Port(port).find()
            print(f"This replaces the program on {path} with the firmware for a rev {rev} board.")
            if not (yes or typer.confirm(f"Is the machine switched off, and is the board marked rev {rev}?")):
                raise UserError("Nothing was changed.")
            _require_idle_board(path)
            build.upload(image, path)
    except RpuError as error:
        raise UserError(str(error)) from None
    print("Loaded and verified. With the coil fuse out, switch the machine on and run `liftoff doctor`.")


def _require_idle_board(path: str) -> None:
    """While it is flashed the Arduino lets go of the bus, and whatever was on stays on."""
    from mpf_platforms.rpu.errors import WrongFirmwareError
    from mpf_platforms.rpu.link import probe

    try:
        beacon = probe(path, LISTEN_SECONDS)  # also fails if a game has the port
    except WrongFirmwareError:
        return
    if beacon.mains_hz:
        raise UserError("The pinball machine is switched on. Switch it off, leave USB plugged in, and try again.")
