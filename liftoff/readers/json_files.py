"""JSON that someone may have edited, or that a later release may have written."""

import json
import math
import re
from typing import Any

from liftoff import __version__
from liftoff.names import LONGEST_NAME, printable
from liftoff.readers.text import BadFile

DEEPEST = 30


class LaterFormat(BadFile):
    """The file may be perfectly sound, so it must be left as it is."""


class _Repeated(Exception):
    """Has the key."""


def parse_json(content: str | bytes, name: object, first_line: int = 1) -> Any:
    try:
        value = json.loads(content, object_pairs_hook=_without_repeats)
        is_too_deep = _is_too_deep(value)
    except json.JSONDecodeError as error:
        raise BadFile(f"{name} is damaged at {_syntax_fault(error, first_line - 1)}.") from None
    except _Repeated as error:
        key, where = printable(error)[:LONGEST_NAME], place_of(str(error), content)
        raise BadFile(f'{name} gives "{key}" two different values{where}. Remove one.') from None
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)
        raise BadFile(f"{name} is damaged at line {line}. If you edited it, save it as UTF-8.") from None
    except ValueError:
        raise BadFile(f"{name} is damaged: it has a number with thousands of digits.") from None
    except RecursionError:
        is_too_deep = True
    if is_too_deep:
        raise BadFile(f"{name} is damaged: it is nested more than {DEEPEST} deep.")
    return value


def place_of(key: str, content: str | bytes) -> str:
    """Such as " on line 12", for the last place that has this key."""
    text = content if isinstance(content, str) else content.decode(errors="replace")
    found = [match.start() for match in re.finditer(rf'"\s*{re.escape(key[:LONGEST_NAME])}\s*"\s*:', text, re.I)]
    return f" on line {text.count(chr(10), 0, found[-1]) + 1}" if found else ""


def refuse_later(fields: dict[str, Any], key: str, newest: int, name: object) -> None:
    """Each new format records the `release` that wrote it, so that an earlier one can say which is needed."""
    found, release = fields.get(key), fields.get("release")
    if isinstance(found, int | float) and newest < found < math.inf:
        needed = f"Liftoff {printable(release)[:LONGEST_NAME]} or later" if release else "a later release of Liftoff"
        raise LaterFormat(
            f"{name} has format {str(found)[:10]}, and needs {needed}. This is Liftoff {__version__}, "
            f"which reads no format after {newest}. The file has not been changed."
        )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """json would silently take the last of them."""
    seen: dict[str, Any] = {}
    for key, value in pairs:
        if (first := seen.setdefault(key.strip().lower(), value)) is not value and first != value:
            raise _Repeated(key)
    return dict(pairs)


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEEPEST):
        containers = (one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list))
        level = [part for container in containers for part in container]
    return bool(level)


def _syntax_fault(error: json.JSONDecodeError, lines_before: int) -> str:
    """Python blames the line after a stray comma, and in words that differ from one version to the next."""
    start = error.pos + (error.doc[error.pos : error.pos + 1] == ",")
    before, after = error.doc[:start].rstrip(), error.doc[start:].lstrip()
    if before.endswith(",") and after.startswith(("}", "]")):
        comma, bracket = (lines_before + error.doc.count("\n", 0, end) + 1 for end in (len(before), -len(after)))
        return f"line {comma}: remove the comma that comes before the closing {after[0]} on line {bracket}"
    return f"line {lines_before + error.lineno}, column {error.colno}: {error.msg.removesuffix(' at')}"
