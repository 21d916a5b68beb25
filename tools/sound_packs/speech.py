"""Speaks the words in words.yaml with Piper. Every character is the one public-domain voice, treated differently."""

from functools import cache

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy import signal

from tools.sound_packs.dsp import RATE, Wave, band, mix, reverb, trimmed

MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
SENTENCE_GAP_S = 0.16
CAPTAIN_PITCHES = (0.74, 0.97, 0.8, 0.9, 0.7, 1.04, 0.77, 0.85)


@cache
def _voice() -> PiperVoice:
    model, config = (hf_hub_download("rhasspy/piper-voices", name) for name in (MODEL, f"{MODEL}.json"))
    return PiperVoice.load(model, config)


def _spoken(words: str, pitch: float) -> Wave:
    """Speech made faster and then played slower is deeper, as if from a bigger speaker."""
    parts, at = [], 0.0
    for sentence in _voice().synthesize(words, SynthesisConfig(length_scale=pitch, noise_scale=0.5)):
        wave = signal.resample_poly(sentence.audio_float_array, round(100 * RATE / sentence.sample_rate / pitch), 100)
        parts.append((at, trimmed(wave, -42)))
        at += len(parts[-1][1]) / RATE + SENTENCE_GAP_S
    return mix(*parts)


def speak(words: str, character: str) -> Wave:
    if character.startswith("captain_"):
        wave = band(_spoken(words, CAPTAIN_PITCHES[int(character[-1]) - 1]), 220, 4200)
        return trimmed(np.tanh(1.6 * wave / np.abs(wave).max()))
    wave = band(_spoken(words, 0.94 if character == "ship" else 1), 110, 10000)
    wave += 0.5 * band(wave, 2000, 5000)  # presence, to carry over a noisy playfield
    seconds, wet = {"ship": (0.5, 0.2), "terminal": (0.9, 0.3), "cabin": (0.2, 0.15), "plain": (0.1, 0)}[character]
    return trimmed(reverb(wave, seconds, wet), -44)
