"""Starts the web server, once the machine is there to be shown."""

import asyncio
import contextlib
import shutil
import socket
import sys
import tempfile
from io import StringIO
from pathlib import Path
from typing import Any

import segno
from aiohttp import web

from liftoff.addresses import is_loopback, reachable_at
from liftoff.console.server.console import Console
from liftoff.console.server.guards import LARGEST_REQUEST, Guard, add_headers
from liftoff.console.server.machine import Machine
from liftoff.console.server.owner import Owner
from liftoff.console.server.picture import Playfield
from liftoff.console.server.public import Public
from liftoff.serving import listening

LONGEST_LINE = 2**24
NEW_ADDRESS_WITHIN_S = 10


async def serve(host: str, port: int, config: dict[str, Any], connection: socket.socket, ready: bytes) -> None:
    """Returns when MPF has gone."""
    reader, writer = await asyncio.open_connection(sock=connection, limit=LONGEST_LINE)
    writer.write(ready)
    machine = Machine(reader, writer)
    tasks = [asyncio.create_task(job) for job in (machine.listen(), _run(host, port, config, machine))]
    with contextlib.closing(writer):
        for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            task.result()


async def _run(host: str, port: int, config: dict[str, Any], machine: Machine) -> None:
    await machine.ready.wait()
    with tempfile.TemporaryDirectory() if not machine.table["folder"] else contextlib.nullcontext() as scratch:
        folder = Path(scratch or machine.table["folder"])
        for leftover in folder.glob(".restoring-*"):
            shutil.rmtree(leftover, ignore_errors=True)
        console = Console(machine, folder, Playfield(config))
        app = web.Application(middlewares=[Guard(host).check], client_max_size=LARGEST_REQUEST)
        app.add_routes([*Public(console).routes(), *Owner(console).routes()])
        app.on_response_prepare.append(add_headers)
        async with listening(app, host, port) as port:
            await asyncio.gather(console.keep_up_with_history(), _announce(machine, host, port))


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
