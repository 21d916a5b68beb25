"""Runs the compiler and the programmer, and says in words when one is missing or fails."""

import shutil
import subprocess
from pathlib import Path

from mpf_platforms.rpu.errors import RpuError

PACKAGES = {"gcc": "gcc", "avr-gcc": "gcc-avr avr-libc", "avr-objcopy": "binutils-avr", "avrdude": "avrdude"}
TOOL_SECONDS = 240


def require(*tools: str) -> None:
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        packages = " ".join(PACKAGES[tool] for tool in missing)
        raise RpuError(f"This needs {' and '.join(missing)}. On Debian or Ubuntu: sudo apt install {packages}")


def run(tool: str, *arguments: str | Path, folder: Path | None = None) -> None:
    require(tool)
    try:
        done = subprocess.run(
            [tool, *arguments], cwd=folder, capture_output=True, text=True, errors="replace", timeout=TOOL_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise RpuError(f"{tool} did not finish in {TOOL_SECONDS} s.") from None
    if done.returncode:
        raise RpuError(f"{tool} failed:\n{done.stderr.strip()}")
