"""Each instrument turns a MIDI note and a length in seconds into a mono wave. Drums take neither."""

from collections.abc import Callable
from functools import cache

import numpy as np

from tools.sound_packs.dsp import RATE, Wave, band, harmonics, hertz, mix, noise, phase, shaped, times


def _angle(note: float, t: Wave, vibrato: float = 0) -> Wave:
    wobble = vibrato * np.sin(2 * np.pi * 5.4 * t) * np.clip((t - 0.15) / 0.3, 0, 1)
    return 2 * np.pi * np.cumsum(hertz(note) * 2 ** (wobble / 12)) / RATE


def _ensemble(note: int, t: Wave, cutoff: Wave | float, spread: float, vibrato: float = 0) -> Wave:
    voices = [harmonics(_angle(note + spread * n, t, vibrato) + 2.1 * n, cutoff) * (1 - abs(n) / 2) for n in (-1, 0, 1)]
    return np.sum(voices, axis=0) / 2


def saw_lead(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.08)
    return shaped(_ensemble(note, t, 2200 + 3000 * np.exp(-t / 0.15), 0.08, 0.18), 0.008, 2.5, 0.09)


def square_lead(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.05)
    return shaped(harmonics(_angle(note, t, 0.22), 3200, odd=True), 0.005, 1.5, 0.06)


def brass(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.08)
    cutoff = 500 + 2600 * np.minimum(1, t / 0.06) * (0.55 + 0.45 * np.exp(-t / 0.25))
    return shaped(_ensemble(note, t, cutoff, 0.05, 0.1), 0.02, 4, 0.1)


def flute(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.06)
    angle = _angle(note, t, 0.2)
    breath = noise(seconds + 0.06, 1500, 5000) * (0.03 + 0.2 * np.exp(-t / 0.04))
    return shaped(np.sin(angle) + 0.3 * np.sin(2 * angle) + 0.1 * np.sin(3 * angle) + breath, 0.03, 5, 0.08)


def strings(note: int, seconds: float) -> Wave:
    return shaped(_ensemble(note, times(seconds + 0.3), 2800, 0.11, 0.08), 0.12, 20, 0.35)


def pad(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.5)
    return shaped(_ensemble(note, t, 700 + 1100 * np.sin(np.pi * t / t[-1]), 0.13), 0.3, 20, 0.6)


def pluck(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.1)
    return shaped(harmonics(_angle(note, t), 500 + 5000 * np.exp(-t / 0.05)), decay=0.16, release=0.08)


def guitar(note: int, seconds: float) -> Wave:
    """An overdriven power chord."""
    t = times(seconds + 0.03)
    chord = np.sum([harmonics(_angle(note + step, t), 1800) for step in (0, 7.02, 12.05)], axis=0)
    return shaped(band(np.tanh(4 * chord * np.exp(-t / 0.5)), 110, 3400), 0.003, 0.6, 0.04)


def piano(note: int, seconds: float) -> Wave:
    """A tine piano."""
    t = times(seconds + 0.12)
    angle = _angle(note, t)
    tine = 0.06 * np.sin(7 * angle) * np.exp(-t / 0.04)
    return shaped(np.sin(angle + (0.5 + 1.4 * np.exp(-t / 0.25)) * np.sin(angle)) + tine, 0.003, 1.1, 0.12)


def vibes(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.6)
    angle = _angle(note, t)
    bar = np.sin(angle) + 0.3 * np.sin(4 * angle) * np.exp(-t / 0.15)
    return shaped(bar * (1 + 0.2 * np.sin(2 * np.pi * 4.8 * t)), 0.002, 0.7, 0.4)


def bell(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.4)
    angle = _angle(note, t)
    return shaped(np.sin(angle + 1.1 * np.exp(-t / 0.18) * np.sin(3.5 * angle)), 0.002, 0.15 + seconds / 2, 0.3)


def steel_pan(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.3)
    angle = _angle(note, t)
    bloom = 0.9 * np.sin(2.005 * angle) * np.minimum(1, t / 0.03) + 0.4 * np.sin(3.01 * angle) * np.exp(-t / 0.1)
    return shaped(np.sin(angle) + bloom, 0.003, 0.28, 0.2)


def synth_bass(note: int, seconds: float) -> Wave:
    t = times(seconds)
    angle = _angle(note, t)
    return shaped(harmonics(angle, 320 + 1400 * np.exp(-t / 0.07)) + 0.3 * np.sin(angle), 0.003, 1, 0.025)


def finger_bass(note: int, seconds: float) -> Wave:
    t = times(seconds)
    return shaped(np.tanh(1.5 * harmonics(_angle(note, t), 300 + 700 * np.exp(-t / 0.05))), 0.005, 0.6, 0.04)


def _skin(start: float, end: float, seconds: float) -> Wave:
    t = times(seconds)
    pitch = end + (start - end) * np.exp(-t / 0.025)
    return shaped(np.sin(2 * np.pi * np.cumsum(pitch) / RATE), 0.001, seconds / 3.5, seconds / 3)


def _hiss(seconds: float, low: float, high: float, attack: float = 0.001) -> Wave:
    return shaped(noise(seconds, low, high), attack, seconds / 4, seconds / 3)


DRUMS: dict[str, Callable[[], Wave]] = {
    "kick": lambda: mix(_skin(170, 52, 0.28), 0.3 * _hiss(0.015, 1000, 5000)),
    "snare": lambda: mix(0.45 * _skin(280, 185, 0.14), 1.1 * _hiss(0.22, 900, 8000)),
    "clap": lambda: mix(*((0.011 * n, 0.7 * _hiss(0.2 if n == 2 else 0.03, 900, 3500)) for n in range(3))),
    "hat": lambda: 0.33 * _hiss(0.06, 6500, 13000),
    "open_hat": lambda: 0.28 * _hiss(0.3, 6000, 13000),
    "shaker": lambda: 0.3 * _hiss(0.09, 4500, 10000, attack=0.015),
    "rim": lambda: 0.3 * shaped(np.sin(phase(0.05, 1700, 1650)) + np.sin(phase(0.05, 460, 450)), 0.0005, 0.009),
    "conga": lambda: 0.4 * _skin(380, 310, 0.16),
    "tom": lambda: mix(0.6 * _skin(220, 130, 0.3), 0.2 * _hiss(0.04, 500, 4000)),
    "timpani": lambda: mix(0.7 * _skin(115, 82, 0.8), 0.3 * _skin(170, 124, 0.5), 0.4 * _hiss(0.12, 100, 900)),
    "crash": lambda: 0.45 * _hiss(1.8, 3500, 12000),
}
PITCHED = (saw_lead, square_lead, brass, flute, strings, pad, pluck, guitar, piano, vibes, bell, steel_pan)
INSTRUMENTS = {instrument.__name__: cache(instrument) for instrument in (*PITCHED, synth_bass, finger_bass)}


@cache
def drum(name: str) -> Wave:
    return DRUMS[name]()
