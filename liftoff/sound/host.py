"""The computer's audio device, for all three games. It is opened again whenever it has gone and comes back."""

import logging
import queue
import threading
from collections.abc import Callable
from typing import Any

from liftoff.sound.messages import ROLES
from liftoff.sound.mixer import Samples, Stream
from liftoff.sound.sdl import MixerError, Sdl

log = logging.getLogger("Sound")
Orders = queue.SimpleQueue[tuple[Any, ...]]
VOICE_CHANNELS, EFFECT_CHANNELS = range(1), range(1, 25)
EFFECT_BYTES = 32 * 2**20
LOOK_EVERY_S = 1
CLOSE = "close"


class Host:
    """Each role has a thread, so that loading a song or a prompt never holds up an effect.

    `on_open` is called, from another thread, each time that there is a device. It starts with nothing playing.
    """

    def __init__(self, buffer: int, on_open: Callable[[], object]) -> None:
        self._buffer, self._on_open = buffer, on_open
        self._orders: dict[str, Orders] = {}  # by role, while there is a device
        self._paused = False
        self._reported: set[str] = set()
        self._stopping = threading.Event()
        self._keeper = threading.Thread(target=self._keep_open, name="audio device", daemon=True)

    def start(self) -> None:
        self._keeper.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._keeper.is_alive():
            self._keeper.join(LOOK_EVERY_S)

    def take(self, role: str, *order: Any) -> None:
        """A method of the role's player, and its arguments. With no device it is dropped."""
        if orders := self._orders.get(role):
            orders.put(order)

    def pause(self, paused: bool) -> None:
        self._paused = paused
        for role in ROLES:
            self.take(role, "pause", paused)

    def _keep_open(self) -> None:
        sdl, is_news = Sdl(), True
        while not self._stopping.is_set():
            try:
                sdl.open(self._buffer, EFFECT_CHANNELS.stop)
            except MixerError as error:
                if is_news:
                    log.warning("There is no sound, because no audio device could be opened: %s", error)
                is_news = False
                self._stopping.wait(LOOK_EVERY_S)
            else:
                self._play_while_it_lasts(sdl)
                sdl.close()
                is_news = True

    def _play_while_it_lasts(self, sdl: Sdl) -> None:
        players: dict[str, Samples | Stream] = {
            "effects": Samples(sdl, EFFECT_CHANNELS, EFFECT_BYTES),
            "voice": Samples(sdl, VOICE_CHANNELS, 0),
            "music": Stream(sdl),
        }
        orders = self._orders = {role: Orders() for role in ROLES}
        threads = [
            threading.Thread(target=self._serve, args=(players[role], orders[role]), name=role, daemon=True)
            for role in ROLES
        ]
        for thread in threads:
            thread.start()
        self.pause(self._paused)
        self._on_open()
        while not self._stopping.wait(LOOK_EVERY_S) and sdl.has_device:
            pass
        self._orders = {}
        for role, thread in zip(ROLES, threads, strict=True):
            orders[role].put((CLOSE,))
            thread.join()

    def _serve(self, player: Samples | Stream, orders: Orders) -> None:
        method = None
        while method != CLOSE:
            try:
                method, *arguments = orders.get(timeout=player.tend() if orders.empty() else 0)
                getattr(player, method)(*arguments)
            except queue.Empty:
                pass
            except MixerError as error:
                if str(error) not in self._reported:
                    self._reported.add(str(error))
                    log.warning("A sound cannot be played. %s", error)
