"""What every request must pass: limits, and proof that it comes from our own page."""

import asyncio
import ipaddress
import logging
import socket
import sqlite3
from collections.abc import Awaitable, Callable

import pydantic
from aiohttp import web

from liftoff.console.server.kept import first_fault
from liftoff.errors import UserError
from liftoff.readers.text import BadFile
from liftoff.serving import PATIENCE_S, Allowance

LARGEST_REQUEST = 32_000
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Refused(UserError):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def spend(allowance: Allowance, request: web.Request, refusal: str = "Too many requests. Slow down.") -> None:
    if not allowance.spend(request.remote):
        raise Refused(429, refusal)


class Guard:
    def __init__(self, host: str) -> None:
        own = socket.gethostname().lower()
        self._names = {host, "localhost", own, f"{own.partition('.')[0]}.local"}
        self._requests = Allowance(400, 200)

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            spend(self._requests, request)
            self._check_host(request)
            if request.headers.get("Origin", f"http://{request.host}").lower() != f"http://{request.host}".lower():
                raise Refused(403, "Only the console's own pages may use it.")
            return await handler(request)
        except UserError as error:
            status = getattr(error, "status", 400 if isinstance(error, BadFile) else 409)
            response = web.json_response({"error": str(error)}, status=status)
        except ConnectionError:
            response = web.Response(status=400)  # for nobody
        except (sqlite3.Error, OSError) as error:
            logging.warning("The table's data cannot be used: %s", error)
            reason = getattr(error, "strerror", None) or error
            response = web.json_response({"error": f"The table's data cannot be used: {reason}."}, status=500)
        if request.can_read_body:
            response.force_close()
        return response

    def _check_host(self, request: web.Request) -> None:
        """Another site can point a name of its own at this computer, so only our own names will do."""
        host = request.headers.get("Host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        try:
            address = ipaddress.ip_address(name)
            is_ours = address.is_loopback or name == (request.get_extra_info("sockname") or [""])[0]
        except ValueError:
            is_ours = False
        if not (is_ours or name in self._names):
            raise Refused(403, "Open the console by the address that the machine shows.")


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


async def body_of[Body: pydantic.BaseModel](request: web.Request, kind: type[Body]) -> Body:
    """JSON, which a form on another site cannot send."""
    if request.content_type != "application/json":
        raise Refused(415, "Send JSON, as application/json.")
    try:
        if (request.content_length or 0) > LARGEST_REQUEST:
            raise web.HTTPRequestEntityTooLarge(LARGEST_REQUEST, request.content_length or 0)
        return kind.model_validate_json(await asyncio.wait_for(request.read(), PATIENCE_S))
    except web.HTTPRequestEntityTooLarge:
        raise Refused(413, f"A request is at most {LARGEST_REQUEST:,} bytes.") from None
    except TimeoutError:
        raise Refused(408, "The request did not arrive in time.") from None
    except pydantic.ValidationError as error:
        raise Refused(400, first_fault(error)) from None
