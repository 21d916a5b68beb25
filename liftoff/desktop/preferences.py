"""What the player has chosen in the window, which all tables share: the view, the keys and the window's place."""

import contextlib
import json
import logging
from typing import Annotated, Literal

import pydantic

from liftoff.files import write_atomically
from liftoff.names import respelt
from liftoff.paths import data_folder
from liftoff.readers.json_files import parse_json, refuse_later
from liftoff.readers.text import MB, BadFile, read_bytes

FORMAT = 1
View = Literal["perspective", "top_down", "portrait"]
Length = Annotated[int, pydantic.Field(ge=200, le=20_000)]
Place = Annotated[int, pydantic.Field(ge=-50_000, le=50_000)]


class Preferences(pydantic.BaseModel, extra="allow"):
    format: Literal[1] = 1
    view: View | None = None  # None leaves it to the shape of the screen
    full_screen: bool | None = None
    window: tuple[Place, Place, Length, Length] | None = None
    keys: dict[str, list[str]] = {}
    initials: str = "AAA"
    _may_write: bool = pydantic.PrivateAttr(True)

    @classmethod
    def load(cls) -> Preferences:
        """A file that cannot be used is named, and left as it is."""
        path, preferences = data_folder() / "desktop.json", cls()
        try:
            fields = parse_json(read_bytes(path, MB), path) if path.exists() else {}
            fields = respelt(fields, cls.model_fields) if isinstance(fields, dict) else fields
            refuse_later(fields if isinstance(fields, dict) else {}, "format", FORMAT, path)
            return cls.model_validate(fields)
        except pydantic.ValidationError as error:
            fault = f"{path}: {': '.join(map(str, [*error.errors()[0]['loc'], error.errors()[0]['msg']]))}."
        except (BadFile, OSError) as error:
            fault = str(error)
        logging.getLogger("Desktop").warning("%s Until it is mended or deleted, no choice is remembered.", fault)
        preferences._may_write = False
        return preferences

    def save(self) -> None:
        if self._may_write:
            with contextlib.suppress(OSError):  # the choice still holds for this run
                write_atomically(data_folder() / "desktop.json", json.dumps(self.model_dump(), indent=1))
