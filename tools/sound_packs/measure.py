"""Check the packs as committed: python -m tools.sound_packs.measure [PATTERN...]. Fails if any file is at fault."""

import sys
from collections import defaultdict

import numpy as np
import soundfile
from scipy import signal

from tools.sound_packs.__main__ import Piece, pieces
from tools.sound_packs.loudness import loudness

MOST_BYTES = 20_000_000
LIMITS = {
    "loudness off target (LU)": 2,
    "peak (dBFS)": -1,
    "offset (share of full scale)": 0.01,
    "silence at the start (ms)": 30,
    "longest silence within (s)": 0.6,
    "first or last sample (share of full scale)": 0.02,
    "click at the loop point (against the sharpest moment elsewhere)": 1,
}


def figures(piece: Piece) -> list[float]:
    """In the order of LIMITS."""
    wave, rate = soundfile.read(piece.path)
    mono = wave.reshape(len(wave), -1).mean(axis=1)
    heard = np.flatnonzero(np.abs(mono) > 10 ** (-55 / 20))
    edge = click = 0.0
    if piece.loops:
        middle = len(mono) // 2
        treble = np.abs(signal.sosfilt(signal.butter(4, 4000, "high", fs=rate, output="sos"), np.roll(mono, middle)))
        click = treble[middle - 16 : middle + 16].max() / np.delete(treble, range(middle - 64, middle + 64))[64:].max()
    else:
        edge = max(abs(mono[0]), abs(mono[-1]))
    off_target = abs(loudness(wave, rate) - piece.target(len(wave) / rate))
    peak = 20 * np.log10(np.abs(wave).max())
    return [off_target, peak, abs(mono.mean()), 1000 * heard[0] / rate, np.diff(heard).max() / rate, edge, click]


def main() -> None:
    chosen = pieces(sys.argv[1:])
    results = defaultdict(list)
    for piece in chosen:
        for name, value in zip(LIMITS, figures(piece), strict=True):
            results[name].append((value, f"{piece.group}/{piece.name}"))
    size = sum(piece.path.stat().st_size for piece in chosen)
    print(f"{len(chosen)} files, {size / 1e6:.1f} MB")
    faults = ["The packs are too big."] if size > MOST_BYTES else []
    for name, limit in LIMITS.items():
        print("{}: at worst {:.3f}, in {}".format(name, *max(results[name])))
        faults += [f"{file}: {name} is {value:.3f}, over {limit}" for value, file in results[name] if value > limit]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
