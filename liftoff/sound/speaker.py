"""The media controller's side: takes MPF's orders off the link as they arrive, and plays them."""

import logging
import queue
import threading
import time
from functools import partial
from pathlib import Path
from typing import Any

from liftoff.sound.messages import COMMAND, READY, ROLES
from liftoff.sound.mixer import MixerError, Samples, Sdl, Stream

log = logging.getLogger("Sound")
VOICE_CHANNELS, EFFECT_CHANNELS = range(1), range(1, 25)
MECHANISMS = Path(__file__).parent / "mechanisms"  # each is named for the event that plays it
EFFECT_BYTES = 32 * 2**20
RETRY_AFTER_S = (5, 15, 40)  # a cabinet's sound server may come up after the game does


class Host:
    """The audio device. Each role has a thread, so that loading a song or a prompt never holds up an effect."""

    def __init__(self, buffer: int) -> None:
        self._buffer = buffer
        self._orders: dict[str, queue.SimpleQueue[tuple[Any, ...]]] = {role: queue.SimpleQueue() for role in ROLES}
        self.is_open = False

    def open(self) -> None:
        sdl = Sdl()
        sdl.open(self._buffer, EFFECT_CHANNELS.stop)
        players = {
            "effects": Samples(sdl, EFFECT_CHANNELS, EFFECT_BYTES),
            "voice": Samples(sdl, VOICE_CHANNELS, 0),
            "music": Stream(sdl),
        }
        for role, player in players.items():
            threading.Thread(target=self._serve, args=(player, self._orders[role]), name=role, daemon=True).start()
        self.is_open = True

    def take(self, role: str, *order: Any) -> None:
        if self.is_open:
            self._orders[role].put(order)

    @staticmethod
    def _serve(player: Samples | Stream, orders: "queue.SimpleQueue[tuple[Any, ...]]") -> None:
        reported = set()
        while True:
            try:
                method, *arguments = orders.get(timeout=player.tend() if orders.empty() else 0)
                getattr(player, method)(*arguments)
            except queue.Empty:
                pass
            except MixerError as error:
                if str(error) not in reported:
                    reported.add(str(error))
                    log.warning("A sound cannot be played. %s", error)


class Speaker:
    """Listed under `mc_custom_code:`."""

    def __init__(self, mc: Any, name: str) -> None:
        self._mc = mc
        if mc.options.get("no_sound") or "hardware_sound_systems" in mc.machine_config or not mc.options["bcp"]:
            return
        self._host = Host(int(mc.machine_config["sound_system"]["buffer"]))
        self._connected = threading.Event()
        # MC reads this queue once a frame. Its listener thread fills it at once.
        inbox = mc.bcp_processor.receive_queue
        self._pass_on, inbox.put = inbox.put, self._received
        mc.events.add_handler("client_connected", lambda **kwargs: self._connected.set())
        self._mechanisms_db: float | None = None
        if mc.machine_config["hardware"]["platform"] == "desktop":
            self._hear_mechanisms()
        threading.Thread(target=self._open, name="speaker", daemon=True).start()

    def _received(self, message: tuple[str, dict[str, Any]], *args: Any) -> None:
        command, arguments = message
        if command == "trigger" and arguments.get("name") == COMMAND:
            role, *order = arguments["order"]
            if role == "mechanisms":
                (self._mechanisms_db,) = order
            else:
                self._host.take(role, *order)
            return
        if command == "machine_variable" and arguments.get("name") == "paused":
            for role in ROLES:
                self._host.take(role, "pause", bool(arguments["value"]))
        self._pass_on(message, *args)

    def _hear_mechanisms(self) -> None:
        """The desktop table has no coils of its own to make a noise."""
        for path in MECHANISMS.glob("*.ogg"):
            self._mc.events.add_handler(path.stem, partial(self._clack, str(path)))
        self._mc.events.add_handler(
            "client_connected", lambda **kwargs: self._mc.bcp_processor.register_trigger("knocked")
        )

    def _clack(self, path: str, /, **kwargs: Any) -> None:
        if self._mechanisms_db is not None:
            self._host.take("effects", "play", path, self._mechanisms_db, False)

    def _open(self) -> None:
        for attempt, pause in enumerate((0, *RETRY_AFTER_S)):
            time.sleep(pause)
            try:
                self._host.open()
            except (MixerError, OSError) as error:
                if not attempt:
                    log.warning("There is no sound, because no audio device could be opened: %s", error)
            else:
                self._connected.wait()
                self._mc.bcp_processor.send("trigger", name=READY)
                return
