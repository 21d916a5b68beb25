"""The switch log's format: a JSON header with all that the game started from, then a line per change.

{"format": 2, "release": "0.2.0", "table": "solarsystem23", "seed": 7, "players": 1, "closed": ["s_outhole"], ...}
612 s_outhole open
4180 s_saucer closed
95020 end 123450
"""

import io
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pydantic

from liftoff import __version__
from liftoff.names import printable, respelt
from liftoff.readers.json_files import LaterFormat, parse_json, refuse_later
from liftoff.readers.text import MB, BadFile, decode, read_bytes

FORMAT = 2
LARGEST_FILE = 20 * MB
LONGEST_GAME_MS = 48 * 3600 * 1000


class Header(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", defer_build=True)
    format: Literal[1, 2] = 2  # they differ only in the tolerances that the game was played with
    release: str = __version__
    table: str
    seed: int
    players: int = pydantic.Field(ge=1, le=4)
    closed: list[str]
    bob_still_for: int = pydantic.Field(ge=0)
    values: dict[str, Any]


class Change(NamedTuple):
    ms: int
    switch: str
    closed: bool
    line: int = 0


@dataclass
class SwitchLog:
    header: Header
    changes: list[Change] = field(default_factory=list)
    ended_at: int = 0
    scores: list[int] = field(default_factory=list)

    def text(self) -> str:
        lines = [f"{ms} {switch} {'closed' if closed else 'open'}" for ms, switch, closed, _ in self.changes]
        ending = " ".join(map(str, [self.ended_at, "end", *self.scores]))
        return "\n".join([json.dumps(self.header.model_dump()), *lines, ending, ""])


def read(path: Path) -> SwitchLog:
    text = decode(read_bytes(path, LARGEST_FILE), path)
    lines = ((number, line) for number, line in enumerate(io.StringIO(text), 1) if line.strip())
    number, line = next(lines, (1, ""))
    try:
        log = SwitchLog(Header.model_validate(_header_fields(line, path, number)))
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        cause = printable(": ".join([*map(str, fault["loc"]), fault["msg"]]))[:200]
        raise BadFile(f"{path}, line {number}: this is not the header of a switch log ({cause}).") from None
    ended = False
    for number, line in lines:
        try:
            if ended:
                raise ValueError("nothing may follow the end line")
            ended = _read_line(log, number, line)
        except ValueError as error:
            raise BadFile(f"{path}, line {number}: {error}.") from None
    if not ended:
        raise BadFile(f"{path}, line {number}: the log is cut short, with no end line.")
    return log


def is_of_later_format(path: Path) -> bool:
    try:
        _header_fields(decode(read_bytes(path, LARGEST_FILE), path).partition("\n")[0], path, 1)
    except BadFile as error:
        return isinstance(error, LaterFormat)
    return False


def _header_fields(line: str, path: Path, number: int) -> dict[str, Any]:
    if not line.lstrip().startswith("{"):
        raise BadFile(f"{path}, line {number}: this is not the header of a switch log.")
    fields = respelt(parse_json(line, path, number), Header.model_fields)
    refuse_later(fields, "format", FORMAT, path)
    return fields


def _read_line(log: SwitchLog, number: int, line: str) -> bool:
    time, *words = line.split()
    if not time.isdecimal() or len(time) > 12 or not log.ended_at <= int(time) <= LONGEST_GAME_MS:
        raise ValueError(f"{time[:20]!r} is not a time in ms from {log.ended_at} to {LONGEST_GAME_MS}")
    log.ended_at = int(time)
    match [word.lower() for word in words]:
        case ["end", *scores] if all(score.isdecimal() for score in scores):
            log.scores = [int(score) for score in scores]
            return True
        case [switch, "closed" | "open" as state]:
            log.changes.append(Change(log.ended_at, switch, state == "closed", number))
            return False
    raise ValueError("expected TIME SWITCH closed, TIME SWITCH open or TIME end SCORES")
