"""The errors that this package reports in words."""

import sys


class RpuError(Exception):
    """The message names the cause and the cure."""


class WrongFirmwareError(RpuError):
    """The port works, but our firmware is not behind it."""


def require_linux() -> None:
    """Only there can we hold the port exclusively, and close it without resetting the board."""
    if sys.platform != "linux":
        raise RpuError("The real machine and the simulated MPU are supported only on Linux. Nothing was fired.")
