"""What the window keeps in the user's data folder: the autosave and the sound switch."""

import contextlib
import json
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from liftoff.files import write_atomically
from solar_conquest.engine import Game
from solar_conquest.engine.saves import SaveError, autosave_file, dumps, write_save

PREFERENCES_VERSION = 1


def previous_autosave_file() -> Path:
    return autosave_file().with_name("previous.sav")


class Autosave:
    """Saves after every change, on a thread because waiting for the disk would be felt."""

    def __init__(self, failed: Callable[[str], object]) -> None:
        self._failed = failed
        self._failing = False
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._waiting: Future[None] | None = None

    def write(self, game: Game) -> None:
        """Keep the game, or remove the autosave if the game has been played to its end."""
        if self._waiting:
            self._waiting.cancel()
        self._waiting = self._thread.submit(self._store, None if game.stage == "over" else dumps(game))

    def set_aside(self) -> None:
        """Keep the last game's autosave under another name, before a different game replaces it."""
        self._waiting = None
        self._thread.submit(self._rename)

    def finish(self) -> None:
        self._thread.shutdown()

    def _store(self, text: str | None) -> None:
        try:
            if text is None:
                autosave_file().unlink(missing_ok=True)
            else:
                write_save(text, autosave_file())
        except (SaveError, OSError) as error:
            if not self._failing:
                self._failed(f"Autosave failed. {error}")
            self._failing = True
        else:
            self._failing = False

    def _rename(self) -> None:
        with contextlib.suppress(OSError):  # there is none, or the write that follows will report the fault
            autosave_file().replace(previous_autosave_file())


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
