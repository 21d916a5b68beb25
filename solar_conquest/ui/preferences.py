"""How this person likes the window, whatever the game."""

import contextlib
import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, Self

from liftoff.files import write_atomically
from liftoff.names import respelt
from liftoff.readers.json_files import parse_json
from liftoff.readers.text import MB, BadFile, read_bytes
from solar_conquest.engine.entries import USUAL_NAMES
from solar_conquest.engine.saves import autosave_file

VERSION = 1
SPEEDS = {"slow": 0.8, "normal": 1.4, "fast": 3.5, "instant": 0.0}  # of a computer's turn


@dataclass
class Preferences:
    muted: bool = False
    speed: str = "normal"
    every_window: bool = False  # all that the manual has, and no turn ends by itself
    turn_colours: bool = False  # the manual's: green for whoever is acting, and blue for the rest
    name: str = USUAL_NAMES[0]
    address: str = ""  # of the last game joined, and its code
    code: str = ""

    @classmethod
    def load(cls) -> Self:
        found = _read()
        sound = {one.name: found[one.name] for one in fields(cls) if type(found.get(one.name)) is type(one.default)}
        speed = sound.get("speed", "").strip().lower()
        sound["speed"] = speed if speed in SPEEDS else cls.speed
        return cls(**sound)

    def save(self) -> None:
        """Whatever else the file has is kept, since it may be a later release's."""
        with contextlib.suppress(OSError):  # the choice still holds for this run
            write_atomically(_file(), json.dumps({"version": VERSION} | _read() | asdict(self)))


def _file() -> Path:
    return autosave_file().with_name("preferences.json")


def _read() -> dict[str, Any]:
    with contextlib.suppress(BadFile):
        if isinstance(found := parse_json(read_bytes(_file(), MB), _file()), dict):
            return respelt(found, ("version", *(one.name for one in fields(Preferences))))
    return {}
