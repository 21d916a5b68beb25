"""console.json, which holds the owner's profiles and tournaments."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from pydantic import Field

from liftoff.cabinet.storage.history import History
from liftoff.console.server import queries
from liftoff.console.server.kept import Kept, Name, Versioned
from liftoff.console.server.tournament import Plan, Tournament
from liftoff.errors import UserError
from liftoff.mpf_ext.patches.shared_config import SHARED
from liftoff.readers.yaml_files import read_yaml

FILE = "console.json"
MOST_PROFILES = MOST_TOURNAMENTS = 50


class Notes(Versioned):
    profiles: dict[Name, dict[str, int]] = Field(default_factory=dict, max_length=MOST_PROFILES)
    tournaments: list[Tournament] = Field(default_factory=list, max_length=MOST_TOURNAMENTS)


class Notebook:
    def __init__(self, folder: Path, history: History, pages: list[dict[str, Any]]) -> None:
        self.file, self._history = Kept(folder / FILE, Notes), history
        self._pages = {page["name"]: page for page in pages}
        choices = {(page["name"], value) for page in pages for value, _ in page["choices"]}
        self._ready_made = {
            name: dict(pair for pair in values.items() if pair in choices)
            for name, values in read_yaml(SHARED / "profiles.yaml").items()
        }

    def profiles(self) -> dict[str, dict[str, int]]:
        """One of the owner's takes the place of a ready-made one of its name."""
        found = self._ready_made | self.file.now.profiles
        return {name: {n: value for n, value in values.items() if n in self._pages} for name, values in found.items()}

    def spelt(self, name: str) -> str:
        return next((known for known in self.profiles() if known.casefold() == name.casefold()), name)

    async def save_profile(self, name: str, values: dict[str, int] | None) -> None:
        """With no values, it is deleted."""
        async with self.file.changing() as notes:
            name = self.spelt(name)
            if values is None:
                notes.profiles.pop(name, None)
            else:
                notes.profiles[name] = {n: value for n, value in values.items() if self._pages[n]["in_profiles"]}
            if len(notes.profiles) > MOST_PROFILES:
                raise UserError(f"At most {MOST_PROFILES} profiles are kept. Delete one first.")

    def tournament(self, wanted: str, notes: Notes | None = None) -> Tournament:
        if not (found := [one for one in (notes or self.file.now).tournaments if one.id == wanted]):
            raise UserError("There is no such tournament.")
        return found[0]

    async def begin(self, plan: Plan) -> None:
        async with self.up_to_date() as notes:
            if any(one.state != "finished" for one in notes.tournaments):
                raise UserError("Finish the tournament that is under way first.")
            if len(notes.tournaments) == MOST_TOURNAMENTS:
                raise UserError(f"At most {MOST_TOURNAMENTS} tournaments are kept. Delete one first.")
            latest, queue = await asyncio.to_thread(queries.count, self._history), plan.players * plan.games_each
            notes.tournaments.append(Tournament(**dict(plan), id=secrets.token_hex(4), queue=queue, seen_up_to=latest))

    @contextlib.asynccontextmanager
    async def up_to_date(self) -> AsyncIterator[Notes]:
        """Results come from the history, so none is lost while the console is down."""
        async with self.file.changing() as notes:
            for one in (one for one in notes.tournaments if one.state != "finished"):
                one.seen_up_to = min(one.seen_up_to, await asyncio.to_thread(queries.count, self._history))
                for number, game in await asyncio.to_thread(queries.since, self._history, one.seen_up_to):
                    one.take_in(number, game)
            yield notes
