"""Arranges a tune from its chords, its two motifs and a style. music.yaml explains the notation."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.sound_packs.dsp import RATE, Wave, dice, echo, gain, panned, reverb, shaped, wrapped
from tools.sound_packs.instruments import INSTRUMENTS, drum
from tools.sound_packs.loudness import loudness

SCALES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
}
KEYS = {"C": 0, "D": 2, "Eb": 3, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10, "B": 11}
STEPS = 16  # to a bar
# Each part's loudness against the melody, its place from left to right, and its share of reverberation.
PARTS = {
    "lead": (0, 0, 0.45),
    "harmony": (-7, 0.45, 0.6),
    "bass": (-3, 0, 0),
    "drums": (-2.5, 0, 0.15),
    "pad": (-8, -0.2, 0.7),
    "comp": (-6, -0.45, 0.3),
    "arp": (-8, 0.5, 0.5),
}
Note = tuple[int, int, int]  # first step, steps, and degree of the scale from 0


def pattern(text: str) -> Iterator[tuple[int, int, str]]:
    """The step, length and symbol of each note."""
    for note in re.finditer(r"[^-.]-*", text.replace(" ", "")):
        yield note.start(), len(note[0]), note[0][0]


def in_chord(degree: int, chord: int) -> bool:
    return (degree - chord) % 7 in (0, 2, 4)


def nearest_in_chord(degree: int, chord: int) -> int:
    return next(degree + move for move in (0, -1, 1) if in_chord(degree + move, chord))


def fitted(motif: list[Note], chords: list[int]) -> list[Note]:
    """Move a two-bar motif up or down the scale to where it suits its chords, then settle its stressed notes."""

    def fit(shift: int) -> int:
        return sum(steps for step, steps, degree in motif if in_chord(degree + shift, chords[step // STEPS]))

    shift = max((0, 1, -1, 2, -2), key=fit)
    notes = []
    for step, steps, degree in motif:
        stressed = steps >= 4 or step % 8 == 0
        chord = chords[(step + steps // 2) // STEPS]
        notes.append((step, steps, nearest_in_chord(degree + shift, chord) if stressed else degree + shift))
    return notes


def melody(text: str, chords: list[int]) -> list[Note]:
    """Eight bars: the motif, an answer, the motif again, and its first half coming to rest."""
    motif = [(2 * step, 2 * steps, int(symbol, 16) - 1) for step, steps, symbol in pattern(text)]
    opening = [(step, min(steps, STEPS - step), degree) for step, steps, degree in motif if step < STEPS]
    turned = opening + [
        (step, steps, 2 * opening[-1][2] - degree if abs(degree - opening[-1][2]) < 3 else degree)
        for step, steps, degree in motif[len(opening) :]
    ]
    phrases = (motif, turned, motif, [*opening, (STEPS, 12, opening[-1][2])])
    return [
        (2 * STEPS * place + step, steps, degree)
        for place, phrase in enumerate(phrases)
        for step, steps, degree in fitted(phrase, chords[2 * place : 2 * place + 2])
    ]


@dataclass
class Arrangement:
    tune: dict[str, Any]
    style: dict[str, Any]

    def __post_init__(self) -> None:
        key, scale = self.tune["key"].split()
        self.tonic, self.scale = 60 + KEYS[key], SCALES[scale]
        self.step_s = 15 / self.tune["bpm"]
        self.placed: dict[str, list[tuple[int, Wave, float]]] = defaultdict(list)
        self.bars = 0

    def pitch(self, degree: int, lowest: int | None = None) -> int:
        note = self.tonic + 12 * (degree // 7) + self.scale[degree % 7]
        return note if lowest is None else lowest + (note - lowest) % 12

    def voicing(self, chord: int, lowest: int) -> list[int]:
        """Keeping every chord within one octave makes the voices move by small steps."""
        tones = (0, 2, 4, 6) if self.style.get("sevenths") else (0, 2, 4)
        return sorted(self.pitch(chord + tone, lowest) for tone in tones)

    def put(self, part: str, step: int, wave: Wave, level: float = 1) -> None:
        swing = self.style.get("swing", 0) * (step % 2)
        start = round((self.bars * STEPS + step + swing) * self.step_s * RATE)
        self.placed[part].append((start, wave, level * dice.uniform(0.88, 1)))

    def note(self, part: str, instrument: str, step: int, steps: float, note: int) -> None:
        self.put(part, step, INSTRUMENTS[instrument](note, steps * self.step_s * 0.94), 0.85 if step % 4 else 1)

    def section(self, name: str) -> None:
        """`A` and `B` are the themes; `+` adds every part; `intro` and `break` thin out for four bars."""
        theme = "b" if name[0] in "Bb" else "a"
        chords = [int(symbol) - 1 for symbol in self.tune[f"chords_{theme}"].replace(" ", "")] * 2
        has_melody, full = name[0] in "AB", name.endswith("+")
        if has_melody:
            self._sing(melody(self.tune[theme], chords), chords, theme, full)
        if (has_melody and self.bars) or full:
            self.put("drums", 0, drum("crash"))
        count = 8 if has_melody else 4
        for bar, chord in enumerate(chords[:count]):
            self._chords(chord, arp=full or name != "A", comp=name != "break")
            if name != "intro" or bar >= 2:
                self._bass(chord)
            self._drums(light=not has_melody and not full, fill=bar == count - 1)
            self.bars += 1

    def _sing(self, notes: list[Note], chords: list[int], theme: str, full: bool) -> None:
        first, second = self.style["leads"] if theme == "a" else self.style["leads"][::-1]
        for step, steps, degree in notes:
            self.note("lead", first, step, steps, self.pitch(degree))
            if full:
                chord = chords[step // STEPS]
                below = nearest_in_chord(degree - 2, chord) if in_chord(degree, chord) else degree - 2
                self.note("harmony", second, step, steps, self.pitch(below) + (12 if self.tonic < 65 else 0))

    def _chords(self, chord: int, arp: bool, comp: bool) -> None:
        for note in self.voicing(chord, 53):
            self.note("pad", self.style["pad"], 0, STEPS, note)
        if arp and "arp" in self.style:
            instrument, text = self.style["arp"]
            notes = [note + octave for octave in (0, 12) for note in self.voicing(chord, 64)]
            for step, steps, symbol in pattern(text):
                self.note("arp", instrument, step, steps, notes[int(symbol) - 1])
        if comp and "comp" in self.style:
            instrument, text = self.style["comp"]
            notes = [self.pitch(chord, 40)] if instrument == "guitar" else self.voicing(chord, 57)
            for step, steps, _ in pattern(text):
                for note in notes:
                    self.note("comp", instrument, step, steps, note)

    def _bass(self, chord: int) -> None:
        instrument, text = self.style["bass"]
        root = self.pitch(chord, 33)
        for step, steps, symbol in pattern(text):
            self.note("bass", instrument, step, steps, root + self.pitch(chord + int(symbol) - 1) - self.pitch(chord))

    def _drums(self, light: bool, fill: bool) -> None:
        kit = self.style["drums"]
        fill = fill and "fill" in self.style
        for name, text in kit.items():
            for step, _, symbol in pattern(text):
                if not (light and name in ("snare", "clap")) and not (fill and step >= 12 and name != "kick"):
                    self.put("drums", step, drum(name), 1 if symbol == "X" else 0.55)
        if fill:
            for step in (10, 12, 13, 14, 15):
                self.put("drums", step, drum(self.style["fill"]), step / 16)

    def finish(self) -> None:
        """A last chord on the tonic."""
        self.put("drums", 0, drum("crash"))
        self.put("drums", 0, drum("kick"))
        self.note("lead", self.style["leads"][0], 0, 12, self.pitch(7))
        self.note("bass", self.style["bass"][0], 0, 12, self.pitch(0, 33))
        self._chords(0, arp=False, comp=False)
        self.bars += 1

    def mixed(self) -> Wave:
        length = round((self.bars * STEPS * self.step_s + 4) * RATE)
        total = np.zeros((length, 2))
        for part, waves in self.placed.items():
            level, place, wet = PARTS[part]
            stem = np.zeros(length)
            for start, wave, strength in waves:
                stem[start : start + len(wave)] += wave * strength
            if part in ("lead", "arp"):
                stem = echo(stem, 3 * self.step_s, self.style.get("echo", 0.12), 2)[:length]
            stem *= gain(level + self.style.get("levels", {}).get(part, 0) - 24 - loudness(stem))
            total += reverb(panned(stem, place), 1.8, wet)[:length] if wet else panned(stem, place)
        return total


def compose(tune: dict[str, Any], style: dict[str, Any], loop: bool) -> Wave:
    arrangement = Arrangement(tune, style)
    for section in tune["form"].split():
        arrangement.section(section)
    if loop:
        return wrapped(arrangement.mixed(), round(arrangement.bars * STEPS * arrangement.step_s * RATE))
    arrangement.finish()
    return shaped(arrangement.mixed()[: -round(3.5 * RATE)], release=0.5)
