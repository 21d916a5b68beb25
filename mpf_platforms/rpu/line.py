"""The open serial port, and the watch that it keeps for a board that has dropped into its bootloader."""

import asyncio
import os
import sys
from contextlib import suppress

from mpf.core.utility_functions import Util

from mpf_platforms.rpu.protocol import WIRE

if sys.platform == "win32":  # MPF imports every platform, used or not
    PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
else:
    import fcntl
    import termios

    PORT_ERRORS = (OSError, termios.error)  # pyserial's included

BOOTLOADER_BAUD_RATE = 115_200
# STK500v2's "leave programming mode". What came before it may leave the bootloader inside a message, to lose one copy.
LEAVE_BOOTLOADER = bytes.fromhex("1B 01 00 03 0E 11 01 01 06") * 3
SUSPICIOUS_SECONDS = 2.4 * WIRE["IDLE_FRAME_MS"] / 1000
SECOND_LOOK_SECONDS = 0.002
SENDING_SECONDS = 0.02  # until the USB adapter is sure to have sent it
LISTENING_SECONDS = 0.04
TRIES = 15  # then silence, so that a bootloader that cannot be told still runs out of patience


class Line:
    """A reset leaves a coil on until the firmware runs again, and any byte from us keeps the bootloader going for 5 s.

    So a board that falls silent is told, in the bootloader's words, to start. The firmware takes those for noise.
    """

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._serial = writer.get_extra_info("serial")
        self._loop = asyncio.get_running_loop()
        self._heard_at = float("-inf")
        self._heard = asyncio.Event()
        self._watcher: asyncio.Task[None] | None = None

    def claim(self) -> None:
        """Keep other programs out, and leave DTR up at close so that the next opening does not reset the Arduino."""
        descriptor = self._serial.fileno()
        settings = termios.tcgetattr(descriptor)
        settings[2] &= ~termios.HUPCL
        termios.tcsetattr(descriptor, termios.TCSANOW, settings)
        fcntl.ioctl(descriptor, termios.TIOCEXCL)

    async def read(self) -> bytes:
        """Nothing means that the device has gone."""
        try:
            data = await self._reader.read(4096)
        except OSError:
            return b""
        self._heard_at = self._loop.time()
        self._heard.set()
        return data

    def write(self, frame: bytes) -> None:
        """A frame that cannot go at once is dropped, and the session repeats it."""
        if self._serial.baudrate == WIRE["BAUD_RATE"]:
            self._write_now(frame)

    def watch(self) -> None:
        """Call it only once the device is known to be our board."""
        self._watcher = self._loop.create_task(self._watch())
        self._watcher.add_done_callback(Util.raise_exceptions)

    def close(self) -> None:
        if self._watcher:
            self._watcher.cancel()
        if not self._writer.is_closing():
            with suppress(*PORT_ERRORS):
                fcntl.ioctl(self._serial.fileno(), termios.TIOCNXCL)
            self._writer.close()

    def _write_now(self, data: bytes) -> None:
        """The stream's own write would queue it to go stale, and would stop MPF if the cable had just been pulled."""
        if not self._writer.is_closing():
            with suppress(OSError):
                os.write(self._serial.fileno(), data)

    async def _watch(self) -> None:
        while True:
            while (wait := self._heard_at + SUSPICIOUS_SECONDS - self._loop.time()) > 0:
                await asyncio.sleep(wait)
            self._heard.clear()
            await asyncio.sleep(SECOND_LOOK_SECONDS)  # if it was this computer that stalled, there are bytes to read
            for _ in range(TRIES):
                if self._heard.is_set():
                    break
                await self._leave_bootloader()
            await self._heard.wait()

    async def _leave_bootloader(self) -> None:
        with suppress(*PORT_ERRORS):
            try:
                self._serial.baudrate = BOOTLOADER_BAUD_RATE
                self._write_now(LEAVE_BOOTLOADER)
                await asyncio.sleep(SENDING_SECONDS)
            finally:
                self._serial.baudrate = WIRE["BAUD_RATE"]
        await asyncio.sleep(LISTENING_SECONDS)
