"""What the routes share: the machine, the stored data, and the news that viewers are sent."""

import asyncio
import json
import logging
import sqlite3
from pathlib import Path
from typing import Any

from liftoff.cabinet.storage.history import History
from liftoff.console.server.devices import Devices
from liftoff.console.server.machine import Machine
from liftoff.console.server.notebook import Notebook
from liftoff.console.server.picture import Playfield
from liftoff.errors import UserError

FOR_THE_OWNER = ("machine", "owner")
NEXT_UP = 8


class Console:
    def __init__(self, machine: Machine, folder: Path, playfield: Playfield) -> None:
        self.machine, self.folder, self.playfield = machine, folder, playfield
        self.history, self.devices = History(folder), Devices(folder, machine)
        self.notebook = Notebook(folder, self.history, machine.table["pages"])
        self.texts: dict[str, str] = {}  # the latest message of each topic
        self.viewers: set[asyncio.Event] = set()  # each is set when there is news
        self.status: dict[str, Any] = {}
        self.restores = 0
        self._history_changed = asyncio.Event()
        machine.on_news = self._machine_changed
        self.devices.file.on_change = self.notebook.file.on_change = self.files_changed
        self.files_changed()

    @property
    def title(self) -> str:
        return (self.playfield.layout and self.playfield.layout.look.title) or self.machine.table["name"]

    async def keep_up_with_history(self) -> None:
        while True:
            await self._history_changed.wait()
            self._history_changed.clear()
            try:
                async with self.notebook.up_to_date():
                    pass
            except (UserError, sqlite3.Error, ValueError) as error:
                logging.warning("The tournament could not be brought up to date: %s", error)

    def files_changed(self) -> None:
        devices, notes = self.devices.file, self.notebook.file
        owner = {
            "devices": [device.model_dump(exclude={"token_hash"}) for device in devices.now.devices],
            "profiles": [
                {"name": name, "values": values, "own": name in notes.now.profiles}
                for name, values in self.notebook.profiles().items()
            ],
            "tournaments": [one.model_dump() | {"standings": one.standings()} for one in notes.now.tournaments],
            "faults": [file.fault for file in (devices, notes) if file.fault],
        }
        self._publish("owner", owner)
        self._tournament = None
        for one in notes.now.tournaments[-1:]:
            fields = one.model_dump(include={"title", "state", "ranked_by"})
            self._tournament = fields | {"queue": one.queue[:NEXT_UP], "standings": one.standings()}
        self._machine_changed("status")

    def _machine_changed(self, topic: str) -> None:
        if topic == "machine":
            self._publish(topic, self.machine.news[topic])
        elif topic == "status":
            status = dict(self.machine.status)
            status["history_version"] = status.pop("history_writes") + self.restores
            if status["history_version"] != self.status.get("history_version"):
                self._history_changed.set()
            self.status = status
            self._publish("status", status)
            self._publish("tournament", {"tournament": self._tournament})

    def _publish(self, topic: str, news: dict[str, Any]) -> None:
        if (text := json.dumps({"topic": topic} | news)) != self.texts.get(topic):
            self.texts[topic] = text
            for viewer in self.viewers:
                viewer.set()
