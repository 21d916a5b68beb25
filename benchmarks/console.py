"""What the owner's console costs the game, how soon a score reaches a page, and its pages at 100,000 games.

It runs `liftoff play --rpu --console` on the simulated MPU, against the wall clock. The viewers are other processes.
"""

import asyncio
import bisect
import contextlib
import json
import multiprocessing
import os
import random
import socket
import statistics
import tempfile
import time
from pathlib import Path

import aiohttp

from benchmarks.report import percentile, report
from liftoff.cabinet.storage.history import History
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.live import live
from tools.rigs.console import PHONE, chromium, fetch, made_up_games, playing
from tools.rigs.rpu.games import FLIPPERS, START, TABLES
from tools.rigs.rpu.real_commands import LiveRig, wait_for

NAME, GAMES, VIEWERS = "solarsystem23", 100_000, 50
ROUNDS, HITS = 4, 100
SWITCHES = (11, 14, 12, 15, 13)  # pops and slings in turn, so that none seems to chatter
OVERLAY = "#config_version=6\ncustom_code: [benchmarks.console_probe.Probe]\n"
CONTEXT = multiprocessing.get_context("spawn")
NOTE_CHANGES = """() => {
  window.changes = [];
  let shown;
  new MutationObserver(() => {
    const score = document.querySelector(".score")?.textContent;
    if (score !== shown) changes.push(Date.now() / 1000);
    shown = score;
  }).observe(document.body, { subtree: true, childList: true });
}"""


def crowd(url: str, token: str, ready, leave, backups) -> None:
    """The viewers, one of them the owner's, a viewer that never reads, and one backup after another."""

    async def view(session: aiohttp.ClientSession, as_owner: bool) -> None:
        async with session.ws_connect(f"{url}/api/live") as link:
            if as_owner:
                await link.send_str(token)
            async for _ in link:
                pass

    async def back_up(session: aiohttp.ClientSession) -> None:
        while True:
            async with session.get(f"{url}/api/owner/backup", headers={"Authorization": f"Bearer {token}"}) as answer:
                await answer.read()
                backups.value += answer.ok

    async def stall() -> None:
        while True:  # again each time that it has been dropped
            with socket.socket() as silent:
                silent.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
                silent.connect(("127.0.0.1", int(url.rpartition(":")[2])))
                silent.sendall(
                    b"GET /api/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
                )
                await asyncio.sleep(30)

    async def run() -> None:
        async with aiohttp.ClientSession() as session:
            jobs = [*(view(session, not number) for number in range(VIEWERS)), back_up(session), stall()]
            tasks = [asyncio.create_task(job) for job in jobs]
            await asyncio.sleep(0.5)
            ready.set()
            await asyncio.to_thread(leave.wait)
            assert not any(task.done() for task in tasks)
            for task in tasks:
                task.cancel()

    os.nice(19)  # real viewers use other computers
    asyncio.run(run())


@contextlib.contextmanager
def crowded(url: str, token: str, backups):
    ready, leave = CONTEXT.Event(), CONTEXT.Event()
    (process := CONTEXT.Process(target=crowd, args=(url, token, ready, leave, backups))).start()
    ready.wait()
    yield
    leave.set()
    process.join()
    assert process.exitcode == 0


def hit_pops(rig: LiveRig, dice: random.Random) -> list[tuple[float, float]]:
    """For each hit: when it was on the wall clock, and the simulated ms until its coil."""
    hits, mpu = [], rig.bench
    for turn in range(HITS):
        mpu.pulses.clear()
        at = time.time()
        closed_at = rig.do(lambda turn=turn: (mpu.set_switch(SWITCHES[turn % len(SWITCHES)], True), mpu.now)[1])
        rig.run(0.04)
        mpu.set_switch(SWITCHES[turn % len(SWITCHES)], False)
        rig.run(dice.uniform(0.09, 0.11))
        hits += [(at, (pulse.start - closed_at) * 1000) for pulse in mpu.pulses[:1]]
    return hits


