"""Starts the web server, once the machine is there to be shown."""

import asyncio
import contextlib
import logging
import shutil
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from io import StringIO
from pathlib import Path
from typing import Any

import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError

from liftoff.addresses import cannot_listen, is_loopback, reachable_at
from liftoff.console.server.console import Console
from liftoff.console.server.guards import LARGEST_REQUEST, PATIENCE_S, Guard, add_headers
from liftoff.console.server.machine import Machine
from liftoff.console.server.owner import Owner
from liftoff.console.server.picture import Playfield
from liftoff.console.server.public import Public
from liftoff.errors import UserError

LONGEST_LINE = 2**24
NEW_ADDRESS_WITHIN_S = 10


async def serve(host: str, port: int, config: dict[str, Any], connection: socket.socket, ready: bytes) -> None:
    """Returns when MPF has gone."""
    logging.getLogger("aiohttp").setLevel(logging.ERROR)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    reader, writer = await asyncio.open_connection(sock=connection, limit=LONGEST_LINE)
    writer.write(ready)
    machine = Machine(reader, writer)
    tasks = [asyncio.create_task(job) for job in (machine.listen(), _run(host, port, config, machine))]
    with contextlib.closing(writer):
        for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            task.result()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp would quote a malformed request, token and all."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


async def _run(host: str, port: int, config: dict[str, Any], machine: Machine) -> None:
    await machine.ready.wait()
    with tempfile.TemporaryDirectory() if not machine.table["folder"] else contextlib.nullcontext() as scratch:
        folder = Path(scratch or machine.table["folder"])
        for leftover in folder.glob(".restoring-*"):
            shutil.rmtree(leftover, ignore_errors=True)
        console = Console(machine, folder, Playfield(config))
        async with listening(console, host, port) as port:
            await asyncio.gather(console.keep_up_with_history(), _announce(machine, host, port))


@contextlib.asynccontextmanager
async def listening(console: Console, host: str, port: int) -> AsyncIterator[int]:
    """Yields the port, which the system chooses for 0."""
    guard = Guard(host)
    app = web.Application(middlewares=[guard.check], client_max_size=LARGEST_REQUEST)
    app.add_routes([*Public(console).routes(), *Owner(console).routes()])
    app.on_response_prepare.append(add_headers)
    runner = web.AppRunner(
        app, access_log=None, keepalive_timeout=PATIENCE_S, auto_decompress=False, shutdown_timeout=0.01
    )
    await runner.setup()
    server = runner.server
    assert server
    try:
        listener = await asyncio.get_running_loop().create_server(lambda: guard.gate(server), host, port)
    except OSError as error:
        raise UserError(cannot_listen(host, port, error)) from None
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
        await runner.cleanup()


async def _announce(machine: Machine, host: str, port: int) -> None:
    """Again whenever it changes, since a cabinet may boot before its network does."""
    shown = None
    while True:
        if (address := reachable_at(host, port)) != shown:
            shown, url = address, f"http://{address}/"
            code, picture = segno.make_qr(url), StringIO()
            machine.tell("show_address", address=address, code=["".join(map(str, row)) for row in code.matrix])
            code.terminal(picture, compact=True)
            reach = f"It is for this computer alone. For a phone, use --console 0.0.0.0:{port}.\n" * is_loopback(host)
            with contextlib.suppress(OSError):
                sys.stdout.buffer.write(f"The console is at {url}\n{reach}{picture.getvalue()}".encode())
                sys.stdout.buffer.flush()
        await asyncio.sleep(NEW_ADDRESS_WITHIN_S)
