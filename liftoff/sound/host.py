"""The computer's sound, for all three games.

A small process of its own holds the audio device, because SDL can crash when a sound server loses its card. That
process ends when its device goes, and another takes its place.
"""

import contextlib
import json
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, Any

from liftoff.sound.messages import LOOK_EVERY_S, NO_DEVICE, OPENED, ROLES

log = logging.getLogger("Sound")


class Host:
    """`on_open` is called, from another thread, each time that there is a device. It starts with nothing playing."""

    def __init__(self, buffer: int, on_open: Callable[[], object]) -> None:
        self._buffer, self._on_open = buffer, on_open
        self._orders: IO[bytes] | None = None  # while there is a device
        self._paused = False
        self._environment = os.environ.copy()
        self._reported: set[str] = set()

    def start(self) -> None:
        """It plays until this process ends."""
        threading.Thread(target=self._keep_playing, name="sound", daemon=True).start()

    def take(self, role: str, *order: Any) -> None:
        """A method of the role's player, and its arguments. With no device it is dropped."""
        if orders := self._orders:
            with contextlib.suppress(OSError, ValueError):  # the device has just gone
                orders.write(f"{json.dumps([role, *order])}\n".encode())
                orders.flush()

    def pause(self, paused: bool) -> None:
        self._paused = paused
        for role in ROLES:
            self.take(role, "pause", paused)

    def _keep_playing(self) -> None:
        command = [sys.executable, "-P", "-m", "liftoff.sound.device", str(self._buffer)]
        while True:
            # ALSA prints a page of errors at each try for a device.
            with (
                contextlib.suppress(OSError),
                Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=self._environment) as device,
            ):
                for line in device.stdout or ():
                    self._hear(device.stdin, *json.loads(line))
                if not self._orders:
                    self._hear(None, NO_DEVICE, f"the mixer ended with status {device.wait()}")
                    time.sleep(3 * LOOK_EVERY_S)
            self._orders = None
            time.sleep(LOOK_EVERY_S)

    def _hear(self, orders: IO[bytes] | None, kind: str, text: str) -> None:
        if kind == OPENED:
            # While a sound server restarts, SDL would otherwise take the card from under it.
            self._environment["SDL_AUDIODRIVER"], self._orders = text, orders
            self.pause(self._paused)
            self._on_open()
        elif text not in self._reported:
            self._reported.add(text)
            if kind == NO_DEVICE:
                log.warning("There is no sound, because no audio device could be opened: %s", text)
            else:
                log.warning("A sound cannot be played. %s", text)
