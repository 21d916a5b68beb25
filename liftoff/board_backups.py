"""Copies of what an RPU board's Arduino held: a folder for each, numbered so that a wrong date cannot reorder them."""

import hashlib
import re
from datetime import date
from pathlib import Path

from liftoff.errors import UserError
from liftoff.files import write_atomically
from liftoff.paths import data_folder
from mpf_platforms.rpu.board import EEPROM_BYTES, FLASH_BYTES, Memories

SIZES = {"flash.bin": FLASH_BYTES, "eeprom.bin": EEPROM_BYTES}
SUMS = "SHA256SUMS"
OURS = "-liftoff"  # ends the name of a backup that holds only our own firmware


def _numbered() -> dict[int, Path]:
    folders = (data_folder() / "board-backups").glob("*")
    return {int(found[1]): folder for folder in folders if (found := re.match(r"(\d+)-", folder.name))}


def save(memories: Memories, *, is_our_firmware: bool) -> Path:
    name = f"{max(_numbered(), default=0) + 1:03}-{date.today()}{OURS if is_our_firmware else ''}"
    folder = data_folder() / "board-backups" / name
    contents = dict(zip(SIZES, (memories.flash, memories.eeprom), strict=True))
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in contents.items())
    try:
        for name, data in {**contents, SUMS: sums.encode()}.items():  # the sums go last, and mark it as whole
            write_atomically(folder / name, data)
    except OSError as error:
        raise UserError(f"Cannot write the backup to {folder}: {error.strerror}. The board is unchanged.") from None
    return folder


def first_of_other_firmware() -> Path:
    """The game that was on the board before Liftoff. Later backups may hold what a failed upload left."""
    for _, folder in sorted(_numbered().items()):
        if not folder.name.endswith(OURS) and (folder / SUMS).exists():
            return folder
    raise UserError(f"{data_folder() / 'board-backups'} has no backup of another program. Name the one to put back.")


def load(path: Path) -> Memories:
    """`path` is a backup's folder, or a file in it."""
    folder = path.parent if path.name in (*SIZES, SUMS) else path
    if not folder.is_dir():
        raise UserError(f"{path} is not a backup. Give one of the folders that `liftoff flash` makes.")
    sums = _read(folder / SUMS, 4096).lower()
    contents = [_read(folder / name, size + 1) for name, size in SIZES.items()]
    for (name, size), data in zip(SIZES.items(), contents, strict=True):
        if len(data) != size or hashlib.sha256(data).hexdigest().encode() not in sums:
            raise UserError(f"The backup is damaged: {folder / name} is not as it was saved. Nothing was changed.")
    return Memories(*contents)


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise UserError(f"The backup cannot be read: {path}: {error.strerror}. Nothing was changed.") from None
