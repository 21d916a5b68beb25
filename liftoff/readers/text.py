"""A file's bytes or its text, up to a limit."""

import io
from pathlib import Path

from liftoff.errors import UserError

MB = 1_000_000


class BadFile(UserError):
    """The message names the file, the cause and, where there is one, the line."""


def read_bytes(path: Path, most: int, name: object = None) -> bytes:
    """`name` stands for the path in a message. The size is not asked for, since a pipe or a device has none."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {name or path}: {error.strerror}.") from None
    if len(content) > most:
        raise BadFile(f"{name or path} is over {most / MB:g} MB, which is too large for a file of its kind.")
    return content


def decode(content: bytes, name: object) -> str:
    """UTF-8, with or without a byte-order mark, and with any kind of line end."""
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
    else:
        if "\0" not in text:
            return text
        line = text.count("\n", 0, text.index("\0")) + 1
    raise BadFile(f"{name}, line {line}: this is not UTF-8 text. Open the file in an editor, and save it as UTF-8.")
