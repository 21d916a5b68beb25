"""The file that keeps a table's settings, credits, audits and scores, and its spare copy."""

import contextlib
import json
import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from liftoff.cabinet.storage.values import BestScore, bad_names, defaults
from liftoff.errors import UserError
from liftoff.files import locked, unused_path, write_atomically
from liftoff.names import LONGEST_NAME, did_you_mean, printable, respelt
from liftoff.readers.json_files import LaterFormat, parse_json, place_of, refuse_later
from liftoff.readers.text import MB, BadFile, read_bytes

FORMAT = 1
LARGEST_FILE = 1 * MB
ROOM_TO_GROW = 50_000
MOST_FAULTS = 10
KEPT_AS = " It is kept as "
FROM_CODE = "made_by_code"  # names that a table's Python made persistent, and that its config therefore lacks
FIELDS = ("format", "values", FROM_CODE)


@dataclass
class StoredValues:
    folder: Path
    settings: dict[str, Collection[Any]]  # the values that each may take
    variables: Collection[str] = ()  # the table's other persistent ones
    faults: list[str] = field(default_factory=list)  # what `load` had to mend
    remarks: list[str] = field(default_factory=list)  # what it passed over

    def __post_init__(self) -> None:
        self._known = {*defaults(), *self.settings, *self.variables}
        self._unknown_fields: dict[str, Any] = {}
        self._unknown_values: dict[str, Any] = {}
        self._to_keep_aside: dict[Path, Path] = {}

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

    def text(self, values: dict[str, Any]) -> str:
        fields = self._unknown_fields | {"format": FORMAT, "values": self._unknown_values | values}
        if from_code := sorted(values.keys() - self._known):
            fields[FROM_CODE] = from_code
        return _text(fields)

    def keep_unknown_of(self, other: StoredValues) -> None:
        self._unknown_fields, self._unknown_values = other._unknown_fields, other._unknown_values

    def save(self, values: dict[str, Any]) -> None:
        """A damaged copy is put aside only now, so that a power cut cannot take it before its fault is on record."""
        text = self.text(values)
        for path in self.copies:
            write_atomically(path, text, self._to_keep_aside.get(path))
            self._to_keep_aside.pop(path, None)

    def load(self) -> dict[str, Any]:
        """Each value from the main copy if it is sound there, and otherwise from the spare. It writes nothing."""
        values: dict[str, Any] = {}
        if not any(map(os.path.lexists, self.copies)):
            return values
        unusable = 0
        for path in reversed(self.copies):
            try:
                values |= self._sound_values(path)
            except LaterFormat as error:
                raise LaterFormat(f"{error} To start afresh, move it and its other copy out of that folder.") from None
            except BadFile as error:
                self._damaged(path, str(error))
                unusable += 1
        self.faults.reverse()
        if unusable == len(self.copies):
            self.faults.append("Neither copy could be used, so the settings, audits and scores began afresh.")
        if self.faults:
            values["data_faults"] = list(dict.fromkeys([*self.faults, *values.get("data_faults", ())]))[:MOST_FAULTS]
        return values

    def load_as_it_is(self) -> dict[str, Any]:
        """The main copy alone, which must have nothing to mend."""
        values = self._sound_values(self.copies[0])
        if self.faults:
            raise BadFile(self.faults[0].partition(KEPT_AS)[0])
        return values

    def _sound_values(self, path: Path) -> dict[str, Any]:
        content = read_bytes(path, LARGEST_FILE, path.name)
        fields = _checked(parse_json(content, path.name), path)
        known = {*self._known, *fields.get(FROM_CODE, ())}
        found = respelt(fields["values"], known)
        if isinstance(best := found.get("best_scores"), list):
            found["best_scores"] = [
                respelt(one, BestScore.model_fields) if isinstance(one, dict) else one for one in best
            ]
        if bad := bad_names(found, self.settings):
            places = ", ".join(f"{name}{place_of(name, content)} ({bad[name]})" for name in sorted(bad))
            self._damaged(path, f"{path.name} had a bad value for {places}.")
        # These come from one copy alone, or else the spare would bring back a key that the owner has deleted.
        self._unknown_fields = {name: value for name, value in fields.items() if name not in FIELDS}
        self._unknown_values = {name: value for name, value in found.items() if name not in known}
        self.remarks = [
            f'{path.name} has the unknown key "{printable(name)[:LONGEST_NAME]}"{place_of(name, content)}. '
            f"It is kept, and has no effect.{self._advice(name)}"
            for name in [*self._unknown_values, *self._unknown_fields][:MOST_FAULTS]
        ]
        return {name: value for name, value in found.items() if name in known and name not in bad}

    def _advice(self, name: str) -> str:
        return ' It belongs inside "values".' if name.lower() in self._known else did_you_mean(name, self._known)

    def _damaged(self, path: Path, fault: str) -> None:
        if os.path.lexists(path):
            aside = unused_path(path.with_name(f"{path.stem}.damaged-{date.today()}"), ".json")
            self._to_keep_aside[path] = aside
            self.faults.append(f"{fault}{KEPT_AS}{aside.name}.")
        else:
            self.faults.append(f"{path.name} was missing.")


def _text(fields: dict[str, Any]) -> str:
    return json.dumps(fields, indent=1, sort_keys=True)


def _checked(parsed: object, path: Path) -> dict[str, Any]:
    fields = respelt(parsed, (*FIELDS, "release")) if isinstance(parsed, dict) else {}
    refuse_later(fields, "format", FORMAT, path)
    from_code = fields.get(FROM_CODE, [])
    is_list_of_names = isinstance(from_code, list) and all(isinstance(name, str) for name in from_code)
    if fields.get("format") != FORMAT or not isinstance(fields.get("values"), dict) or not is_list_of_names:
        raise BadFile(f'{path.name} is damaged: it must be {{"format": {FORMAT}, "values": {{...}}}}.')
    if len(_text(fields)) > LARGEST_FILE - ROOM_TO_GROW:
        raise BadFile(f"{path.name} would be over {LARGEST_FILE // MB} MB once saved, which is too large.")
    return fields
