"""The file that keeps a table's settings, credits, audits and scores, and its spare copy."""

import contextlib
import copy
import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic

from liftoff.cabinet.money.credits import MOST_CREDITS
from liftoff.errors import UserError
from liftoff.files import locked, write_atomically

FORMAT = 1
LARGEST_FILE = 1_000_000

Count = Annotated[int, pydantic.Field(ge=0, lt=10**15)]
Strict = pydantic.ConfigDict(strict=True, validate_assignment=True, extra="allow", defer_build=True)


class BestScore(pydantic.BaseModel):
    model_config = Strict
    score: Count
    date: Annotated[str, pydantic.Field(pattern=r"^\d{4}-\d\d-\d\d$")]


class Values(pydantic.BaseModel):
    """The cabinet's own stored machine variables. Settings, and a table's persistent variables, stand beside them."""

    model_config = Strict
    replay_level_1: Count = 0
    replay_level_2: Count = 0
    replay_level_3: Count = 0
    high_score: Count = 10_000
    credits: Annotated[int, pydantic.Field(ge=0, le=MOST_CREDITS)] = 0
    audit_plays: Count = 0
    audit_replays: Count = 0
    audit_high_scores: Count = 0
    audit_coins_1: Count = 0
    audit_coins_2: Count = 0
    audit_coins_3: Count = 0
    link_losses: Count = 0
    part_paid: dict[str, Count] = {}
    quiet_games: dict[str, Count] = {}
    unseen_faults: dict[str, str] = {}
    last_game: Annotated[list[Count], pydantic.Field(max_length=4)] = []
    best_scores: list[BestScore] = []


class File(pydantic.BaseModel):
    model_config = Strict
    format: Literal[1]
    values: dict[str, Any]


def defaults() -> dict[str, Any]:
    return {name: copy.copy(field.default) for name, field in Values.model_fields.items()}


def bad_names(values: dict[str, Any], settings: dict[str, Collection[Any]]) -> set[str]:
    """The values that are of the wrong type or out of range."""
    bad = {
        name
        for name, allowed in settings.items()
        if name in values and not any(values[name] == one and type(values[name]) is type(one) for one in allowed)
    }
    try:
        Values.model_validate(values)
    except pydantic.ValidationError as error:
        bad |= {str(fault["loc"][0]) for fault in error.errors()}
    return bad


@dataclass
class StoredValues:
    folder: Path

    @property
    def copies(self) -> tuple[Path, Path]:
        return self.folder / "stored.json", self.folder / "stored.spare.json"

    @contextlib.contextmanager
    def claimed(self) -> Iterator[None]:
        """Two programs writing one file would undo each other's changes."""
        with contextlib.ExitStack() as stack:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(locked(self.folder))
            except BlockingIOError:
                message = f"This table is already running, with its data in {self.folder}. Stop that one first."
                raise UserError(message) from None
            except OSError:
                pass  # the first save will report it
            yield

    @staticmethod
    def text(values: dict[str, Any]) -> str:
        return json.dumps({"format": FORMAT, "values": values}, indent=1, sort_keys=True)

    def save(self, values: dict[str, Any]) -> None:
        text = self.text(values)
        for path in self.copies:
            write_atomically(path, text)

    def load(self, settings: dict[str, Collection[Any]], report: Callable[[str], None]) -> dict[str, Any]:
        """Each value from the main copy if it is sound there, and otherwise from the spare."""
        values: dict[str, Any] = {}
        if not any(path.exists() for path in self.copies):
            return values
        for path in reversed(self.copies):
            try:
                found = self._read(path)
            except FileNotFoundError:
                report(f"{path.name} was missing")
            except OSError as error:
                report(f"{path.name} could not be read ({error.strerror}){self._keep_aside(path)}")
            except (ValueError, RecursionError):
                report(f"{path.name} was damaged or of a later format{self._keep_aside(path)}")
            else:
                if bad := bad_names(found, settings):
                    report(f"{path.name} had bad values for {', '.join(sorted(bad))}{self._keep_aside(path)}")
                values |= {name: value for name, value in found.items() if name not in bad}
        return values

    @staticmethod
    def _read(path: Path) -> dict[str, Any]:
        with path.open("rb") as file:
            return File.model_validate(json.loads(file.read(LARGEST_FILE))).values

    @staticmethod
    def _keep_aside(path: Path) -> str:
        aside = path.with_name(f"{path.stem}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.json")
        try:
            path.rename(aside)
        except OSError:
            return ""
        return f" and is kept as {aside.name}"
