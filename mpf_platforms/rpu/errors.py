"""The errors that this package reports in words."""


class RpuError(Exception):
    """The message names the cause and the cure."""


class WrongFirmwareError(RpuError):
    """The port works, but our firmware is not behind it."""
