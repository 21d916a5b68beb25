"""The routes for a paired device."""

import asyncio
from datetime import date
from typing import Any, Literal

from aiohttp import web

from liftoff.console.server import queries
from liftoff.console.server.console import Console
from liftoff.console.server.guards import Handler, Refused, body_of
from liftoff.console.server.kept import Model, Name
from liftoff.console.server.public import token_of
from liftoff.console.server.restoring import Backups
from liftoff.console.server.tournament import Plan
from liftoff.errors import UserError

BETWEEN_GAMES = ("attract", "self_test")


class Settings(Model):
    values: dict[Name, int]


class ProfileOrder(Model):
    action: Literal["apply", "save", "delete"]
    name: Name


class Strength(Model):
    name: Name
    ms: int


class Tap(Model):
    name: Name
    ms: int | None = None
    seen_at: int


class Trial(Model):
    kind: Literal["lamp", "displays", "sound", "nothing"]
    name: str = ""


class TournamentOrder(Model):
    action: Literal["running", "paused", "finished", "delete", "add", "front", "back", "out", "strike_out"]
    name: Name | None = None
    game: str = ""


class Owner:
    def __init__(self, console: Console) -> None:
        self._console, self._machine, self._notebook = console, console.machine, console.notebook

    def routes(self) -> list[web.RouteDef]:
        backups = Backups(self._console)
        handlers = {
            "GET /table": self._table,
            "GET /audits": self._audits,
            "POST /settings": self._relayed("adjust", Settings),
            "POST /profiles": self._profile,
            "POST /pulse": self._relayed("pulse", Tap),
            "POST /strength": self._relayed("keep_pulse", Strength),
            "POST /trial": self._relayed("try_out", Trial),
            "POST /tournaments": self._begin_tournament,
            "POST /tournaments/{id}": self._change_tournament,
            "GET /tournaments/{id}": self._spreadsheet,
            "GET /backup": backups.download,
            "POST /restore": backups.restore,
            "DELETE /devices/{id}": self._remove_device,
        }
        return [
            web.route(route.split()[0], f"/api/owner{route.split()[1]}", self._paired_only(handler))
            for route, handler in handlers.items()
        ]

    def _paired_only(self, handler: Any) -> Handler:
        async def serve(request: web.Request) -> web.StreamResponse:
            if not self._console.devices.of(token_of(request)):
                raise Refused(401, "This device is not paired.")
            answer = await handler(request)
            return answer if isinstance(answer, web.StreamResponse) else web.json_response(answer)

        return serve

    def _relayed(self, order: str, kind: type[Model]) -> Any:
        async def relay(request: web.Request) -> Any:
            return await self._machine.ask(order, **dict(await body_of(request, kind)))

        return relay

    async def _table(self, request: web.Request) -> dict[str, Any]:
        return self._machine.table | {"places": self._console.playfield.places}

    async def _audits(self, request: web.Request) -> dict[str, Any]:
        features = self._machine.table["features"]
        return await asyncio.to_thread(queries.audits, self._console.history, date.today(), features)

    async def _profile(self, request: web.Request) -> list[str]:
        order = await body_of(request, ProfileOrder)
        if order.action != "apply":
            values = await self._machine.ask("settings") if order.action == "save" else None
            await self._notebook.save_profile(order.name, values)
            return []
        if (values := self._notebook.profiles().get(self._notebook.spelt(order.name))) is None:
            raise UserError(f"There is no profile {order.name}.")
        return await self._machine.ask("adjust", values=values)

    async def _begin_tournament(self, request: web.Request) -> None:
        plan = await body_of(request, Plan)
        self._require_no_game()
        await self._notebook.begin(plan)

    async def _change_tournament(self, request: web.Request) -> None:
        order = await body_of(request, TournamentOrder)
        async with self._notebook.up_to_date() as notes:
            tournament = self._notebook.tournament(request.match_info["id"], notes)
            if order.action == "delete":
                notes.tournaments.remove(tournament)
            elif tournament.state == "finished":
                raise UserError("That tournament is over.")
            elif order.action in ("running", "paused", "finished"):
                self._require_no_game()
                tournament.state = order.action
            elif not order.name:
                raise Refused(400, "name: say which player.")
            elif order.action == "add":
                tournament.add(order.name)
            else:
                self._require_no_game()
                if order.action == "strike_out":
                    tournament.strike_out(order.name, order.game)
                else:
                    tournament.move(order.name, order.action)

    def _require_no_game(self) -> None:
        """Or the game's scores would go to the wrong people."""
        if self._console.status["state"] not in BETWEEN_GAMES:
            raise UserError("A game is being played. Do this when it is over.")

    async def _spreadsheet(self, request: web.Request) -> web.Response:
        content = self._notebook.tournament(request.match_info["id"]).spreadsheet()
        return web.Response(body=content, content_type="text/csv", charset="utf-8")

    async def _remove_device(self, request: web.Request) -> None:
        await self._console.devices.remove(request.match_info["id"])
