"""Hosted games: that mishaps change nothing, how soon an action is seen, and how long a return takes.

Each game is played twice from its seed: in peace, and then with dropped links, delays and a killed host.
"""

import asyncio
import contextlib
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.conquest_speed import long_game
from benchmarks.report import percentile, report
from solar_conquest.engine import Settings
from solar_conquest.net import windowless
from solar_conquest.net.codes import digest
from solar_conquest.net.guest import Guest
from solar_conquest.net.hosted import Hosted
from solar_conquest.players import Computers
from tools.rigs.conquest_network import CODE, hosting, play_game, until

GAMES, AT_ONCE, ACTIONS = 200, 4, 300


async def mishaps(folder: Path, games: int) -> dict[str, object]:
    tally, room = Counter[str](), asyncio.Semaphore(AT_ONCE)

    async def both_ways(seed: int) -> bool:
        async with room:
            calm, rough = [await play_game(folder / str(seed), seed, each) for each in (None, tally)]
        return len({*calm[0], *rough[0]}) == 1 and calm[1] == rough[1] == windowless.outcome(rough[2])

    same = await asyncio.gather(*map(both_ways, range(games)))
    differing = [seed for seed in range(games) if not same[seed]]
    return {"games": games, "ending the same for everyone, and as in peace": sum(same), "others": differing, **tally}


async def timings(folder: Path) -> dict[str, object]:
    """In round 1,001 of a game between six guests."""
    os.environ["LIFTOFF_DATA"], tokens = str(folder), [str(seat) * 16 for seat in range(1, 7)]
    hosted = Hosted.new([("Guest", "remote")] * 6, Settings(), None, CODE, ("127.0.0.1", 0))
    hosted.game, hosted.hosting.has_begun = long_game(1000), True
    hosted.hosting.holders = {seat: digest(token) for seat, token in enumerate(tokens, 1)}
    for player in hosted.game.players:
        player.level, player.cash = None, 10**6
    hosted.save()
    async with hosting(folder, "--resume") as (_, address):
        guests, returns, delays = [Guest(address, CODE, "Guest", token) for token in tokens], [], []
        links = []
        for guest in guests:
            began = time.perf_counter()
            links.append(asyncio.create_task(guest.run()))
            await until(lambda guest=guest: guest.known.game)
            returns.append((time.perf_counter() - began) * 1000)
        for _ in range(ACTIONS):
            before, seen = [guest.known.game for guest in guests], guests[0].known.game
            assert seen
            began = time.perf_counter()
            await guests[seen.actor.number - 1].act(seen.actor.number, Computers().by_level["steady"].decide(seen))
            while any(guest.known.game is earlier for guest, earlier in zip(guests, before, strict=True)):
                await asyncio.sleep(0)
            delays.append((time.perf_counter() - began) * 1000)
        for link in links:
            link.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await link
    return {
        "rejoining, slowest ms": max(returns),
        "action to all six guests, median ms": statistics.median(delays),
        "action to all six guests, p99 ms": percentile(delays, 0.99),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(timings(Path(folder) / "long"))
        report(figures | asyncio.run(mishaps(Path(folder), 10 if "--few" in sys.argv else GAMES)))


if __name__ == "__main__":
    main()
