"""What the window keeps in the user's data folder: the autosave and the sound switch."""

import contextlib
import json
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Any

from liftoff.files import write_atomically
from liftoff.names import respelt
from liftoff.readers.json_files import parse_json
from liftoff.readers.text import MB, BadFile, read_bytes
from solar_conquest.engine import Game
from solar_conquest.engine.saves import VERSION, SaveError, autosave_file, dumps, later_version, write_save

PREFERENCES_VERSION = 1
PREVIOUS_NAMES = ["previous.sav", *(f"previous-{age}.sav" for age in range(2, 11))]  # the newest first


class Autosave:
    """Saves after every change, on a thread because waiting for the disk would be felt.

    An autosave of any other game, be it the last one or a second window's, is kept under another name.
    Where a later release has left games, they stay as they are, and ours go in a folder beside them.
    """

    def __init__(self, failed: Callable[[str], object]) -> None:
        self.fault = ""  # why the latest write failed
        self._failed = failed
        usual = autosave_file()
        self.of_later_release = next(filter(None, map(later_version, _with_previous(usual))), "")  # says which
        self.file = usual.parent / f"version-{VERSION}" / usual.name if self.of_later_release else usual
        self._own = _stamp(
            self.file
        )  # of the file that holds this window's game; at first, the one that Continue offers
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
        foreign = _stamp(self.file) not in (None, self._own)
        try:
            if text is not None:
                if foreign:
                    _keep_as_previous(self.file)
                write_save(text, self.file)
                self._own = _stamp(self.file)
            elif not foreign:
                self.file.unlink(missing_ok=True)
        except (SaveError, OSError) as error:
            first, self.fault = not self.fault, f"Autosave failed. {error}"
            if first:
                self._failed(self.fault)
        else:
            self.fault = ""


def _stamp(file: Path) -> tuple[int, int] | None:
    """What tells one writing of the autosave from another, or None if there is no file."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def _with_previous(file: Path) -> list[Path]:
    return [file, *map(file.with_name, PREVIOUS_NAMES)]


def _keep_as_previous(file: Path) -> None:
    for older, newer in pairwise(reversed(_with_previous(file))):
        with contextlib.suppress(FileNotFoundError):
            newer.replace(older)


def _preferences_file() -> Path:
    return autosave_file().with_name("preferences.json")


def _read_preferences() -> dict[str, Any]:
    with contextlib.suppress(BadFile):
        if isinstance(found := parse_json(read_bytes(_preferences_file(), MB), _preferences_file()), dict):
            return respelt(found, ("version", "muted"))
    return {}


def read_muted() -> bool:
    return _read_preferences().get("muted") is True


def write_muted(muted: bool) -> None:
    """Whatever else the file has is kept, since it may be a later release's."""
    preferences = {"version": PREFERENCES_VERSION} | _read_preferences() | {"muted": muted}
    with contextlib.suppress(OSError):  # the switch still works for this run
        write_atomically(_preferences_file(), json.dumps(preferences))
