"""Names as people type them."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any

LONGEST_NAME = 80


def printable(name: object) -> str:
    """A name as text that any terminal, log or screen can take."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(name))


def plain(name: object) -> str:
    """Without its letter case, and with nothing between its words."""
    return re.sub(r"[\s_-]+", "", str(name)).casefold()


def did_you_mean(name: object, names: Iterable[object]) -> str:
    """A sentence to end a message with, or nothing if no name is near."""
    real = {str(one).lower(): one for one in names}
    near = difflib.get_close_matches(str(name).lower()[:LONGEST_NAME], real, 1)
    return f" Did you mean {real[near[0]]}?" if near else ""


def respelt(entries: Mapping[Any, Any], names: Iterable[object]) -> dict[Any, Any]:
    """A key that differs from one of the names only in letter case, or in spaces round it, becomes that name."""
    exact = set(names)
    real = {str(name).lower(): name for name in exact}
    result: dict[Any, Any] = {}
    for key, value in entries.items():
        name = key if key in exact else real.get(str(key).strip().lower(), key)
        result[key if name in result or name in entries else name] = value
    return result


def in_words(name: object) -> str:
    """Such as "Top lanes" for top_lanes."""
    return str(name).replace("_", " ").capitalize()
