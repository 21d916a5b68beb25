"""Compiles and finds what the simulated machine is made of, once in each process."""

import atexit
import ctypes
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from mpf_platforms.rpu.build import build
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.toolchain import run

PACKAGES = "gcc libc6-dev libsimavr-dev libelf-dev gcc-avr avr-libc arduino-core-avr"
SIMAVR = Path("/usr/include/simavr")
BOOTLOADER = Path("/usr/share/arduino/hardware/arduino/avr/bootloaders/stk500v2/stk500boot_v2_mega2560.hex")


@cache
def build_folder() -> Path:
    if not (SIMAVR.is_dir() and BOOTLOADER.is_file() and shutil.which("gcc") and shutil.which("avr-gcc")):
        raise RpuError(f"The simulated MPU needs Debian or Ubuntu, and: sudo apt install {PACKAGES}")
    folder = Path(tempfile.mkdtemp(prefix="rpu-simulator-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def model() -> ctypes.CDLL:
    library = build_folder() / "model.so"
    sources = sorted((Path(__file__).parent / "model").glob("*.c"))
    run("gcc", "-O2", "-flto", "-shared", "-fPIC", "-Wall", f"-I{SIMAVR}", *sources, "-lsimavr", "-o", library)
    return ctypes.CDLL(os.fspath(library))


def binary(image: Path) -> bytes:
    """The bytes in an Intel HEX file, from its lowest address."""
    plain = build_folder() / "image.bin"
    run("avr-objcopy", "-I", "ihex", "-O", "binary", "--gap-fill=0xFF", image, plain)
    return plain.read_bytes()


@cache
def firmware(revision: int, *, own_clock: bool = False) -> bytes:
    return binary(build(revision, build_folder(), own_clock=own_clock))


@cache
def bootloader() -> bytes:
    """The MEGA's own, as Debian builds it."""
    return binary(BOOTLOADER)
