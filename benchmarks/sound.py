"""Sound: from MPF's switch event to the first mixed sample, its cost to MPF, and a 2,000-file card.

The delay is taken in a running game, with both real processes, the window drawing and music playing. It leaves out
whatever the sound card and its driver add after the mixer.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.report import percentile, report
from liftoff.sound.card import Library
from liftoff.testing import Table
from tools.rigs.sound.live import RATE, record
from tools.x_server import x_server

TABLE, SLING_SOUND = "solarsystem23", 34
HITS, BUFFER, CARD_FILES = 100, 512, 2000


def delays(folder: Path) -> dict[str, float]:
    card = folder / TABLE / "sounds"
    card.mkdir(parents=True)
    soundfile.write(card / f"{SLING_SOUND}_marker.wav", np.full(BUFFER, 0.99), RATE)  # no music has such an offset
    dice = random.Random(1)
    hits = [step for _ in range(HITS) for step in ("sling_left", dice.uniform(0.2, 0.35))]
    with x_server(1280, 720) as display:
        recording = record(TABLE, folder, [1, "coin_1", "start", 4, *hits, 0.5], display, paced=False)
    blocks = recording.samples[: len(recording.samples) // BUFFER * BUFFER].reshape(-1, BUFFER)
    marked = np.flatnonzero(blocks.mean(axis=1) > 0.6) * BUFFER
    # SDL writes through a C file buffer, which passes on what it holds just as the next block is mixed.
    mixed_at = np.interp(marked, *zip(*recording.arrivals, strict=True))
    closed_at = [at for switch, at in recording.hits if switch == "sling_left"]
    waits = [1000 * float(mixed - closed) for mixed, closed in zip(mixed_at, closed_at, strict=True)]
    return {
        "switch to first mixed sample, mean (ms)": statistics.mean(waits),
        "switch to first mixed sample, least (ms)": min(waits),
        "switch to first mixed sample, 99th percentile (ms)": percentile(waits, 0.99),
    }


def cpu_per_hit_us(listeners: tuple[str, ...]) -> float:
    with Table(TABLE, listeners=listeners) as table:
        table.start()
        batches = []
        for _ in range(7):
            began = time.process_time()
            table.hit("sling_left", "pop_top", "spinner", "centre_rollover", times=50)
            batches.append((time.process_time() - began) / 200 * 1e6)
    return min(batches)


def big_card(folder: Path) -> dict[str, float]:
    card = folder / "card"
    card.mkdir()
    for number in range(1, CARD_FILES + 1):
        soundfile.write(card / f"{number:03}_Sound {number}.WAV", np.zeros((RATE // 4, 2), "int16"), RATE)
    with Table(TABLE, listeners=("sound",)) as table:
        roles = table.machine.modes["sound"].cue_map.roles()
    began = time.perf_counter()
    Library(roles, [], card)
    figures = {"reading a 2,000-file card at boot (ms)": 1000 * (time.perf_counter() - began)}
    for name, options in {
        "liftoff sounds (s)": [],
        "liftoff sounds, 2,000-file card (s)": ["--card", str(card)],
        "liftoff sounds --export (s)": ["--export", str(folder / "export")],
    }.items():
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "liftoff", "sounds", TABLE, *options], check=True, capture_output=True)
        figures[name] = time.perf_counter() - began
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LIFTOFF_DATA"] = str(Path(scratch) / "data")
        figures = delays(Path(scratch)) | big_card(Path(scratch))
        figures["MPF's CPU per hit for choosing sounds (us)"] = cpu_per_hit_us(("sound",)) - cpu_per_hit_us(())
    report(figures)


if __name__ == "__main__":
    main()
