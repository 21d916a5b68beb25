"""The console's own small files, and the names that people type into them."""

import asyncio
import contextlib
import os
import unicodedata
from collections.abc import AsyncIterator, Callable
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import pydantic

from liftoff import __version__
from liftoff.errors import UserError
from liftoff.files import unused_path, write_atomically
from liftoff.names import printable
from liftoff.readers.json_files import LaterFormat, parse_json, refuse_later
from liftoff.readers.text import MB, BadFile, read_bytes

FORMAT = 1
LARGEST = 20 * MB
LONGEST_NAME = 40


def tidy(text: object) -> object:
    return " ".join(unicodedata.normalize("NFC", text).split()) if isinstance(text, str) else text


def _legible(text: str) -> str:
    if not text.isprintable():
        raise ValueError("it has a character that cannot be shown")
    return text


def typed(longest: int) -> Any:
    limits = pydantic.StringConstraints(min_length=1, max_length=longest)
    return limits, pydantic.BeforeValidator(tidy), pydantic.AfterValidator(_legible)


Name = Annotated[str, *typed(LONGEST_NAME)]


class Model(pydantic.BaseModel, extra="forbid", strict=True):
    pass


class Versioned(Model):
    format: int = FORMAT
    release: str = __version__


def first_fault(error: pydantic.ValidationError) -> str:
    fault = error.errors()[0]
    where = "".join(f"{printable(key)[:LONGEST_NAME]}: " for key in fault["loc"] if isinstance(key, str))
    return f"{where}{fault['msg'].removeprefix('Value error, ')}."


def parse[Contents: Versioned](kind: type[Contents], content: bytes, name: str) -> Contents:
    fields = parse_json(content, name)
    refuse_later(fields if isinstance(fields, dict) else {}, "format", FORMAT, name)
    try:
        return kind.model_validate(fields).model_copy(update={"release": __version__})
    except pydantic.ValidationError as error:
        raise BadFile(f"{name} is damaged. {first_fault(error)}") from None


class Kept[Contents: Versioned]:
    """A change shows only once it is on the disk. A damaged file is put aside, and a later release's is left alone."""

    def __init__(self, path: Path, kind: type[Contents]) -> None:
        self._path, self._lock = path, asyncio.Lock()
        self.now, self.fault = kind(), ""
        self.on_change: Callable[[], None] = lambda: None
        try:
            if os.path.lexists(path):
                self.now = parse(kind, read_bytes(path, LARGEST, path.name), path.name)
        except LaterFormat:
            raise
        except BadFile as error:
            aside = unused_path(path.with_name(f"{path.stem}.damaged-{date.today()}"), path.suffix)
            path.rename(aside)
            self.fault = f"{error} It is kept as {aside.name}."

    @contextlib.asynccontextmanager
    async def changing(self) -> AsyncIterator[Contents]:
        async with self._lock:
            yield (draft := self.now.model_copy(deep=True))
            if draft != self.now:
                try:
                    await asyncio.to_thread(write_atomically, self._path, draft.model_dump_json(indent=1))
                except OSError as error:
                    raise UserError(f"Cannot save {self._path.name}: {error.strerror}.") from None
                self.now = draft
                self.on_change()
