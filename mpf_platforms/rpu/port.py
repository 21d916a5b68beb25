"""Finds and opens the board's serial port."""

import errno
from pathlib import Path

from mpf.core.clock import ClockBase
from serial.tools import list_ports

from mpf_platforms.rpu.errors import RpuError, require_linux
from mpf_platforms.rpu.line import PORT_ERRORS, Line
from mpf_platforms.rpu.protocol import WIRE

CH340 = {(0x1A86, 0x7523)}  # on the MEGA 2560 PRO that the boards are made for
MEGAS = {(vendor, product) for vendor in (0x2341, 0x2A03) for product in (0x0010, 0x0042, 0x003F, 0x0044, 0x0242)}
OTHER_ADAPTERS = {(0x0403, 0x6001), (0x10C4, 0xEA60)}  # FT232R, CP2102


class Port:
    """A named port, or else the one Arduino-type adapter that is plugged in."""

    def __init__(self, name: str | None) -> None:
        self._named = name.strip() if name else None
        self._identity: tuple[int | None, int | None, str | None] | None = None
        self.path = self._named

    def find(self) -> str:
        """Merely opening a port restarts the Arduino behind it, so candidates are never tried in turn."""
        require_linux()
        if self._named:
            return self._named
        ports = list_ports.comports()
        if self._identity:  # the same adapter may come back under another name
            ports = [port for port in ports if (port.vid, port.pid, port.serial_number) == self._identity]
        for kind in (CH340, MEGAS, OTHER_ADAPTERS):
            if found := [port for port in ports if (port.vid, port.pid) in kind]:
                break
        else:
            raise RpuError(
                "No RPU board is plugged in. Check its USB cable, and that the machine is on. "
                "If they are right, `liftoff doctor` names what else can hide the port."
            )
        if len(found) > 1:
            raise RpuError(
                f"Any of {', '.join(sorted(port.device for port in found))} could be the RPU board. "
                "Unplug the others, or name it with `port:` in the `rpu:` section (--port on the command line)."
            )
        self._identity = (found[0].vid, found[0].pid, found[0].serial_number)
        self.path = found[0].device
        return self.path

    async def open(self, clock: ClockBase) -> Line:
        path, line = self.find(), None
        try:
            line = Line(*await clock.open_serial_connection(url=path, baudrate=WIRE["BAUD_RATE"], exclusive=True))
            line.claim()
        except (*PORT_ERRORS, ValueError) as error:
            if line:
                line.close()
            raise RpuError(_explain(path, error)) from None
        return line


def _explain(path: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code in (errno.EAGAIN, errno.EBUSY):
        return f"{path} is in use. Close the other program that has it open, such as a game or a serial monitor."
    if code in (errno.EACCES, errno.EPERM):
        return f"You may not use {path}. Run `sudo usermod -aG dialout $USER`, then log out and in again."
    if not Path(path).exists():
        return f"There is no port {path}. Check the RPU board's USB cable and the port's name."
    return f"{path} does not work as a serial port ({error}). Check the port's name, or plug the board in again."
