"""Compiles the firmware and loads it onto the Arduino."""

import shutil
import subprocess
from pathlib import Path

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.protocol import FIRMWARE

REVISIONS = (3, 4, 101, 102)
TOOLS = {"avr-gcc": "gcc-avr avr-libc", "avr-objcopy": "binutils-avr", "avrdude": "avrdude"}
COMPILE = ("avr-gcc", "-mmcu=atmega2560", "-DF_CPU=16000000UL", "-std=gnu11", "-O2", "-flto", "-Wall", "-Wextra")
TOOL_SECONDS = 120


def require(tool: str) -> None:
    if not shutil.which(tool):
        raise RpuError(f"{tool} is not installed. On Debian or Ubuntu: sudo apt install {TOOLS[tool]}")


def _run(tool: str, *arguments: str | Path) -> None:
    require(tool)
    try:
        done = subprocess.run([tool, *arguments], capture_output=True, text=True, timeout=TOOL_SECONDS)
    except subprocess.TimeoutExpired:
        raise RpuError(f"{tool} did not finish in {TOOL_SECONDS} s. Check the USB cable and try again.") from None
    if done.returncode:
        raise RpuError(f"{tool} failed:\n{done.stderr.strip()}")


def build(revision: int, folder: Path, *, own_clock: bool = False) -> Path:
    """Compile into the folder, and return the path of the Intel HEX file."""
    if revision not in REVISIONS:
        raise RpuError(f"There is no firmware for rev {revision}. Give the number on your board: 3, 4, 101 or 102.")
    if own_clock and revision not in (4, 101):
        raise RpuError("Only revs 4 and 101 are told about a 6802 or 6808. Rev 102 finds out for itself.")
    program, image = folder / f"rpu-rev{revision}.elf", folder / f"rpu-rev{revision}.hex"
    sources = sorted(FIRMWARE.glob("*.c"))
    _run(*COMPILE, f"-DRPU_REV={revision}", f"-DRPU_OWN_CLOCK={own_clock:d}", *sources, "-o", program)
    _run("avr-objcopy", "-O", "ihex", "-j", ".text", "-j", ".data", program, image)
    return image


def upload(image: Path, port: str) -> None:
    """Write through the MEGA's bootloader. avrdude reads the flash back to verify it."""
    _run("avrdude", "-p", "atmega2560", "-c", "wiring", "-P", port, "-b", "115200", "-D", "-U", f"flash:w:{image}:i")
