"""Reads and writes the Arduino's memories, with avrdude and through the MEGA's bootloader."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.line import BOOTLOADER_BAUD_RATE
from mpf_platforms.rpu.toolchain import run

FLASH_BYTES, EEPROM_BYTES = 0x40000, 4096
APPLICATION_BYTES = 0x3E000  # the bootloader has the rest
ERASED = b"\xff"

# The bootloader doubles any EEPROM address that it is told to read, so avrdude's usual 8-byte pages skip half of the
# memory and repeat the rest. As one page it is read straight through from address 0.
ONE_PAGE_EEPROM = """
part parent "m2560"
    id = "m2560e";
    memory "eeprom"
        size = 4096;
        page_size = 4096;
        readsize = 256;
        read = "1 0 1 0 0 0 0 0", "x x x x a11 a10 a9 a8", "a7 a6 a5 a4 a3 a2 a1 a0", "o o o o o o o o";
    ;
;
"""


@dataclass(frozen=True)
class Memories:
    flash: bytes  # all of it, with the bootloader
    eeprom: bytes


def read_memories(port: str) -> Memories:
    flash, eeprom = _read(port, "flash", "eeprom")
    first_half, second_half = eeprom[: EEPROM_BYTES // 2], eeprom[EEPROM_BYTES // 2 :]
    if len(eeprom) != EEPROM_BYTES or (first_half == second_half and len(set(eeprom)) > 1):
        raise RpuError("The bootloader did not give a true copy of the EEPROM.")
    return Memories(flash.ljust(FLASH_BYTES, ERASED), eeprom)


def write_program(port: str, image: Path) -> None:
    """From an Intel HEX file. avrdude reads the flash back to verify it."""
    _avrdude(port, image.parent, "-p", "m2560", "-U", f"flash:w:{image.name}:i")


def write_memories(port: str, wanted: Memories, present: Memories | None) -> None:
    """Write and verify all but the bootloader, which is doing the writing."""
    extent = len(present.flash[:APPLICATION_BYTES].rstrip(ERASED)) if present else 0
    program = wanted.flash[:APPLICATION_BYTES].rstrip(ERASED).ljust(max(extent, 1), ERASED)
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "flash").write_bytes(program)
        _avrdude(port, folder, "-p", "m2560", "-U", "flash:w:flash:r")
        if present and present.eeprom == wanted.eeprom:
            return
        (folder / "eeprom").write_bytes(wanted.eeprom)
        _avrdude(port, folder, "-p", "m2560", "-V", "-U", "eeprom:w:eeprom:r")
    if _read(port, "eeprom") != [wanted.eeprom]:
        raise RpuError("The program is back, but the EEPROM, which has its scores and settings, did not take.")


def _read(port: str, *memories: str) -> list[bytes]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "part.conf").write_text(ONE_PAGE_EEPROM)
        jobs = [word for memory in memories for word in ("-U", f"{memory}:r:{memory}:r")]
        _avrdude(port, folder, "-C", "+part.conf", "-p", "m2560e", *jobs)
        if missing := [memory for memory in memories if not (folder / memory).exists()]:
            raise RpuError(f"avrdude gave no copy of the {missing[0]}.")
        return [(folder / memory).read_bytes() for memory in memories]


def _avrdude(port: str, folder: Path, *arguments: str) -> None:
    """Files go by their bare names, because avrdude splits its arguments at colons."""
    line = ("-c", "wiring", "-P", str(Path(port).absolute()), "-b", str(BOOTLOADER_BAUD_RATE))
    run("avrdude", "-qq", "-D", *line, *arguments, folder=folder, port=Path(port))
