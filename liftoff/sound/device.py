"""The process that holds the audio device. host.py starts it, and they talk in lines of JSON.

Each role has a thread, so that loading a song or a prompt never holds up an effect.
"""

import json
import os
import queue
import signal
import sys
import threading
import time
from typing import Any

from liftoff.sound.messages import FAULT, LOOK_EVERY_S, NO_DEVICE, OPENED, ROLES
from liftoff.sound.mixer import Samples, Stream
from liftoff.sound.sdl import MixerError, Sdl

Orders = queue.SimpleQueue[list[Any]]
VOICE_CHANNELS, EFFECT_CHANNELS = range(1), range(1, 25)
EFFECT_BYTES = 32 * 2**20


def main(buffer: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to handle
    sdl, orders = Sdl(), {role: Orders() for role in ROLES}
    threading.Thread(target=_take_orders, args=(orders,), daemon=True).start()
    _await_device(sdl, buffer)
    players = {
        "effects": Samples(sdl, EFFECT_CHANNELS, EFFECT_BYTES),
        "voice": Samples(sdl, VOICE_CHANNELS, 0),
        "music": Stream(sdl),
    }
    for role, player in players.items():
        threading.Thread(target=_serve, args=(player, orders[role]), daemon=True).start()
    _tell(OPENED, sdl.driver)
    while sdl.has_device:
        time.sleep(LOOK_EVERY_S)
    os._exit(0)  # SDL's own shutdown may wait for a server that has gone


def _await_device(sdl: Sdl, buffer: int) -> None:
    while True:
        try:
            return sdl.open(buffer, EFFECT_CHANNELS.stop)
        except MixerError as error:
            _tell(NO_DEVICE, str(error))
            time.sleep(2 * LOOK_EVERY_S)


def _take_orders(orders: dict[str, Orders]) -> None:
    for line in sys.stdin.buffer:
        role, *order = json.loads(line)
        orders[role].put(order)
    os._exit(0)  # the game has ended


def _serve(player: Samples | Stream, orders: Orders) -> None:
    while True:
        try:
            method, *arguments = orders.get(timeout=player.tend() if orders.empty() else 0)
            getattr(player, method)(*arguments)
        except queue.Empty:
            pass
        except MixerError as error:
            _tell(FAULT, str(error))


def _tell(kind: str, text: str) -> None:
    os.write(sys.stdout.fileno(), f"{json.dumps([kind, text])}\n".encode())


if __name__ == "__main__":
    main(int(sys.argv[1]))
