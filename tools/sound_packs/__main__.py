"""Make the packs: python -m tools.sound_packs [PATTERN...], where a pattern such as supersonic2022/4* picks files."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import yaml
from scipy import signal

from tools.sound_packs.composer import compose
from tools.sound_packs.dsp import RATE, Wave, trimmed
from tools.sound_packs.effects import BACKGROUNDS, EFFECTS, MECHANISMS
from tools.sound_packs.loudness import TARGETS, levelled
from tools.sound_packs.speech import speak

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
COMPRESSION = {"music": 0.9, "effects": 0.6, "voice": 0.7}
TICK_S, TICK_DB = 0.2, -6  # an effect this short comes in bursts, so each is quieter
BACKGROUND_DB, MECHANISM_DB = -6, -10


@dataclass
class Piece:
    group: str
    name: str
    role: str
    make: Callable[[], Wave]
    loops: bool = False
    trim_db: float = 0
    words: str = ""

    @property
    def path(self) -> Path:
        folder = "liftoff/sound/mechanisms" if self.group == "mechanisms" else f"machines/{self.group}/sounds"
        return ROOT / folder / f"{self.name}.ogg"

    def target(self, seconds: float) -> float:
        is_tick = self.role == "effects" and not self.trim_db and seconds < TICK_S
        return TARGETS[self.role][0] + (TICK_DB if is_tick else self.trim_db)


def pieces(patterns: list[str]) -> list[Piece]:
    return [p for p in _all_pieces() if any(fnmatch(f"{p.group}/{p.name}", each) for each in patterns or ["*"])]


def _all_pieces() -> Iterator[Piece]:
    music, words = (yaml.safe_load((HERE / name).read_text()) for name in ("music.yaml", "words.yaml"))
    for name, recipe in MECHANISMS.items():
        yield Piece("mechanisms", name, "effects", recipe, trim_db=MECHANISM_DB if "playfield" in name else -3)
    for table, recipes in EFFECTS.items():
        for name, recipe in recipes.items():
            loops = name.endswith(BACKGROUNDS)
            yield Piece(table, name, "effects", recipe, loops, BACKGROUND_DB if loops else 0)
        for character, prompts in words[table].items():
            for name, text in prompts.items():
                yield Piece(table, name, "voice", partial(speak, text, character), words=text)
        for kind, tunes in music[table].items():
            for name, tune in tunes.items():
                loops = kind == "loops"
                yield Piece(table, name, "music", partial(compose, tune, music["styles"][tune["style"]], loops), loops)


def write(piece: Piece) -> None:
    wave, rate = piece.make(), RATE
    if piece.role == "effects" and not piece.loops:
        wave = trimmed(wave)
        wave = np.concatenate([np.zeros_like(wave[: RATE // 500]), wave])  # room for the codec to smear a sharp attack
    wave = levelled(wave, piece.target(len(wave) / RATE), TARGETS[piece.role][1])
    if piece.role == "voice":  # the model has nothing above 11 kHz
        wave, rate = signal.resample_poly(wave, 1, 2), RATE // 2
    piece.path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(piece.path, "w", rate, wave.ndim, compression_level=COMPRESSION[piece.role]) as file:
        for start in range(0, len(wave), rate):  # the encoder overflows its stack if given a whole song
            file.write(wave[start : start + rate])


if __name__ == "__main__":
    for chosen in pieces(sys.argv[1:]):
        write(chosen)
        print(chosen.path.relative_to(ROOT), flush=True)
