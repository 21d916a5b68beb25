"""Spoken prompts: one at a time, over ducked music."""

from collections import deque

from mpf.core.delays import DelayManager

from liftoff.sound.card import Sound
from liftoff.sound.desk import Desk
from liftoff.sound.jukebox import Jukebox

MEASURE_AFTER_MS = 20  # finding a prompt's length opens its file, which a switch should not wait for
BREATH_MS = 100  # also covers the time that the output takes to start a prompt, so that the next does not cut it off


class VoiceQueue:
    def __init__(self, desk: Desk, delays: DelayManager, jukebox: Jukebox) -> None:
        self._desk, self._delays, self._jukebox = desk, delays, jukebox
        self._waiting: deque[tuple[Sound, int]] = deque()
        self._speaking = False

    def say(self, number: int, priority: int) -> None:
        if not (sound := self._desk.audible("voice", number)):
            return
        if not self._speaking:
            self._speak(sound)
            return
        if all(priority > other for _, other in self._waiting):
            self._waiting.clear()
        if len(self._waiting) < self._desk.cue_map.most_waiting:
            self._waiting.append((sound, priority))

    def forget(self) -> None:
        """The output has fallen silent."""
        self._delays.clear()
        self._waiting.clear()
        self._speaking = False

    def _speak(self, sound: Sound) -> None:
        desk = self._desk
        self._speaking = True
        desk.output.play("voice", sound, desk.gain_db("voice"))
        self._jukebox.duck(desk.cue_map.ducking.db, desk.cue_map.ducking.down)
        self._delays.reset(MEASURE_AFTER_MS, self._await_end, "measure", sound=sound)

    def _await_end(self, sound: Sound) -> None:
        left_ms = sound.seconds * 1000 - MEASURE_AFTER_MS
        self._delays.reset(left_ms, self._last_word, "last_word")
        self._delays.reset(left_ms + BREATH_MS, self._spoken, "spoken")

    def _last_word(self) -> None:
        if not self._waiting:
            self._jukebox.duck(0, self._desk.cue_map.ducking.up)

    def _spoken(self) -> None:
        if self._waiting:
            self._speak(self._waiting.popleft()[0])
        else:
            self._speaking = False
