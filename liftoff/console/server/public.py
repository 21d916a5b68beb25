"""The routes that need no pairing. Only initials can be changed through them."""

import asyncio
import hashlib
from collections.abc import Callable
from datetime import date
from importlib.resources import files
from typing import Annotated, Any

import pydantic
from aiohttp import web

from liftoff.cabinet.flow.records import INITIALS
from liftoff.console.server import queries
from liftoff.console.server.console import Console
from liftoff.console.server.guards import Handler, Refused, body_of, spend
from liftoff.console.server.kept import Model, Name, typed
from liftoff.console.server.viewers import Viewers
from liftoff.serving import Allowance

KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
PAGES = {"index.html": "", "tv.html": "tv"}


def _capitals(text: object) -> object:
    return text.upper() if isinstance(text, str) else text


class Signature(Model):
    game: Annotated[str, pydantic.Field(min_length=1)]
    player: int
    initials: Annotated[str, *typed(INITIALS), pydantic.BeforeValidator(_capitals)]


class Introduction(Model):
    name: Name


def token_of(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _fixed(content: bytes, kind: str) -> Handler:
    headers = {"Cache-Control": "no-cache", "ETag": f'"{hashlib.sha256(content).hexdigest()[:16]}"'}

    async def serve(request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=content, content_type=kind, headers=headers)

    return serve


class Public:
    def __init__(self, console: Console) -> None:
        self._console, self._machine = console, console.machine
        self._slow = Allowance(100, 20)
        self._pairings = Allowance(5, 1 / 120)
        self._answers: dict[str, tuple[object, asyncio.Future[Any]]] = {}

    def routes(self) -> list[web.RouteDef]:
        pages = [(path, path.name.rpartition(".")[2]) for path in (files("liftoff.console") / "pages").iterdir()]
        return [
            *(
                web.get(f"/{PAGES.get(p.name, p.name)}", _fixed(p.read_bytes(), KINDS[k]))
                for p, k in pages
                if k in KINDS
            ),
            web.get("/playfield.jpg", self._picture),
            web.get("/api/live", Viewers(self._console).serve),
            web.get("/api/status", self._status),
            web.get("/api/table", self._table),
            web.get("/api/rules", self._rules),
            web.get("/api/leaderboards", self._leaderboards),
            web.get("/api/games", self._games),
            web.post("/api/initials", self._sign),
            web.post("/api/pair", self._ask_to_pair),
            web.get("/api/pair", self._pairing),
        ]

    async def _once(self, name: str, version: object, work: Callable[[], Any]) -> Any:
        """When a game ends every viewer asks at once, and they share one answer."""
        known, answer = self._answers.get(name, (None, None))
        if not answer or known != version or (answer.done() and answer.exception()):
            self._answers[name] = version, (answer := asyncio.ensure_future(asyncio.to_thread(work)))
        return await asyncio.shield(answer)

    async def _picture(self, request: web.Request) -> web.StreamResponse:
        return await _fixed(await self._once("picture", None, self._console.playfield.picture), "image/jpeg")(request)

    async def _status(self, request: web.Request) -> web.Response:
        return web.json_response(self._console.status)

    async def _table(self, request: web.Request) -> web.Response:
        table = self._machine.table
        return web.json_response({"name": table["name"], "title": self._console.title, "platform": table["platform"]})

    async def _rules(self, request: web.Request) -> web.Response:
        spend(self._slow, request)
        return web.json_response(await self._machine.ask("rules"))

    async def _leaderboards(self, request: web.Request) -> web.Response:
        status, today = self._console.status, date.today()
        version = status["history_version"], today
        boards = await self._once("boards", version, lambda: queries.boards(self._console.history, today))
        return web.json_response({"all_time": [{"initials": ""} | one for one in status["best_scores"]]} | boards)

    async def _games(self, request: web.Request) -> web.Response:
        spend(self._slow, request)
        before = request.query.get("before", "9" * 18)
        if not (before.isascii() and before.isdecimal() and len(before) <= 18):
            raise Refused(400, "before: give the number of a game.")
        games = await asyncio.to_thread(queries.recent, self._console.history, int(before))
        return web.json_response([queries.described(number, game) for number, game in games])

    async def _sign(self, request: web.Request) -> web.Response:
        spend(self._slow, request)
        asked = await body_of(request, Signature)
        await self._machine.ask("sign", **dict(asked))
        return web.json_response({})

    async def _ask_to_pair(self, request: web.Request) -> web.Response:
        name = (await body_of(request, Introduction)).name
        spend(self._pairings, request, "This device has asked too often. Try again in two minutes.")
        return web.json_response(await self._console.devices.ask(name))

    async def _pairing(self, request: web.Request) -> web.Response:
        devices, token = self._console.devices, token_of(request)
        if device := devices.of(token):
            return web.json_response({"state": "paired", "id": device.id})
        return web.json_response({"state": "waiting" if devices.is_asking(token) else "unpaired"})
