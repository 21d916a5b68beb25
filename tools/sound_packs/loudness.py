"""Loudness as ITU-R BS.1770 defines it, of a wave as it is played: mono comes out of both speakers."""

import numpy as np
import pyloudnorm
from scipy import ndimage

from tools.sound_packs.dsp import RATE, Wave, gain

# LUFS and peak dBFS. Music leaves room for effects on top, and a prompt stands clear of both.
TARGETS = {"music": (-21, -7), "effects": (-19, -5), "voice": (-16, -4)}
BLOCK = 0.4


def loudness(wave: Wave, rate: int = RATE) -> float:
    stereo = wave if wave.ndim == 2 else np.stack([wave, wave], axis=1)
    shortfall = max(0, round(BLOCK * rate) + 1 - len(stereo))
    return pyloudnorm.Meter(rate).integrated_loudness(np.pad(stereo, ((0, shortfall), (0, 0))))


def levelled(wave: Wave, lufs: float, peak_db: float) -> Wave:
    """Bring the wave to this loudness, with a limiter holding its peaks down."""
    window = RATE // 100
    for _ in range(3):
        wave = wave * gain(lufs - loudness(wave))
        excess = np.maximum(1, np.abs(wave).reshape(len(wave), -1).max(axis=1) / gain(peak_db))
        if excess.max() == 1:
            break
        excess = ndimage.uniform_filter1d(ndimage.maximum_filter1d(excess, window, mode="wrap"), window, mode="wrap")
        wave = (wave.T / excess).T
    return wave
