"""The switch log's format: a JSON header with all that the game started from, then a line per change.

{"format": 2, "table": "solarsystem23", "seed": 7, "players": 1, "closed": ["s_outhole"], "values": {}, ...}
612 s_outhole open
4180 s_saucer closed
95020 end 123450
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pydantic

from liftoff.errors import UserError

LARGEST_FILE = 20_000_000
LONGEST_GAME_MS = 48 * 3600 * 1000


class Header(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", defer_build=True)
    format: Literal[1, 2] = 2  # they differ only in the tolerances that the game was played with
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
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UserError(f"{path} is over {LARGEST_FILE // 10**6} MB, which is too large for a switch log.")
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()] or [(1, "")]
    number, line = lines[0]
    try:
        log = SwitchLog(Header.model_validate_json(line))
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        cause = ": ".join([*map(str, fault["loc"]), fault["msg"]])
        raise UserError(f"{path}, line {number}: this is not the header of a switch log ({cause}).") from None
    ended = False
    for number, line in lines[1:]:
        try:
            if ended:
                raise ValueError("nothing may follow the end line")
            ended = _read_line(log, number, line)
        except ValueError as error:
            raise UserError(f"{path}, line {number}: {error}.") from None
    if not ended:
        raise UserError(f"{path}, line {number}: the log is cut short, with no end line.")
    return log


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
