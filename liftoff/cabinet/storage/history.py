"""Every finished game, in SQLite. The cabinet writes it and the console reads it, each from its own process."""

import contextlib
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import pydantic
from pydantic import Field

from liftoff import __version__
from liftoff.cabinet.storage.values import Count
from liftoff.files import unused_path
from liftoff.readers.json_files import refuse_later

FORMAT = 1
WAIT_FOR_WRITER_S = 60
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS about (release TEXT);
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, key TEXT UNIQUE, day TEXT, record TEXT);
CREATE TABLE IF NOT EXISTS scores (
    game INTEGER, player INTEGER, day TEXT, score INTEGER, initials TEXT, PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS games_by_day ON games (day);
CREATE INDEX IF NOT EXISTS scores_by_size ON scores (score DESC, game, day, initials);
CREATE INDEX IF NOT EXISTS scores_by_name ON scores (initials, score, day);
INSERT INTO about VALUES ('{__version__}');
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Record(pydantic.BaseModel, extra="forbid", strict=True, defer_build=True):
    pass


class Play(Record):
    """One player's part in a game."""

    score: Count = 0
    initials: Annotated[str, Field(max_length=3)] = ""
    ball_seconds: list[Annotated[float, Field(ge=0, lt=10**7)]] = Field(default_factory=list)
    points: dict[str, Annotated[int, Field(gt=-(10**15), lt=10**15)]] = Field(default_factory=dict)  # by source
    features: list[str] = Field(default_factory=list)


class Game(Record):
    key: str
    ended: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}$")]  # local time
    players: Annotated[list[Play], Field(min_length=1, max_length=4)]


class History:
    """Games are numbered from 1 in the order that they were played, whatever the clock said."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.sqlite"

    @contextlib.contextmanager
    def opened(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when it ends."""
        with contextlib.closing(sqlite3.connect(self.path, timeout=WAIT_FOR_WRITER_S)) as database:
            (found,) = database.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                refuse_later({"format": found, "release": _release(database)}, "format", FORMAT, self.path.name)
            database.execute("PRAGMA synchronous = FULL")
            if not found:
                database.execute("PRAGMA journal_mode = WAL")  # so that a reader never holds up the writer
                database.executescript(SCHEMA)
            with database:
                yield database

    def store(self, games: Iterable[Game]) -> None:
        """A game that is there already keeps its number."""
        with self.opened() as database:
            for game in games:
                day = game.ended[:10]
                (number,) = database.execute(
                    "INSERT INTO games (key, day, record) VALUES (?, ?, ?) "
                    "ON CONFLICT (key) DO UPDATE SET record = excluded.record RETURNING id",
                    (game.key, day, game.model_dump_json()),
                ).fetchone()
                rows = [(number, seat, day, play.score, play.initials) for seat, play in enumerate(game.players, 1)]
                database.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?, ?, ?, ?)", rows)

    def rows(self, query: str, *arguments: Any) -> list[Any]:
        with self.opened() as database:
            return database.execute(query, arguments).fetchall()

    def put_aside(self) -> Path:
        aside = unused_path(self.path.with_name(f"history.damaged-{date.today()}"), ".sqlite")
        for ending in ("-wal", "-shm", ""):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").rename(f"{aside}{ending}")
        return aside


def is_damage(error: Exception) -> bool:
    """As against a full disk, say."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _release(database: sqlite3.Connection) -> str | None:
    with contextlib.suppress(sqlite3.Error, TypeError):
        return database.execute("SELECT release FROM about").fetchone()[0]
    return None
