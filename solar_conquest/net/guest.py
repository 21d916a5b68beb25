"""A guest's link to a host. It joins again by itself when the link drops, and an action sent twice happens once."""

import asyncio
import contextlib
import json
import math
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import aiohttp

from liftoff.errors import UserError
from liftoff.names import printable
from solar_conquest.engine import Action, Refused
from solar_conquest.engine.saves import game_from
from solar_conquest.net.known import Chair, Known
from solar_conquest.net.messages import CHAT_KEPT, LONGEST_CHAT, VERSION, Message, encode

FIRST_TRY_S, RETRY_S, HEARTBEAT_S = 5, 0.1, 10
SLOWEST_RETRY_S = 1
LONGEST_REASON = 300


class Guest:
    def __init__(self, address: str, code: str, name: str, token: str, has_window: bool = False) -> None:
        self.address, self.known = address, Known()
        self.on_change: Callable[[Known], None] = lambda known: None
        self.on_refusal: Callable[[str], None] = lambda reason: None  # of something that had no id
        self._hello = {"version": VERSION, "code": code, "name": name, "token": token, "has_window": has_window}
        self._socket: aiohttp.ClientWebSocketResponse[Any] | None = None
        self._last_id = 0
        self._unanswered: dict[int, tuple[Message, asyncio.Future[None]]] = {}

    async def run(self, patience_s: float = math.inf) -> None:
        """Returns when the game is over. Raises UserError if the host refuses, or is out of reach for this long."""
        deadline, pause = time.monotonic() + FIRST_TRY_S, RETRY_S
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=FIRST_TRY_S)) as session:
            while True:
                with contextlib.suppress(aiohttp.ClientError, OSError):
                    async with session.ws_connect(f"ws://{self.address}/", heartbeat=HEARTBEAT_S) as socket:
                        await self._listen(socket)
                if self.known.game and self.known.game.stage == "over":
                    return
                if self.known.is_connected:
                    deadline, pause = time.monotonic() + patience_s, RETRY_S
                    self._learn(is_connected=False)
                if time.monotonic() > deadline:
                    raise UserError(
                        f"No game answers at {self.address}. Check the address, and that its host is running."
                    )
                await asyncio.sleep(pause)
                pause = min(SLOWEST_RETRY_S, pause * 1.5)

    async def act(self, seat: int, action: Action | None) -> None:
        """With no action, it is an undo. Returns once the host has saved it, or raises Refused."""
        self._last_id += 1
        message = {"type": "act", "action": encode(action)} if action else {"type": "undo"}
        number, answer = self._last_id, asyncio.get_running_loop().create_future()
        self._unanswered[number] = message | {"id": number, "seat": seat}, answer
        try:
            await self.send(self._unanswered[number][0])
            await answer
        finally:
            del self._unanswered[number]

    async def send(self, message: Message) -> None:
        with contextlib.suppress(ConnectionError):
            if self._socket and self.known.is_connected:
                await self._socket.send_json(message)

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse[Any]) -> None:
        self._socket = socket
        await socket.send_json({"type": "hello"} | self._hello)
        async for frame in socket:
            if frame.type != aiohttp.WSMsgType.TEXT:
                return
            try:
                await self._take(json.loads(frame.data))
            except ValueError, TypeError, KeyError, AttributeError, RecursionError:
                raise UserError(f"What answers at {self.address} is not a host of Solar Conquest.") from None
            if self.known.game and self.known.game.stage == "over":
                return

    async def _take(self, message: Message) -> None:
        known, waiting = self.known, self._unanswered.get(message.get("id") or 0)
        match message["type"]:
            case "welcome":
                self._last_id = max(self._last_id, message["last_id"])
                self._learn(is_connected=True, mine=tuple(map(int, message["seats"])), chat=(), awaited=[])
                for unanswered, _ in list(self._unanswered.values()):
                    await self.send(unanswered)
            case "room":
                chairs = tuple(Chair(**seat | {"name": printable(seat["name"])}) for seat in message["seats"][:6])
                watchers = tuple(map(printable, message["watchers"]))
                self._learn(chairs=chairs, watchers=watchers, preset=printable(message["preset"]))
            case "chat":
                line = printable(message["name"])[:LONGEST_CHAT], printable(message["text"])[:LONGEST_CHAT]
                self._learn(chat=(*known.chat, line)[-CHAT_KEPT:])
            case "game":
                game = game_from(message["view"], message["events"], message["history"])
                if known.game and not message["is_fresh"]:
                    game.log = known.game.log[: len(known.game.log) - message["undone"]] + game.log
                facts = {name: message[name] for name in ("is_fresh", "awaited", "undoer")}
                self._learn(game=game, offers=dict(message["offers"]), **facts)
            case "done" if waiting and not waiting[1].done():
                waiting[1].set_result(None)
            case "refused":
                reason = printable(message["reason"])[:LONGEST_REASON]
                if message["is_final"]:
                    raise UserError(reason)
                if not waiting:
                    self.on_refusal(reason)
                elif not waiting[1].done():
                    waiting[1].set_exception(Refused(reason))

    def _learn(self, **facts: Any) -> None:
        self.known = replace(self.known, **facts)
        self.on_change(self.known)
