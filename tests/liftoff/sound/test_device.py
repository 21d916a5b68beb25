"""The audio device going and coming back, under each kind of game's real command."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

from tests.mpf_platforms.rpu.real_commands import wait_for


def hear_something(pipe, xdotool):
    """Opening the pipe plugs the device in, and closing it pulls the device out."""
    audio = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)

    def is_heard():
        xdotool()
        with contextlib.suppress(BlockingIOError):
            return np.frombuffer(os.read(audio, 2**16), "<i2").any()

    try:
        wait_for(is_heard, every=0.1)
    finally:
        os.close(audio)


@pytest.mark.parametrize(
    ("game", "keys"), [("supersonic2022", ["Return"]), ("solar-conquest", ["F1", "key", "Return"])]
)
def test_sound_returns_by_itself_each_time(game, keys, xvfb, tmp_path):
    os.mkfifo(pipe := tmp_path / "audio")
    environment = os.environ | {"DISPLAY": xvfb, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)}
    environment["KCFG_GRAPHICS_MAXFPS"] = "10"

    def press():
        subprocess.run(["xdotool", "mousemove", "1200", "540", "key", *keys], env=environment, check=True)

    def has_let_go():
        """Of the pipe, whose unread sound would otherwise be heard next time."""
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children()]
        return not any(
            str(link.resolve()) == str(pipe) for member in family for link in Path(f"/proc/{member.pid}/fd").iterdir()
        )

    with subprocess.Popen([sys.executable, "-m", "liftoff", "play", game], env=environment) as process:
        try:
            for _ in range(2):
                hear_something(pipe, press)
                wait_for(has_let_go, every=0.1)
            assert process.poll() is None
        finally:
            process.terminate()
