"""Building blocks. A wave is an array of samples at RATE, with a second axis if it is stereo."""

from functools import cache

import numpy as np
from scipy import signal

RATE = 44100
Wave = np.ndarray
dice = np.random.default_rng(1980)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def gain(db: float) -> float:
    return 10 ** (db / 20)


def curve(seconds: float, *points: float) -> Wave:
    """Straight lines through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def phase(seconds: float, *pitches: float) -> Wave:
    """The phase of an oscillator that glides through these frequencies."""
    return 2 * np.pi * np.cumsum(np.exp(curve(seconds, *np.log(pitches)))) / RATE


def shaped(wave: Wave, attack: float = 0.002, decay: float = np.inf, release: float = 0.02) -> Wave:
    """`decay` is the time that the sound takes to fall to a third."""
    t = np.arange(len(wave)) / RATE
    envelope = np.minimum(1, t / attack) * np.exp(-t / decay) * np.minimum(1, t[::-1] / release)
    return (wave.T * envelope).T


def harmonics(angle: Wave, cutoff: Wave | float, odd: bool = False) -> Wave:
    """A sawtooth, or with `odd` a square, through a low-pass filter whose cutoff in hertz may move."""
    pitch = (angle[-1] - angle[0]) / len(angle) * RATE / (2 * np.pi)
    count = int(min(40, 14000 / pitch, 3 * np.max(cutoff) / pitch + 1))
    partials = range(1, count + 1, 2 if odd else 1)
    return np.sum([np.sin(k * angle) / k / np.sqrt(1 + (k * pitch / cutoff) ** 4) for k in partials], axis=0)


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    return signal.sosfilt(signal.butter(order, (low, high), "bandpass", fs=RATE, output="sos"), wave, axis=0)


def noise(seconds: float, low: float = 30, high: float = 16000) -> Wave:
    wave = band(dice.standard_normal(round(seconds * RATE)), low, high)
    return wave / wave.std() / 3


def swept_noise(seconds: float, *centres: float, width: float = 0.6) -> Wave:
    """Noise in a band, `width` octaves wide, that glides through these frequencies."""
    white = dice.standard_normal(round(seconds * RATE))
    bins, frames, spectrum = signal.stft(white, RATE, nperseg=1024)
    centre = np.interp(frames, np.linspace(0, seconds, len(centres)), np.log2(centres))
    spectrum *= np.exp(-(((np.log2(bins + 1)[:, None] - centre) / width) ** 2)) / np.sqrt(2**centre)
    wave = signal.istft(spectrum, RATE, nperseg=1024)[1][: len(white)]
    return wave / wave.std() / 3


def mix(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Add mono waves, each at its start or at (seconds, wave)."""
    placed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def panned(wave: Wave, place: Wave | float = 0) -> Wave:
    """Stereo, with `place` from -1 (left) to 1 (right)."""
    angle = (place + 1) * np.pi / 4
    return np.stack([wave * np.cos(angle), wave * np.sin(angle)], axis=1)


@cache
def _hall(seconds: float, side: int) -> Wave:
    t = times(seconds)
    response = noise(seconds, 250, 2000) * np.exp(-6.9 * t / seconds) + noise(seconds, 2000, 7000) * np.exp(
        -13 * t / seconds
    )
    response *= t > 0.015 + 0.004 * side
    return response / np.sqrt(np.sum(response**2)) / 2


def reverb(wave: Wave, seconds: float, wet: float) -> Wave:
    """The wave grows by the reverberation's tail."""
    if wave.ndim == 1:
        return mix(wave, wet * signal.oaconvolve(wave, _hall(seconds, 0)))
    centre = wave.mean(axis=1)
    sides = [mix(wave[:, side], wet * signal.oaconvolve(centre, _hall(seconds, side))) for side in (0, 1)]
    return np.stack(sides, axis=1)


def echo(wave: Wave, gap: float, feedback: float = 0.35, repeats: int = 3) -> Wave:
    return mix(*((gap * repeat, wave * feedback**repeat) for repeat in range(repeats + 1)))


def wrapped(wave: Wave, length: int) -> Wave:
    """Fold whatever rings on past the end back onto the start, so that the wave loops without a seam."""
    loop = np.zeros((length, *wave.shape[1:]))
    for start in range(0, len(wave), length):
        loop[: len(wave) - start] += wave[start : start + length]
    return loop


def looped(wave: Wave, overlap: float = 1) -> Wave:
    """Cross-fade a steady noise's end into its start."""
    count = round(overlap * RATE)
    place = np.arange(len(wave))
    return wrapped(wave * np.sqrt(np.minimum(1, np.minimum(place, place[::-1]) / count)), len(wave) - count)


def trimmed(wave: Wave, floor_db: float = -48) -> Wave:
    level = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    heard = np.flatnonzero(level > level.max() * gain(floor_db))
    return shaped(wave[heard[0] : heard[-1] + 1], attack=0.0005, release=0.01)
