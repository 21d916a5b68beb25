"""Have a speech recogniser read the prompts back: python -m tools.sound_packs.transcribe [--retake] [PATTERN...].

It lists those that it hears differently. Piper speaks anew each time, so --retake keeps the best of a few more takes.
"""

import re
import sys
from difflib import SequenceMatcher
from functools import cache
from typing import Any

import soundfile
from scipy import signal
from transformers import pipeline

from tools.sound_packs.__main__ import Piece, pieces, write

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
CLOSE_ENOUGH, RETAKES = 0.93, 2


@cache
def _recogniser() -> Any:
    return pipeline("automatic-speech-recognition", "openai/whisper-tiny")


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", re.sub(r"\d", lambda digit: NUMBERS[int(digit[0])], text.lower()))


def hear(piece: Piece) -> tuple[float, str]:
    """How alike the script and the transcript are, from 0 to 1, and the transcript."""
    wave, rate = soundfile.read(piece.path)
    options = {"language": "en", "max_new_tokens": 40}
    heard = _recogniser()(signal.resample_poly(wave, 16000, rate), generate_kwargs=options)["text"].strip()
    return SequenceMatcher(None, _letters(piece.words), _letters(heard)).ratio(), heard


def main() -> None:
    prompts = [piece for piece in pieces([each for each in sys.argv[1:] if each != "--retake"]) if piece.words]
    good = 0
    for piece in prompts:
        best = (*hear(piece), piece.path.read_bytes())
        for _ in range(RETAKES if "--retake" in sys.argv else 0):
            if best[0] < CLOSE_ENOUGH:
                write(piece)
                best = max(best, (*hear(piece), piece.path.read_bytes()))
                piece.path.write_bytes(best[2])
        good += best[0] >= CLOSE_ENOUGH
        if best[0] < CLOSE_ENOUGH:
            print(f"{piece.group}/{piece.name}: {piece.words!r} was heard as {best[1]!r}", flush=True)
    print(f"{good} of {len(prompts)} prompts were heard as written.")


if __name__ == "__main__":
    main()
