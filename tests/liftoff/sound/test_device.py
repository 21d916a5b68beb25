"""The audio device going and coming back, under each kind of game's real command."""

import contextlib
import os
import subprocess
import sys

import numpy as np
import psutil
import pytest

from tools.rigs.rpu.real_commands import wait_for


@contextlib.contextmanager
def plugged_in(pipe):
    """SDL writes to the pipe as it would to a device, which is there for as long as the pipe has a reader."""
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as audio:
        yield lambda: np.frombuffer(audio.read(2**16) or b"", "<i2").any()


@pytest.mark.parametrize(
    ("game", "keys"), [("supersonic2022", ["Return"]), ("solar-conquest", ["F1", "key", "Return"])]
)
def test_sound_returns_by_itself_each_time(game, keys, xvfb, tmp_path):
    os.mkfifo(pipe := tmp_path / "audio")
    environment = os.environ | {"DISPLAY": xvfb, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)}

    def press():
        subprocess.run(["xdotool", "mousemove", "1200", "540", "key", *keys], env=environment, check=True)

    def has_let_go():
        """Of the pipe, whose unread sound would otherwise be heard next time."""
        return not psutil.pid_exists(holder.pid)

    with subprocess.Popen([sys.executable, "-m", "liftoff", "play", game], env=environment) as process:
        family = psutil.Process(process.pid)
        try:
            for crashes in (False, True, False):
                with plugged_in(pipe) as is_heard:
                    wait_for(lambda is_heard=is_heard: press() or is_heard(), every=0.1)
                    (holder,) = (p for p in family.children(recursive=True) if "liftoff.sound.device" in p.cmdline())
                    if crashes:
                        holder.kill()
                wait_for(has_let_go)
            assert process.poll() is None
        finally:
            process.terminate()
