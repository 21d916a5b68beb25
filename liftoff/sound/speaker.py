"""The media controller's side: takes MPF's orders off the link as they arrive, and plays them."""

import threading
from functools import partial
from pathlib import Path
from typing import Any

from liftoff.mpf_ext.patches.mc_inbox import hear_at_once
from liftoff.rpu_options import wav_trigger_name
from liftoff.sound.host import Host
from liftoff.sound.messages import COMMAND, READY

MECHANISMS = Path(__file__).parent / "mechanisms"  # each is named for the event that plays it


class Speaker:
    """Listed under `mc_custom_code:`."""

    def __init__(self, mc: Any, name: str) -> None:
        self._mc = mc
        if mc.options.get("no_sound") or wav_trigger_name(mc.machine_config) or not mc.options["bcp"]:
            return
        self._host = Host(int(mc.machine_config["sound_system"]["buffer"]), self._tell_mpf)
        self._connected = threading.Event()
        hear_at_once(mc, self._takes)
        mc.events.add_handler("client_connected", lambda **kwargs: self._connected.set())
        self._mechanisms_db: float | None = None
        if mc.machine_config["hardware"]["platform"] == "desktop":
            self._hear_mechanisms()
        self._host.start()

    def _takes(self, command: str, arguments: dict[str, Any]) -> bool:
        if command == "trigger" and arguments.get("name") == COMMAND:
            role, *order = arguments["order"]
            if role == "mechanisms":
                (self._mechanisms_db,) = order
            else:
                self._host.take(role, *order)
            return True
        if command == "machine_variable" and arguments.get("name") == "paused":
            self._host.pause(bool(arguments["value"]))
        return False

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

    def _tell_mpf(self) -> None:
        """It then starts the music again."""
        self._connected.wait()
        self._mc.bcp_processor.send("trigger", name=READY)
