"""The USB cable: a pseudo-terminal that any program can open as the board's serial port."""

import fcntl
import os
import tempfile
import termios
import tty
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mpf_platforms.rpu.protocol import WIRE
from mpf_platforms.rpu.simulator.bench import Bench

BAUD_RATES = {getattr(termios, name): int(name[1:]) for name in dir(termios) if name[0] == "B" and name[1:].isdecimal()}
TIOCGEXCL = 0x80045440
SIGN_ON = bytes.fromhex("1B 01 00 01 0E 01 14")  # avrdude's first words to a bootloader


class Cable:
    """Its port keeps one name however often it is pulled. `to_board` and `to_host` can be set to damage bytes."""

    def __init__(self, bench: Bench, port: Path | None = None) -> None:
        self.bench = bench
        self.to_board: Callable[[bytes], bytes] = bytes
        self.to_host: Callable[[bytes], bytes] = bytes
        self.written = 0  # by the host
        self._folder = tempfile.TemporaryDirectory()
        self.port = str(port or Path(self._folder.name) / "ttyRPU")
        self._ends: tuple[int, int] | None = None
        self.plug()

    def plug(self) -> None:
        if self._ends:
            return
        self._ends = board_end, host_end = os.openpty()
        tty.setraw(host_end)
        os.set_blocking(board_end, False)
        Path(self.port).symlink_to(os.ttyname(host_end))

    def pull(self) -> None:
        if self._ends:
            Path(self.port).unlink(missing_ok=True)
            for end in self._ends:
                os.close(end)
        self._ends = None

    def close(self) -> None:
        self.pull()
        self._folder.cleanup()

    def step(self, until: float) -> bytes:
        """Returns what the board sent."""
        if self._ends:
            self._take_from_host(self._ends[0])
        if (data := self.bench.step(until)) and self._ends:
            with suppress(BlockingIOError):  # nobody is reading
                os.write(self._ends[0], self.to_host(data))
        return data

    def _take_from_host(self, board_end: int) -> None:
        self.bench.mpu.host_baud = BAUD_RATES.get(termios.tcgetattr(board_end)[5]) or WIRE["BAUD_RATE"]
        try:
            data = os.read(board_end, 4096)
        except BlockingIOError:
            return
        # A pseudo-terminal has no DTR line, so this stands for the reset that avrdude has just given.
        if data.startswith(SIGN_ON) and not self.bench.mpu.in_bootloader:
            self.bench.reset_arduino()
            self.bench.run(0.1)
        self.written += len(data)
        self.bench.send(self.to_board(data))

    def run(self, seconds: float) -> None:
        """Let time pass for the board alone."""
        until = self.bench.now + seconds
        while self.bench.now < until:
            self.step(until)

    def forget_dead_user(self) -> None:
        """A real port stops being exclusive when its user is killed. This one is held open here, so it would not."""
        if self._ends and any(fcntl.ioctl(self._ends[1], TIOCGEXCL, bytes(4))):
            with suppress(BlockingIOError):  # the plugin holds this lock for as long as it lives
                fcntl.flock(self._ends[1], fcntl.LOCK_EX | fcntl.LOCK_NB)
                fcntl.ioctl(self._ends[1], termios.TIOCNXCL)
                fcntl.flock(self._ends[1], fcntl.LOCK_UN)
