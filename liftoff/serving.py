"""Running one of our aiohttp servers, within limits on connections."""

import asyncio
import contextlib
import logging
import time
import weakref
from collections.abc import AsyncIterator, Hashable
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from liftoff.addresses import cannot_listen
from liftoff.errors import UserError

MOST_CONNECTIONS, MOST_FROM_ONE = 200, 100
PATIENCE_S = 10
TOO_MANY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 21\r\n\r\nToo many connections."


class Allowance:
    """So many at once for each asker, and then so many a second."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._at_once, self._gap = at_once, 1 / a_second
        self._paid_up_at: dict[Hashable, float] = {}

    def spend(self, asker: Hashable) -> bool:
        """Whether there was any left."""
        now = time.monotonic()
        if asker not in self._paid_up_at:
            self._paid_up_at = {other: at for other, at in self._paid_up_at.items() if at > now}
        due = max(now, self._paid_up_at.get(asker, now)) + self._gap
        if is_left := due - now <= self._at_once * self._gap + 1e-6:
            self._paid_up_at[asker] = due
        return is_left


@contextlib.asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Yields the port, which the system chooses for 0."""
    spoken: weakref.WeakSet[Any] = weakref.WeakSet()  # the transports that have made a request

    @web.middleware
    async def note(request: web.Request, handler: Any) -> web.StreamResponse:
        if request.transport:
            spoken.add(request.transport)
        return await handler(request)

    logging.getLogger("aiohttp").setLevel(logging.ERROR)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    app.middlewares.insert(0, note)
    options = {"access_log": None, "keepalive_timeout": PATIENCE_S, "auto_decompress": False}
    await (runner := web.AppRunner(app, shutdown_timeout=0.01, **options)).setup()  # type: ignore[arg-type]
    try:
        listener = await asyncio.get_running_loop().create_server(lambda: _Gate(runner.server, spoken), host, port)
    except OSError as error:
        raise UserError(cannot_listen(host, port, error)) from None
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
        await runner.cleanup()


class _Gate(asyncio.Protocol):
    """Hands a connection to aiohttp if there is room, and drops it if it then says nothing."""

    def __init__(self, server: Any, spoken: weakref.WeakSet[Any]) -> None:
        self._server, self._spoken = server, spoken

    def connection_made(self, transport: Any) -> None:
        others = [_address(one.transport) for one in self._server.connections if one.transport]
        if len(others) >= MOST_CONNECTIONS or others.count(_address(transport)) >= MOST_FROM_ONE:
            transport.write(TOO_MANY)
            transport.close()
            return
        transport.set_protocol(handler := self._server())
        handler.connection_made(transport)
        asyncio.get_running_loop().call_later(PATIENCE_S, lambda: transport in self._spoken or transport.abort())


def _address(transport: Any) -> str:
    return (transport.get_extra_info("peername") or [""])[0]


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp would quote a malformed request, with any token in it, and report a visitor who hangs up early."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
