"""Everything that a table has stored, as one zip file."""

import contextlib
import json
import lzma
import re
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO

import pydantic

from liftoff.cabinet.storage import stored_values
from liftoff.cabinet.storage.history import Game, History
from liftoff.console.server import kept
from liftoff.console.server.notebook import FILE as NOTES
from liftoff.console.server.notebook import Notes
from liftoff.files import write_atomically
from liftoff.names import LONGEST_NAME, printable
from liftoff.readers.text import MB, BadFile

LABEL, STORED, GAMES = "backup.json", "stored.json", "history.jsonl"
LOG = re.compile(r'games/[^./\\:*?"<>|\0-\x1f][^/\\:*?"<>|\0-\x1f]{0,200}\.log', re.IGNORECASE)
LARGEST, LARGEST_UNPACKED, MOST_FILES = 200 * MB, 2000 * MB, 5000
LARGEST_LOG, LONGEST_GAME = 20 * MB, 200_000
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, RuntimeError, ValueError)


class Label(kept.Versioned):
    table: str
    platform: str
    made: str


@dataclass
class Unpacked:
    """A backup that has passed its check. Its stored.json, history and logs are in `folder`."""

    folder: Path
    label: Label
    notes: Notes
    games: int


def pack(file: IO[bytes], table: dict[str, str], stored: str, notes: Notes, history: History) -> None:
    label = Label(table=table["name"], platform=table["platform"], made=f"{datetime.now():%Y-%m-%d %H:%M}")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:

        def add(name: str) -> IO[bytes]:
            return archive.open(name, "w")  # with no date, since a zip cannot hold the 1970 of a Pi with no clock

        for name, text in {LABEL: json.dumps(dict(label)), STORED: stored, NOTES: notes.model_dump_json()}.items():
            with add(name) as member:
                member.write(text.encode())
        with history.opened() as database, add(GAMES) as member:
            records = database.execute("SELECT CAST(record AS BLOB) FROM games ORDER BY id")
            while rows := records.fetchmany(500):
                member.write(b"".join(record + b"\n" for (record,) in rows))
        for path in sorted(history.path.parent.glob("games/*")):
            if LOG.fullmatch(name := f"games/{printable(path.name)}".replace("?", "_")) and path.is_file():
                with contextlib.suppress(FileNotFoundError):  # pruned just now
                    content = path.read_bytes()
                    with add(name) as member:
                        member.write(content)


def unpack(file: IO[bytes], table: dict[str, str], folder: Path) -> Unpacked:
    """Checks all but the values in stored.json, which only the cabinet can judge."""
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > LARGEST_UNPACKED:
                raise BadFile(f"A backup holds at most {MOST_FILES:,} files and {LARGEST_UNPACKED // MB:,} MB.")
            label = kept.parse(Label, _read(archive, LABEL, MB), LABEL)
            if (label.table, label.platform) != (table["name"], table["platform"]):
                other = printable(f"{label.table} ({label.platform})")[:LONGEST_NAME]
                raise BadFile(f"This backup is of {other}, and this is {table['name']} ({table['platform']}).")
            notes = kept.parse(Notes, _read(archive, NOTES, kept.LARGEST), NOTES)
            (folder / STORED).write_bytes(_read(archive, STORED, stored_values.LARGEST_FILE))
            (folder / "games").mkdir()
            for name in filter(LOG.fullmatch, archive.namelist()):
                (folder / name).write_bytes(_read(archive, name, LARGEST_LOG))
            (history := History(folder)).store(_games(archive))
    except DAMAGE:
        raise BadFile("This file is not a backup from the console, or it is damaged.") from None
    return Unpacked(folder, label, notes, history.rows("SELECT count(*) FROM games")[0][0])


def put_in_place(backup: Unpacked, history: History) -> None:
    """The history is replaced in one transaction. The logs join those that are there."""
    with History(backup.folder).opened() as source, contextlib.closing(sqlite3.connect(history.path)) as target:
        source.backup(target)
    for log in (backup.folder / "games").iterdir():
        write_atomically(history.path.parent / "games" / log.name, log.read_bytes())


def _open(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    if name not in archive.namelist():
        raise BadFile(f"This file is not a whole backup from the console: it has no {name}.")
    return archive.open(name)


def _read(archive: zipfile.ZipFile, name: str, most: int) -> bytes:
    with _open(archive, name) as member:
        content = member.read(most + 1)
    if len(content) > most:
        raise BadFile(f"{name} is over {most // MB} MB, which is too large for a file of its kind.")
    return content


def _games(archive: zipfile.ZipFile) -> Iterator[Game]:
    with _open(archive, GAMES) as member:
        for number, line in enumerate(iter(lambda: member.readline(LONGEST_GAME), b""), 1):
            try:
                yield Game.model_validate_json(line)
            except pydantic.ValidationError as error:
                raise BadFile(f"{GAMES} is damaged at line {number}. {kept.first_fault(error)}") from None
