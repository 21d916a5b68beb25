"""The simulated machine running against the wall clock in a thread, for programs in a process of their own."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.cable import Cable

STEP_SECONDS = 0.002


@contextmanager
def live(bench: Bench, each_step: Callable[[], object] = lambda: None, port: Path | None = None) -> Iterator[Cable]:
    """`each_step` runs in that thread. On a busy computer the machine runs slow, and never races to catch up."""
    cable, stopping = Cable(bench, port), threading.Event()

    def run() -> None:
        while not stopping.is_set():
            due, until = time.monotonic() + STEP_SECONDS, bench.now + STEP_SECONDS
            each_step()
            cable.forget_dead_user()
            sent = b""
            while bench.now < until:
                sent += cable.step(until)
            if not (sent and bench.mpu.in_bootloader):  # avrdude need not wait for a real wire
                time.sleep(max(0, due - time.monotonic()))

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield cable
    finally:
        stopping.set()
        thread.join()
        cable.close()
