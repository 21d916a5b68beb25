"""Runs both real processes, works the switches from inside MPF, and records what the mixer puts out."""

import fcntl
import json
import os
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from mpf.core.custom_code import CustomCode

ROOT = Path(__file__).parents[3]
RATE, FRAME_BYTES = 44100, 4


class Script(CustomCode):
    """Each step is a pause in seconds, a switch to hit, [switch, state], or {"await": event}."""

    def on_load(self):
        self._folder = Path(os.environ["LIFTOFF_DATA"])
        self._hits = []
        self._steps = json.loads((self._folder / "steps.json").read_text())
        self._next()

    def _next(self, **kwargs):
        self.machine.events.remove_handler(self._next)
        if not self._steps:
            (self._folder / "hits.json").write_text(json.dumps(self._hits))
            self.machine.stop("The script is over")
            return
        match step := self._steps.pop(0):
            case {"await": event}:
                self.machine.events.add_handler(event, self._next)
            case str():
                self._steps[:0] = [[step, 1], 0.03, [step, 0]]
                self._next()
            case [switch, state]:
                if state:
                    self._hits.append((switch, time.monotonic()))
                self.machine.switch_controller.process_switch(f"s_{switch}", state, logical=True)
                self.delay.add(0, self._next)
            case _:
                self.delay.add(step * 1000, self._next)


@dataclass
class Recording:
    samples: np.ndarray  # the left channel, from -1 to 1
    arrivals: list[tuple[int, float]]  # how many frames had come, and when
    hits: list[tuple[str, float]]
    console: str


def record(table, folder, steps, display, overlay=None, environment=None, paced=True, options=()):
    """`folder` is the data folder, so a card goes in folder/table/sounds.

    SDL's file writer keeps only rough time, and runs about 5% fast. Paced, it is held to a sound card's true rate.
    """
    (folder / "steps.json").write_text(json.dumps([{"await": "mode_attract_started"}, *steps]))
    config = {"custom_code": [f"{__name__}.Script"], **(overlay or {})}
    (folder / "overlay.yaml").write_text(f"#config_version=6\n{json.dumps(config)}\n")
    pipe = folder / "audio"
    os.mkfifo(pipe)
    data, arrivals = bytearray(), []

    held_open = os.open(pipe, os.O_RDWR)  # it can be made smaller only while it is empty
    if paced:
        fcntl.fcntl(held_open, fcntl.F_SETPIPE_SZ, 4096)

    def listen():
        with pipe.open("rb", buffering=0) as audio:
            while block := audio.read(2**16):
                data.extend(block)
                arrivals.append((len(data) // FRAME_BYTES, time.monotonic()))
                if paced:
                    time.sleep(max(0, arrivals[0][1] + arrivals[-1][0] / RATE - time.monotonic()))

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    variables = {"DISPLAY": display, "LIFTOFF_DATA": str(folder), "PYTHONPATH": str(ROOT)}
    variables |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe), **(environment or {})}
    variables |= {"SDL_DISKAUDIODELAY": "0"} if paced else {}
    command = [sys.executable, "-m", "liftoff", "play", table, "--config", str(folder / "overlay.yaml"), *options]
    try:
        run = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=120)
    finally:
        os.close(held_open)
        listener.join(10)
    assert run.returncode == 0, run.stderr
    samples = np.frombuffer(data, "<i2")[::2] / 32768
    return Recording(samples, arrivals, json.loads((folder / "hits.json").read_text()), run.stdout + run.stderr)
