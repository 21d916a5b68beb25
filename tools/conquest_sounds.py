"""Synthesise Solar Conquest's sound effects: python -m tools.conquest_sounds"""

from pathlib import Path

import numpy as np
import soundfile

FOLDER = Path(__file__).parents[1] / "solar_conquest" / "ui" / "sounds"
RATE = 44100
Wave = np.ndarray


def times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def fading(wave: Wave, attack: float = 0.004, decay: float = 5) -> Wave:
    progress = np.linspace(0, 1, len(wave))
    return wave * np.minimum(1, np.arange(len(wave)) / (attack * RATE)) * np.exp(-decay * progress) * (1 - progress**8)


def chime(note: int, seconds: float = 0.45) -> Wave:
    """A soft bell on a MIDI note."""
    phase = 2 * np.pi * 440 * 2 ** ((note - 69) / 12) * times(seconds)
    return fading(np.sin(phase + fading(np.sin(2 * phase), decay=9) * 1.2))


def sweep(start: float, end: float, seconds: float, rasp: float = 0) -> Wave:
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, int(seconds * RATE))) / RATE
    return np.sin(phase + rasp * np.sin(phase * 1.5))


def hiss(pitch: float, seconds: float) -> Wave:
    """Noise within about an octave of a pitch."""
    noise = np.random.default_rng(int(pitch)).standard_normal(int(seconds * RATE))
    octaves = np.log2(np.fft.rfftfreq(len(noise), 1 / RATE) / pitch + 1e-9)
    wave = np.fft.irfft(np.fft.rfft(noise) * np.exp(-(octaves**2)), len(noise))
    return wave / np.abs(wave).max()


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each from its starting time."""
    total = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[int(start * RATE) :][: len(wave)] += wave
    return total


def tune(notes: list[int], step: float, ring: float = 0.45) -> Wave:
    return mixed(*((index * step, chime(note, ring)) for index, note in enumerate(notes)))


def effects() -> dict[str, tuple[Wave, float]]:
    """Each effect with its peak level."""
    bounces = [(0, 1900), (0.07, 2600), (0.16, 1500), (0.22, 2300), (0.31, 1800), (0.37, 2800), (0.41, 2100)]
    blast = mixed((0, fading(hiss(180, 1.2))), (0, fading(hiss(1400, 0.4)) / 2), (0, fading(sweep(110, 35, 0.9))))
    return {
        "click": (fading(sweep(1300, 900, 0.04), 0.001), 0.15),
        "refuse": (tune([55, 52], 0.1, 0.2), 0.35),
        "turn": (tune([72, 79], 0.11), 0.3),
        "dice": (mixed(*((start, fading(hiss(pitch, 0.05), 0.001) * (1 - start)) for start, pitch in bounces)), 0.55),
        "fly": (fading(hiss(420, 0.9) + sweep(90, 220, 0.9) * 0.3, 0.25, 2.5), 0.35),
        "card": (tune([74, 76, 80, 82, 86], 0.05, 0.6), 0.4),
        "buy": (tune([67, 72, 76, 79], 0.06), 0.45),
        "gain": (tune([83, 88], 0.08), 0.4),
        "pay": (tune([67, 63, 60], 0.09), 0.45),
        "fuel": (mixed(*((n * 0.06, fading(sweep(260 + 50 * n, 520 + 90 * n, 0.09))) for n in range(7))), 0.35),
        "pod": (mixed((0, fading(sweep(190, 70, 0.2))), (0.1, chime(81) / 2)), 0.5),
        "laser": (fading(sweep(2400, 180, 0.45, rasp=1.6), decay=3), 0.35),
        "hit": (blast, 0.65),
        "out": (tune([64, 60, 57, 52], 0.2, 0.9), 0.5),
        "win": (mixed((0, tune([60, 64, 67, 72, 67, 72], 0.14)), (0.9, tune([60, 67, 72, 76, 79], 0.02, 1.8))), 0.6),
    }


def main() -> None:
    for name, (wave, level) in effects().items():
        soundfile.write(FOLDER / f"{name}.ogg", wave * level / np.abs(wave).max(), RATE)


if __name__ == "__main__":
    main()
