"""Kills a table with SIGKILL at random moments round its saves, and checks each following boot.

This loses the process and not the disk's cache, so it tests the order of the writes and not the fsync calls.
"""

import multiprocessing
import os
import random
import tempfile
import time
from multiprocessing.connection import Connection

from benchmarks.report import percentile, report
from liftoff.testing import Table


def feed_coins(pipe: Connection) -> None:
    """Report the coins found at boot, then each coin as its save is confirmed."""
    with Table("solarsystem23", stored=True) as table:
        saves = table.facts("data_saved")
        pipe.send((table.variables["audit_coins_1"], table.cabinet.storage.notices))
        while True:
            saves.clear()
            began = time.perf_counter()
            table.hit("coin_1", gap=0.5)
            while not saves:
                time.sleep(0.0002)  # a real game is mostly idle, and leaves the writer its turn
                table.wait(0.05)
            pipe.send((table.variables["audit_coins_1"], time.perf_counter() - began))


def run(kills: int, seed: int = 0) -> dict[str, object]:
    """Uses the data folder that LIFTOFF_DATA names."""
    dice, context = random.Random(seed), multiprocessing.get_context("fork")
    with Table("solarsystem23"):  # so that each child starts with the imports and the YAML warm
        pass
    confirmed = lost = repairs = 0
    save_times = []
    for _ in range(kills + 1):
        ours, theirs = context.Pipe(duplex=False)
        child = context.Process(target=feed_coins, args=(theirs,))
        child.start()
        theirs.close()
        found, notices = ours.recv()
        lost += found < confirmed
        repairs += bool(notices)
        confirmed, seconds = ours.recv()
        save_times.append(seconds * 1000)
        time.sleep(dice.uniform(0, 0.05))
        child.kill()
        child.join()
        try:
            while True:
                confirmed, seconds = ours.recv()
                save_times.append(seconds * 1000)
        except EOFError:
            ours.close()
    return {
        "kills": kills,
        "coins_confirmed": confirmed,
        "boots_missing_confirmed_data": lost,
        "boots_needing_repair": repairs,
        "coin_to_saved_median_ms": percentile(save_times, 0.5),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LIFTOFF_DATA"] = folder
        report(run(200))
