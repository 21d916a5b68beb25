"""How this system starts worker processes, and how many it has room for."""

import multiprocessing
import os
import sys
from typing import Any

# A fork starts at once and shares memory. Windows has none, and macOS's libraries do not survive one.
CONTEXT: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_ON_WINDOWS)
