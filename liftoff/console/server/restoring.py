"""The routes that hand out a backup and take one back."""

import asyncio
import contextlib
import io
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from datetime import date
from pathlib import Path
from typing import IO, Any

from aiohttp import web

from liftoff.cabinet.storage.history import is_damage
from liftoff.console.server import backup
from liftoff.console.server.console import Console
from liftoff.console.server.guards import Refused
from liftoff.console.server.machine import Declined
from liftoff.errors import UserError
from liftoff.files import unused_path, write_atomically
from liftoff.readers.text import MB, BadFile
from liftoff.serving import PATIENCE_S

TOO_LARGE = f"A backup is at most {backup.LARGEST // MB} MB."


class Backups:
    def __init__(self, console: Console) -> None:
        self._console, self._machine = console, console.machine
        self._busy = asyncio.Lock()

    async def download(self, request: web.Request) -> web.Response:
        async with self._alone():
            return web.Response(body=io.BytesIO(await self._pack()), content_type="application/zip")

    async def restore(self, request: web.Request) -> dict[str, Any]:
        """With ?check, it only says what the backup holds."""
        async with self._alone():
            # Beside the data, since a temporary folder may be in a small computer's memory.
            with tempfile.TemporaryDirectory(prefix=".restoring-", dir=self._console.folder) as folder:
                try:
                    with Path(folder, "upload").open("w+b") as file:
                        await _receive(request, file)
                        found = await asyncio.to_thread(backup.unpack, file, self._machine.table, Path(folder))
                    high_score = await self._machine.ask("restore", folder=folder, only_check=True)
                except UserError as error:
                    raise Refused(getattr(error, "status", 400), f"{error} Nothing was changed.") from None
                summary = {"made": found.label.made, "games": found.games, "high_score": high_score}
                return summary if "check" in request.query else summary | {"kept": await self._put_back(found)}

    async def _put_back(self, found: backup.Unpacked) -> str:
        """Returns the name of the backup of what was there."""
        console = self._console
        kept = unused_path(console.folder / f"before-restore-{date.today()}", ".zip")
        async with console.notebook.file.changing() as notes:
            await asyncio.to_thread(write_atomically, kept, await self._pack_what_can_be_read())
            try:
                await self._machine.ask("restore", folder=str(found.folder), only_check=False)
            except Declined:
                kept.unlink()
                raise
            await asyncio.to_thread(backup.put_in_place, found, console.history)
            notes.profiles, notes.tournaments = found.notes.profiles, found.notes.tournaments
            for tournament in notes.tournaments:
                tournament.seen_up_to = min(tournament.seen_up_to, found.games)
        console.restores += 1
        console.files_changed()
        return kept.name

    async def _pack_what_can_be_read(self) -> bytes:
        """A damaged history is a reason to restore, so it must not stand in the way."""
        try:
            return await self._pack()
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
        self._console.history.put_aside()
        return await self._pack()

    async def _pack(self) -> bytes:
        console, file = self._console, io.BytesIO()
        stored, notes = await self._machine.ask("stored_text"), console.notebook.file.now
        await asyncio.to_thread(backup.pack, file, self._machine.table, stored, notes, console.history)
        return file.getvalue()

    @contextlib.asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        if self._busy.locked():
            raise UserError("Another backup is being made or restored. Try again in a moment.")
        async with self._busy:
            yield


async def _receive(request: web.Request, file: IO[bytes]) -> None:
    if (request.content_length or 0) > backup.LARGEST:
        raise Refused(413, TOO_LARGE)
    try:
        while piece := await asyncio.wait_for(request.content.readany(), PATIENCE_S):
            if file.tell() + len(piece) > backup.LARGEST:
                raise Refused(413, TOO_LARGE)
            await asyncio.to_thread(file.write, piece)
    except TimeoutError:
        raise BadFile("The file stopped arriving.") from None
