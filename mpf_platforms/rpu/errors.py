"""The error that this package reports in words."""


class RpuError(Exception):
    """The message names the cause and the cure."""
