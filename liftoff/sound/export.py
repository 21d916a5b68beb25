"""Writes a library in the only form that the WAV Trigger plays: 16-bit stereo WAV at 44.1 kHz, with a bare header."""

import re
import unicodedata
import wave
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from liftoff.errors import UserError
from liftoff.names import printable
from liftoff.sound.card import Sound, numbered_files

RATE = 44100
BLOCK = 2**16


def card_name(sound: Sound) -> str:
    plain = unicodedata.normalize("NFKD", sound.path.stem).encode("ascii", "ignore").decode()
    words = re.findall(r"[A-Za-z0-9]+", re.sub(r"^\s*\d+", "", plain))
    return f"{sound.number:03}_{'_'.join(words)[:40] or 'sound'}.wav"


def export(sounds: Iterable[Sound], folder: Path) -> int:
    """Returns the bytes written. Nothing is overwritten, and a failure leaves no half of a card."""
    written: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if numbered_files(folder):
            raise UserError(f"{printable(folder)} already holds numbered sounds. Export to an empty folder or card.")
        for sound in sounds:
            written.append(folder / card_name(sound))
            convert(sound.path, written[-1])
    except BaseException as error:
        for path in written:
            path.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise UserError(f"Cannot export to {printable(folder)}: {error.strerror}.") from None
        raise
    return sum(path.stat().st_size for path in written)


def convert(source: Path, target: Path) -> None:
    with target.open("wb") as raw, wave.open(raw, "wb") as card_file:
        card_file.setparams((2, 2, RATE, 0, "NONE", ""))
        for block in _blocks(source):
            samples = np.clip(np.rint(block * 32768), -32768, 32767).astype("<i2")
            card_file.writeframesraw(np.broadcast_to(samples, (len(samples), 2)).tobytes())


def _blocks(source: Path) -> Iterator[np.ndarray]:
    try:
        with source.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            resampler = soxr.ResampleStream(file.samplerate, RATE, file.channels)
            while len(block := file.read(BLOCK, "float32", always_2d=True)):
                yield block if file.samplerate == RATE else resampler.resample_chunk(block)
            yield resampler.resample_chunk(block, last=True)
    except soundfile.SoundFileError:
        raise UserError(f"{printable(source)} is damaged. Mend or remove it.") from None
