"""Runs the compiler and the programmer, and says in words when one is missing or fails."""

import shutil
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired

from mpf_platforms.rpu.errors import RpuError

PACKAGES = {"gcc": "gcc", "avr-gcc": "gcc-avr avr-libc", "avr-objcopy": "binutils-avr", "avrdude": "avrdude"}
TOOL_SECONDS = 240


def require(*tools: str) -> None:
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        packages = " ".join(PACKAGES[tool] for tool in missing)
        raise RpuError(f"This needs {' and '.join(missing)}. On Debian or Ubuntu: sudo apt install {packages}")


def run(tool: str, *arguments: str | Path, folder: Path | None = None, port: Path | None = None) -> None:
    """`port` is watched, because avrdude spins for ever once its port has gone."""
    require(tool)
    deadline = time.monotonic() + TOOL_SECONDS
    with Popen([tool, *arguments], cwd=folder, stdout=DEVNULL, stderr=PIPE, text=True, errors="replace") as process:
        try:
            while (complaint := _finished(process)) is None:
                if port and not port.exists():
                    raise RpuError(f"{port} has gone. Check the USB cable.")
                if time.monotonic() > deadline:
                    raise RpuError(f"{tool} did not finish in {TOOL_SECONDS} s.")
        finally:
            process.kill()
    if process.returncode:
        raise RpuError(f"{tool} failed:\n{complaint.strip()}")


def _finished(process: Popen[str]) -> str | None:
    try:
        return process.communicate(timeout=0.25)[1]
    except TimeoutExpired:
        return None
