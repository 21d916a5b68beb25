"""What the window keeps in the user's data folder: the autosave and the named saves."""

import contextlib
import os
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from liftoff.files import write_atomically
from liftoff.names import printable
from solar_conquest.engine import Game, Refused
from solar_conquest.engine.entries import parse_name
from solar_conquest.engine.saves import (
    SAVE_FILE,
    VERSION,
    SaveError,
    autosave_file,
    dumps,
    later_version,
    replaced_file,
    write_save,
)

NAMED, LONGEST_SAVE_NAME = "game ", 40  # the prefix keeps a name such as "con" or ".." an ordinary file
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
        self._own = _stamp(self.file)  # of the file that holds this window's game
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

    def settled_fault(self) -> str:
        """Once the latest write is done."""
        if self._waiting:
            self._waiting.result()
        return self.fault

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
    if (oldest := file.with_name(PREVIOUS_NAMES[-1])).exists():
        write_atomically(replaced_file(file), oldest.read_bytes())
    for older, newer in pairwise(reversed(_with_previous(file))):
        with contextlib.suppress(FileNotFoundError):
            newer.replace(older)


class Listed(NamedTuple):
    title: str
    saved: datetime
    path: Path


def named_file(name: str) -> Path:
    if len(name := parse_name(name)) > LONGEST_SAVE_NAME:
        raise Refused(f"The name can have at most {LONGEST_SAVE_NAME} characters.")
    safe = re.sub(r'[/\\:*?"<>|%]', lambda found: quote(found[0], safe=""), name)
    return autosave_file().parent / "saves" / f"{NAMED}{safe}.sav"


def saved_games(autosave: Path) -> list[Listed]:
    """CONQUEST.SAV, the named ones, and then those that were replaced. Each kind has its newest first."""
    home = autosave_file().parent
    named = {path: unquote(path.stem.removeprefix(NAMED)) for path in _saves_in(home / "saves")}
    replaced = {path: f"Replaced: {unquote(path.stem.removeprefix(NAMED))}" for path in _saves_in(home / "replaced")}
    replaced |= dict.fromkeys(_with_previous(autosave)[1:], "Left unfinished")
    return [one for kind in ({SAVE_FILE: SAVE_FILE.name}, named, replaced) for one in _by_age(kind)]


def _saves_in(folder: Path) -> list[Path]:
    with contextlib.suppress(OSError):
        return [folder / name for name in sorted(os.listdir(folder)) if name.lower().endswith(".sav")]  # noqa: PTH208
    return []


def _by_age(titles: dict[Path, str]) -> list[Listed]:
    stamps = ((path, _stamp(path)) for path in titles)
    found = [Listed(printable(titles[p]), datetime.fromtimestamp(stamp[1] / 1e9), p) for p, stamp in stamps if stamp]
    return sorted(found, key=lambda one: one.saved, reverse=True)