def timed(url: str, token: str, path: str, body: bytes | None = None) -> float:
    began = time.perf_counter()
    status, answer = fetch(f"{url}/api/{path}", body, Authorization=f"Bearer {token}")
    assert status == 200, answer
    return (time.perf_counter() - began) * 1000


def in_play(rig: LiveRig, url: str, token: str, notes: Path) -> dict[str, object]:
    table, dice, backups = TABLES[NAME], random.Random(1), CONTEXT.Value("i", 0)
    rig.hit(table.coin, then=0.3)
    rig.hit(START)
    wait_for(lambda: any(pulse.coil == table.outhole_coil for pulse in rig.bench.pulses))
    rig.bench.set_switch(table.outhole, False)
    wait_for(lambda: FLIPPERS in rig.bench.outputs)
    hit_pops(rig, dice)
    rounds: dict[str, list[list[tuple[float, float]]]] = {"no viewer": [], "crowded": []}
    for _ in range(ROUNDS):
        rounds["no viewer"].append(hit_pops(rig, dice))
        with crowded(url, token, backups):
            rounds["crowded"].append(hit_pops(rig, dice))
    with chromium() as browser, crowded(url, token, backups):
        (page := browser.new_page(**PHONE)).goto(url)
        page.wait_for_selector(".score")
        page.evaluate(NOTE_CHANGES)
        watched, changes = hit_pops(rig, dice), page.evaluate("changes")
    handled = [json.loads(line) for line in notes.read_text().splitlines()]
    figures: dict[str, object] = {"backups made meanwhile": backups.value}
    for name, found in rounds.items():
        times = [ms for hits in found for at, ms in handled if hits[0][0] <= at <= hits[-1][0]]
        figures[f"{name}: switch, median ms"] = statistics.median(times)
        figures[f"{name}: switch, p99 ms"] = percentile(times, 0.99)
        figures[f"{name}: pop to coil, mean ms"] = statistics.mean(ms for hits in found for _, ms in hits)
    delays = [(changes[bisect.bisect(changes, at)] - at) * 1000 for at, _ in watched]
    figures["crowded: switch to score in Chromium, median ms"] = statistics.median(delays)
    figures["crowded: switch to score in Chromium, p99 ms"] = percentile(delays, 0.99)
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Bench(switches=1 << TABLES[NAME].outhole) as mpu:
        folder, rig = Path(name), LiveRig(mpu)
        (data := folder / "data" / NAME / "rpu").mkdir(parents=True)
        History(data).store(made_up_games(GAMES))
        (folder / "probe.yaml").write_text(OVERLAY)
        probe = {"CONSOLE_PROBE_LOG": str(folder / "notes"), "PYTHONPATH": str(Path(__file__).parents[1])}
        with live(mpu, rig.step) as cable:
            words = ["--rpu", "--no-window", "--port", cable.port, "--config", folder / "probe.yaml"]
            with playing(folder, NAME, *words, **probe) as (_, url):
                token = fetch(f"{url}/api/pair", {"name": "Benchmark"})[1]["token"]
                mpu.self_test_edge()
                wait_for(lambda: fetch(f"{url}/api/pair", Authorization=f"Bearer {token}")[1]["state"] == "paired")
                paths = ("status", "leaderboards", "games", "games?before=50", "owner/audits", "owner/backup")
                figures: dict[str, object] = {f"first {path}, ms": timed(url, token, path) for path in paths}
                backup = fetch(f"{url}/api/owner/backup", Authorization=f"Bearer {token}")[1]
                figures |= {"backup, MB": len(backup) / 1e6, "restore, ms": timed(url, token, "owner/restore", backup)}
                figures |= in_play(rig, url, token, folder / "notes")
    report(figures)


if __name__ == "__main__":
    main()
