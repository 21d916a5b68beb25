"""The real window at 1280x720 under Xvfb: how soon a flipper answers its key, and what a frame costs."""

import random
import statistics
import time
from itertools import pairwise

import psutil

from benchmarks.report import percentile, report
from liftoff.paths import tables
from tools.game_window import GameWindow, game_window

FLIPS = 200
KEYS = ("Shift_L", "Shift_R")


def flip_at_random(window: GameWindow) -> list[tuple[int, float]]:
    """Keeps a game going. Returns the side and time of each press that found the flippers live."""
    dice, presses = random.Random(1), list[tuple[int, float]]()
    while len(presses) < FLIPS:
        frame = window.latest
        if frame["cabinet_state"] == "attract":
            window.tap("Return")
        elif frame["loaded"]:
            window.tap("space")
        side = len(presses) % 2
        pressed_at = window.key(KEYS[side], True)
        time.sleep(0.15)
        window.key(KEYS[side], False)
        if all("flipper_relay" in seen["energised"] for seen in (frame, window.latest)) and not frame["lifts"][side]:
            presses.append((side, pressed_at))
        time.sleep(dice.uniform(0.1, 0.2))
    return presses


def measure(table: str) -> dict[str, float]:
    with game_window(table) as window:
        # MPF is the launcher's younger child.
        mpf = max(psutil.Process(window.process.pid).children(), key=lambda child: (child.create_time(), child.pid))
        first, mpf_before = window.latest, sum(mpf.cpu_times()[:2])
        presses = flip_at_random(window)
        last, mpf_seconds = window.latest, sum(mpf.cpu_times()[:2]) - mpf_before
    frames = [frame for frame in window.frames if frame["at"] > first["at"]]
    delays = [
        next(frame["at"] - at for frame in frames if frame["at"] > at and frame["lifts"][side]) * 1000
        for side, at in presses
    ]
    # A window in which nothing moves is not redrawn, so only frames with a moving ball count towards the rate.
    gaps = [after["at"] - before["at"] for before, after in pairwise(frames) if before["ball"] != after["ball"]]
    window_ms = (last["python_seconds"] - first["python_seconds"]) / len(frames) * 1000
    drawing_ms = (last["process_seconds"] - first["process_seconds"]) / len(frames) * 1000 - window_ms
    mpf_ms = mpf_seconds / (last["at"] - first["at"]) / 60 * 1000
    return {
        "key to swap, mean ms": statistics.mean(delays),
        "key to swap, median ms": statistics.median(delays),
        "key to swap, 95th percentile ms": percentile(delays, 0.95),
        "frames a second, software GL": 1 / statistics.mean(gap for gap in gaps if gap < 0.25),
        "software GL's CPU a frame, ms": drawing_ms,
        "window's CPU a frame outside drawing, ms": window_ms,
        "MPF and physics CPU a 60th of a second, ms": mpf_ms,
        "our CPU a frame, ms": window_ms + mpf_ms,
    }


if __name__ == "__main__":
    report({f"{table}: {name}": value for table in tables() for name, value in measure(table).items()})
