"""The two places where a sound can be played. Neither decides anything."""

from typing import Any, Protocol

from liftoff.sound.card import Sound
from liftoff.sound.cue_map import Role
from liftoff.sound.messages import COMMAND, ROLES


class Output(Protocol):
    def play(self, role: Role, sound: Sound, gain_db: float, loop: bool = False) -> None: ...

    def stop(self, role: Role, sound: Sound) -> None: ...

    def fade_music(self, sound: Sound, gain_db: float, ms: int) -> None: ...

    def stop_all(self) -> None: ...


class HostOutput:
    """Sends each order to `speaker.Speaker`, in the media controller. With none there, orders are dropped."""

    def __init__(self, machine: Any) -> None:
        self._machine = machine
        self._client: Any = None

    def connect(self, effects: list[Sound]) -> None:
        self._client = self._machine.bcp.transport.get_named_client("local_display")
        self._send("effects", "preload", [str(sound.path) for sound in effects])

    def play(self, role: Role, sound: Sound, gain_db: float, loop: bool = False) -> None:
        self._send(role, "play", str(sound.path), gain_db + sound.gain_db, loop)

    def stop(self, role: Role, sound: Sound) -> None:
        self._send(role, "stop", str(sound.path))

    def fade_music(self, sound: Sound, gain_db: float, ms: int) -> None:
        self._send("music", "fade", gain_db + sound.gain_db, ms)

    def stop_all(self) -> None:
        for role in ROLES:
            self._send(role, "stop")

    def set_mechanisms(self, gain_db: float | None) -> None:
        """How loud the desktop table's flippers and kickers are, or None for silence."""
        self._send("mechanisms", gain_db)

    def _send(self, *order: object) -> None:
        if self._client:
            self._machine.bcp.transport.send_to_client(self._client, "trigger", name=COMMAND, order=list(order))


class WavTriggerOutput:
    """Plays by number from the WAV Trigger's own card."""

    def __init__(self, device: Any) -> None:
        self._device = device

    def play(self, role: Role, sound: Sound, gain_db: float, loop: bool = False) -> None:
        # A burst of effects must not take the voice of anything that is meant to last.
        self._device.play(sound.number, loop=loop, gain_db=gain_db, lock=loop or role != "effects")

    def stop(self, role: Role, sound: Sound) -> None:
        self._device.stop(sound.number)

    def fade_music(self, sound: Sound, gain_db: float, ms: int) -> None:
        self._device.fade(sound.number, gain_db, ms)

    def stop_all(self) -> None:
        self._device.stop_all_sounds()
