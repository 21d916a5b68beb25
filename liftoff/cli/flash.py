"""`liftoff flash`: put the firmware on the RPU board's Arduino, or put back what was there."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from liftoff import board_backups
from liftoff.errors import UserError
from liftoff.files import write_atomically
from mpf_platforms.rpu import board
from mpf_platforms.rpu.build import build
from mpf_platforms.rpu.errors import RpuError, WrongFirmwareError, require_linux
from mpf_platforms.rpu.link import probe
from mpf_platforms.rpu.port import Port
from mpf_platforms.rpu.toolchain import require

LISTEN_SECONDS = 3  # a bootloader, then the firmware's own start


def command(
    path: Annotated[
        Path | None, typer.Argument(help="With --restore, the backup. With --hex, the file to write.", metavar="[PATH]")
    ] = None,
    rev: Annotated[int | None, typer.Option(help="The revision printed on the RPU board: 3, 4, 101 or 102.")] = None,
    port: Annotated[str | None, typer.Option(help="The board's serial port, if it is not found by itself.")] = None,
    cpu_6802: Annotated[
        bool, typer.Option("--cpu-6802", help="Rev 101 only: the MPU was built for a 6802 or 6808 CPU.")
    ] = False,
    restore: Annotated[
        bool, typer.Option("--restore", help="Put a backup back: PATH, or else the program that came before Liftoff.")
    ] = False,
    hex_file: Annotated[
        bool, typer.Option("--hex", help="Only write the firmware to PATH, or to rpu-revN.hex, for an ISP programmer.")
    ] = False,
    backup: Annotated[bool, typer.Option(help="First save the board's flash and EEPROM.")] = True,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Back up the RPU board's Arduino and load the firmware. Take the Arduino off the board first."""
    if restore and (rev or cpu_6802 or hex_file):
        raise UserError("--restore puts back a backup as it was, so it takes no --rev, --cpu-6802 or --hex.")
    if path and not (restore or hex_file):
        raise UserError(f"{path} goes with --restore or --hex.")
    if not hex_file:
        require_linux()
    try:
        if restore:
            _restore(path or board_backups.first_of_other_firmware(), port, backup, yes)
            return
        if rev is None:
            raise UserError("Give the revision printed on the RPU board: --rev 3, 4, 101 or 102.")
        if not hex_file:
            require("avr-gcc", "avrdude")
        with TemporaryDirectory() as folder:
            image = build(rev, Path(folder), own_clock=cpu_6802)
            if hex_file:
                _write_hex(image, path or Path())
            else:
                _load(image, rev, port, backup, yes)
    except RpuError as error:
        raise UserError(str(error)) from None


def _write_hex(image: Path, path: Path) -> None:
    path = path / image.name if path.is_dir() else path
    if path.exists() and path.suffix.lower() != ".hex":
        raise UserError(f"{path} exists, and is not a .hex file. Choose another name.")
    try:
        write_atomically(path, image.read_bytes())
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Wrote {path}. To run it with no bootloader, program it by ISP and set the high fuse to 0xD9.")


def _load(image: Path, rev: int, port: str | None, backup: bool, yes: bool) -> None:
    device = Port(port).find()
    print(f"This replaces the program on {device} with the firmware for a rev {rev} board.")
    _confirm(f"Is the Arduino off the RPU board, and is the board marked rev {rev}?", yes)
    _prepare(device, backup)
    board.write_program(device, image)
    print("Loaded and verified. Fit the Arduino, take out the coil fuse, switch on, and run `liftoff doctor`.")


def _restore(path: Path, port: str | None, backup: bool, yes: bool) -> None:
    wanted = board_backups.load(path)
    require("avrdude")
    device = Port(port).find()
    print(f"This replaces the program and the EEPROM on {device} with the backup {path}.")
    _confirm("Is the Arduino off the RPU board?", yes)
    board.write_memories(device, wanted, present=_prepare(device, backup))
    print("Restored and verified.")


def _confirm(question: str, yes: bool) -> None:
    if not (yes or typer.confirm(question)):
        raise UserError("Nothing was changed.")


def _prepare(device: str, backup: bool) -> board.Memories | None:
    """Refuse a live machine, where the Arduino would let go of the bus and leave coils on. Then make the backup."""
    try:
        beacon = probe(device, LISTEN_SECONDS)  # also fails if a game has the port
    except WrongFirmwareError:
        beacon = None
    if beacon and beacon.mains_hz:
        raise UserError("The pinball machine is switched on. Switch it off, take the Arduino out, and try again.")
    if not backup:
        return None
    print("Reading the Arduino's flash and EEPROM, which takes about a minute.", flush=True)
    try:
        memories = board.read_memories(device)
    except RpuError as error:
        raise UserError(
            f"The backup could not be read, so nothing was changed. {error}\n"
            "Check the cable and try again. If the Arduino holds nothing that you want, add --no-backup."
        ) from None
    print(f"Saved a backup in {board_backups.save(memories, is_our_firmware=bool(beacon))}", flush=True)
    return memories
