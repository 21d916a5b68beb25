"""The desktop table as an MPF platform."""

from mpf.platforms.virtual import VirtualHardwarePlatform


class DesktopPlatform(VirtualHardwarePlatform):
    pass
