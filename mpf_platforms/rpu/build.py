"""Compiles the firmware."""

from pathlib import Path

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.protocol import FIRMWARE
from mpf_platforms.rpu.toolchain import run

REVISIONS = (3, 4, 101, 102)
COMPILE = ("avr-gcc", "-mmcu=atmega2560", "-DF_CPU=16000000UL", "-std=gnu11", "-O2", "-flto", "-Wall", "-Wextra")


def build(revision: int, folder: Path, *, own_clock: bool = False) -> Path:
    """Compile into the folder, and return the path of the Intel HEX file."""
    if revision not in REVISIONS:
        raise RpuError(f"There is no firmware for rev {revision}. Give the number on your board: 3, 4, 101 or 102.")
    if own_clock and revision == 102:
        raise RpuError("Leave out --cpu-6802: a rev 102 board finds out about the CPU for itself.")
    if own_clock and revision != 101:
        raise RpuError(
            f"Leave out --cpu-6802, which is for rev 101 only. With a rev {revision} board the CPU stays in its "
            "socket and makes the clock, and a second clock would fight it."
        )
    program, image = folder / f"rpu-rev{revision}.elf", folder / f"rpu-rev{revision}.hex"
    sources = sorted(FIRMWARE.glob("*.c"))
    run(*COMPILE, f"-DRPU_REV={revision}", f"-DRPU_OWN_CLOCK={own_clock:d}", *sources, "-o", program)
    run("avr-objcopy", "-O", "ihex", "-j", ".text", "-j", ".data", program, image)
    return image
