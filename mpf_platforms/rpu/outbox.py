"""What the host has yet to tell the board."""

from collections import deque
from collections.abc import Callable, Hashable

from mpf_platforms.rpu.protocol import WIRE, command

ACTION_SECONDS = 0.25
SOUND_SECONDS = 1.0
SOUND_BYTES_A_SECOND = WIRE["SOUND_BAUD_RATE"] / 10.2  # a little under what the board's UART makes of that rate
SOUND_LEAD_SECONDS = (WIRE["SOUND_BUFFER_BYTES"] - WIRE["MAX_COMMAND_BYTES"] - 16) / SOUND_BYTES_A_SECOND
SOUND_BACKLOG = 512


def _take_fresh(waiting: deque[tuple[float, bytes]], now: float, room: int) -> bytes:
    taken = b""
    while waiting and len(taken) + len(waiting[0][1]) <= room:
        expires, message = waiting.popleft()
        if now <= expires:
            taken += message
    return taken


class Outbox:
    """Settings last, and are sent again to each new session. Actions happen soon or never."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._settings: dict[Hashable, bytes] = {}
        self._unsent: dict[Hashable, None] = {}  # a set that keeps its order
        self._actions: deque[tuple[float, bytes]] = deque()
        self._sounds: deque[tuple[float, bytes]] = deque(maxlen=SOUND_BACKLOG)
        self._own_sounds: deque[tuple[float, bytes]] = deque(maxlen=SOUND_BACKLOG)
        self._sounds_done_at = 0.0

    def set(self, key: Hashable, message: bytes) -> None:
        if self._settings.get(key) != message:
            self._settings[key] = message
            self._unsent[key] = None

    def act(self, message: bytes) -> None:
        self._actions.append((self._now() + ACTION_SECONDS, message))

    def sound(self, frame: bytes, *, perishable: bool) -> None:
        """A late start is worse than none, but a stop or a gain is wanted however late."""
        expires = self._now() + SOUND_SECONDS if perishable else float("inf")
        self._sounds.append((expires, command("SOUND", len(frame), *frame)))

    def sound_own(self, message: bytes, seconds: float) -> None:
        self._own_sounds.append((self._now() + seconds, message))

    def start_over(self) -> None:
        self._actions.clear()
        self._own_sounds.clear()
        self._unsent = dict.fromkeys(self._settings)

    def take(self) -> bytes:
        """As many commands as fit in one frame."""
        if not (self._actions or self._unsent or self._sounds or self._own_sounds):
            return b""
        now, room = self._now(), WIRE["MAX_COMMAND_BYTES"]
        batch = _take_fresh(self._actions, now, room)
        for key in list(self._unsent):
            if len(batch) + len(self._settings[key]) > room:
                break
            batch += self._settings[key]
            del self._unsent[key]
        batch += _take_fresh(self._own_sounds, now, room - len(batch))
        # The WAV Trigger's wire is far slower than ours, so sounds are paced to fit the board's buffer.
        self._sounds_done_at = max(self._sounds_done_at, now)
        while self._sounds and len(batch) + len(self._sounds[0][1]) <= room:
            if self._sounds_done_at - now > SOUND_LEAD_SECONDS:
                break
            expires, message = self._sounds.popleft()
            if now <= expires:
                batch += message
                self._sounds_done_at += message[1] / SOUND_BYTES_A_SECOND
        return batch
