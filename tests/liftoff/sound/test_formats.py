"""Each kind of file that a card may hold comes out of the real mixer as it went in."""

import os
import subprocess
import sys

import numpy as np
import pytest

from tests.liftoff.sound.ears import tone
from tests.liftoff.sound.test_cards import write

PLAY = """
import sys, time
from liftoff.sound.mixer import Samples, Stream
from liftoff.sound.sdl import Sdl
sdl = Sdl()
sdl.open(1024, 1)
for player in Samples(sdl, range(1), 10**8), Stream(sdl):
    player.play(sys.argv[1], 0, False)
    while sdl.quick.Mix_Playing(0) or sdl.quick.Mix_PlayingMusic():
        time.sleep(0.01)
sdl.slow.Mix_CloseAudio()
"""
AIFF = ("PCM_S8", "PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT")


@pytest.mark.parametrize(
    "form",
    [
        *({"format": "AIFF", "subtype": subtype, "channels": 2} for subtype in AIFF),
        {"format": "AIFF", "endian": "LITTLE", "rate": 22050},
        {"format": "OGG", "subtype": "OPUS", "rate": 48000},
        {"format": "FLAC", "subtype": "PCM_S8"},
    ],
    ids=lambda form: "-".join(map(str, form.values())),
)
def test_it_plays_as_an_effect_and_as_music(tmp_path, form):
    path = write(tmp_path / "007_tone", **form)
    environment = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "out"), "SDL_DISKAUDIODELAY": "1"}
    subprocess.run([sys.executable, "-c", PLAY, path], env=os.environ | environment, check=True)
    heard = np.fromfile(tmp_path / "out", "<i2")[::2] / 32768
    assert (heard**2).sum() == pytest.approx(2 * (tone(0.5) ** 2).sum(), rel=0.05)
    assert np.abs(np.diff(heard)).mean() / np.abs(heard).mean() == pytest.approx(
        np.abs(np.diff(tone(0.5))).mean() / np.abs(tone(0.5)).mean(), rel=0.1
    )  # the same pitch, and not noise
