"""Hosted games between real processes on loopback, through links that drop and dawdle."""

import asyncio
import contextlib
import json
import os
import random
import re
import sys

from solar_conquest.engine.saves import view_of
from solar_conquest.net import windowless
from solar_conquest.net.guest import Guest

COMMAND = [sys.executable, "-m", "solar_conquest"]
CODE = "TEST42"


@contextlib.asynccontextmanager
async def hosting(data, *options):
    """Yields the host's process and its address."""
    words = ["host", "--no-window", "--listen", "127.0.0.1:0", "--code", CODE, *map(str, options)]
    environment = os.environ | {"LIFTOFF_DATA": str(data)}
    process = await asyncio.create_subprocess_exec(*COMMAND, *words, env=environment, stdout=asyncio.subprocess.PIPE)
    try:
        yield process, re.search(r"Hosting at (\S+)", (await process.stdout.readline()).decode())[1]
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@contextlib.asynccontextmanager
async def bad_link(address, dice, tally, drop_share=0.01):
    """Yields an address that leads to the host. A chunk may be late, or be the last, or be lost with the link."""

    async def carry(reader, writer):
        while chunk := await reader.read(2**16):
            if (luck := dice.random()) < drop_share:
                tally["drops"] += 1
                writer.write(chunk[: dice.randrange(len(chunk) + 1)] if luck < drop_share / 2 else chunk)
                return
            await asyncio.sleep(dice.uniform(0, 0.02) if luck < 0.05 else 0)
            writer.write(chunk)

    async def connect(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            far_reader, far_writer = await asyncio.open_connection(*address.split(":"))
            ways = [asyncio.create_task(way) for way in (carry(reader, far_writer), carry(far_reader, writer))]
            try:
                await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
            finally:
                far_writer.close()
                for way in ways:
                    way.cancel()
                await asyncio.gather(*ways, return_exceptions=True)

    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    try:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()


def state_of(game):
    return json.dumps([view_of(game), game.history], sort_keys=True)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.002)


async def play_game(data, seed, tally=None):
    """Two guests and a computer. With a tally to count in, the links are bad and the host is killed once.

    Returns the state that each guest ended with, the host's last line, and a guest's game.
    """
    options, dice = ["--seats", "remote,strong,remote", "--preset", "quick", "--seed", seed], random.Random(seed)
    async with contextlib.AsyncExitStack() as stack:
        host, address = await stack.enter_async_context(hosting(data, *options))
        guests, playing = [], []
        for name, level in (("Ann", "strong"), ("Bo", "steady")):
            way = address if tally is None else await stack.enter_async_context(bad_link(address, dice, tally))
            guests.append(guest := Guest(way, CODE, name, name * 16))
            playing.append(asyncio.create_task(windowless.play_as(guest, level)))
            await until(lambda guest=guest: guest.known.mine)
        if tally is not None:
            events = dice.randrange(20, 120)
            await until(lambda: guests[0].known.game and len(guests[0].known.game.log) > events)
            host.kill()
            await host.wait()
            confirmed = guests[0].known.game
            host, _ = await stack.enter_async_context(hosting(data, *options))
            await until(lambda: guests[0].known.game is not confirmed)
            tally["kills"] += 1
        games = await asyncio.gather(*playing)
        last_line = (await host.stdout.read()).decode().splitlines()[-1]
        assert await host.wait() == 0
    return [state_of(game) for game in games], last_line, games[0]
