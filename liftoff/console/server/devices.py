"""The owner's paired devices. Only a hash of each token is kept."""

import asyncio
import hashlib
import logging
import secrets
from datetime import date
from pathlib import Path

from pydantic import Field

from liftoff.console.server.kept import Kept, Model, Name, Versioned
from liftoff.console.server.machine import Machine
from liftoff.errors import UserError

MOST_DEVICES = 20
ANSWER_WITHIN_S = 70


class Device(Model):
    id: str
    name: Name
    paired: str
    token_hash: str


class DeviceFile(Versioned):
    devices: list[Device] = Field(default_factory=list)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Devices:
    def __init__(self, folder: Path, machine: Machine) -> None:
        self.file, self._machine = Kept(folder / "paired.json", DeviceFile), machine
        self._asking: dict[str, asyncio.Task[None]] = {}  # by the token's hash

    def of(self, token: str) -> Device | None:
        digest = _hash(token)
        return next((device for device in self.file.now.devices if device.token_hash == digest), None)

    def is_asking(self, token: str) -> bool:
        return _hash(token) in self._asking

    async def ask(self, name: str) -> dict[str, str]:
        """The token is worth nothing until the button has been pressed."""
        code, token = await self._machine.ask("ask_to_pair", name=name), secrets.token_urlsafe(32)
        device = Device(id=secrets.token_hex(4), name=name, paired=date.today().isoformat(), token_hash=_hash(token))
        self._asking[device.token_hash] = asyncio.create_task(self._add_if_confirmed(device))
        return {"code": code, "token": token}

    async def remove(self, wanted: str) -> None:
        async with self.file.changing() as file:
            file.devices = [device for device in file.devices if device.id != wanted]

    async def _add_if_confirmed(self, device: Device) -> None:
        try:
            if await self._machine.ask("await_pairing", ANSWER_WITHIN_S):
                async with self.file.changing() as file:  # the oldest goes, or lost phones could lock the owner out
                    file.devices = [*file.devices, device][-MOST_DEVICES:]
        except UserError as error:
            logging.warning("A device could not be paired: %s", error)
        finally:
            del self._asking[device.token_hash]
