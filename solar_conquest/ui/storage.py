"""What the window keeps in the user's data folder: the autosave and the sound switch."""

import contextlib
import json
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

from liftoff.files import write_atomically
from solar_conquest.engine import Game
from solar_conquest.engine.saves import SaveError, autosave_file, dumps, write_save

PREFERENCES_VERSION = 1
PREVIOUS_NAMES = ["previous.sav", *(f"previous-{age}.sav" for age in range(2, 11))]  # the newest first


class Autosave:
    """Saves after every change, on a thread because waiting for the disk would be felt.

    An autosave of any other game, be it the last one or a second window's, is kept under another name.
    """

    def __init__(self, failed: Callable[[str], object]) -> None:
        self.fault = ""  # why the latest write failed
        self._failed = failed
        self._own = _stamp()  # of the file that holds this window's game; at first, the one that Continue offers
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._waiting: Future[None] | None = None

    def write(self, game: Game) -> None:
        """Keep the game, or remove the autosave if the game has been played to its end."""
        if self._waiting:
            self._waiting.cancel()
        self._waiting = self._thread.submit(self._store, None if game.stage == "over" else dumps(game))

    def set_aside(self) -> None:
        """The next write is of a different game."""
        self._waiting = None
        self._thread.submit(self._disown)

    def finish(self) -> None:
        self._thread.shutdown()

    def _disown(self) -> None:
        self._own = None

    def _store(self, text: str | None) -> None:
        foreign = _stamp() not in (None, self._own)
        try:
            if text is not None:
                if foreign:
                    _keep_as_previous()
                write_save(text, autosave_file())
                self._own = _stamp()
            elif not foreign:
                autosave_file().unlink(missing_ok=True)
        except (SaveError, OSError) as error:
            first, self.fault = not self.fault, f"Autosave failed. {error}"
            if first:
                self._failed(self.fault)
        else:
            self.fault = ""


def _stamp() -> tuple[int, int] | None:
    """What tells one writing of the autosave from another, or None if there is no file."""
    try:
        status = autosave_file().stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def _keep_as_previous() -> None:
    files = [autosave_file(), *map(autosave_file().with_name, PREVIOUS_NAMES)]
    for older, newer in pairwise(reversed(files)):
        with contextlib.suppress(FileNotFoundError):
            newer.replace(older)


def _preferences_file() -> Path:
    return autosave_file().with_name("preferences.json")


def read_muted() -> bool:
    try:
        return json.loads(_preferences_file().read_bytes())["muted"] is True
    except (OSError, ValueError, LookupError, TypeError):
        return False


def write_muted(muted: bool) -> None:
    with contextlib.suppress(OSError):  # the switch still works for this run
        write_atomically(_preferences_file(), json.dumps({"version": PREFERENCES_VERSION, "muted": muted}))
