"""The bench running against the wall clock in a thread, for programs that run in a process of their own."""

import threading
import time
from contextlib import contextmanager

from tests.mpf_platforms.rpu.rig import Cable

STEP_SECONDS = 0.002


@contextmanager
def live(bench, each_step=lambda: None):
    """Yields the cable. On a busy computer the board runs slow, and never races to catch up."""
    cable, stopping = Cable(bench), threading.Event()

    def run():
        while not stopping.is_set():
            due = time.monotonic() + STEP_SECONDS
            each_step()
            cable.run(STEP_SECONDS)
            time.sleep(max(0, due - time.monotonic()))

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield cable
    finally:
        stopping.set()
        thread.join()
        cable.close()
