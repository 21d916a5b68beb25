"""One background track at a time, and its ducking."""

import random
from collections import deque

from mpf.core.delays import DelayManager

from liftoff.sound.card import Sound
from liftoff.sound.desk import Desk

SHORTEST_SONG_MS = 100


class Jukebox:
    def __init__(self, desk: Desk, delays: DelayManager, dice: random.Random) -> None:
        self._desk, self._delays, self._dice = desk, delays, dice
        self._recent: deque[int] = deque(maxlen=desk.cue_map.songs_remembered)
        self._wanted: tuple[str, int | None] | None = None
        self._playing: Sound | None = None
        self._duck_db = 0.0

    def play(self, kind: str, pick: int | None = None, silent_lead_in: bool = False) -> None:
        """Change to this kind of music, unless it is already on. `pick` chooses a loop by its place in the range."""
        if self._wanted == (kind, pick):
            return
        self._wanted = kind, pick
        self._delays.clear()
        music = self._desk.cue_map.music[kind]
        numbers = music.numbers(self._desk.selection.soundtrack)
        if pick is not None:
            numbers = [numbers[min(max(pick, 0), len(numbers) - 1)]]
        sounds = [sound for number in numbers if (sound := self._desk.audible("music", number))]
        if music.songs and sounds:
            self._lead_in(sounds, silent_lead_in)
        else:
            self._change(self._dice.choice(sounds) if sounds else None, loop=True)

    def stop_after(self, ms: int) -> None:
        self._delays.reset(ms, self._stop, "stop")

    def stop_if_playing(self, number: int) -> None:
        if self._playing and self._playing.number == number:
            self._stop()

    def duck(self, db: float, ms: int) -> None:
        if db != self._duck_db:
            self._duck_db = db
            self.set_gain(ms)

    def set_gain(self, ms: int = 0) -> None:
        if self._playing:
            self._desk.output.fade_music(self._playing, self._gain_db(), ms)

    def forget(self) -> None:
        """The output has fallen silent."""
        self._delays.clear()
        self._wanted = self._playing = None
        self._duck_db = 0

    def resume(self) -> None:
        """The output fell silent by itself, and is back."""
        wanted = self._wanted
        self.forget()
        if wanted:
            self.play(*wanted)

    def _stop(self) -> None:
        self._change(None)
        self._delays.clear()
        self._wanted = None

    def _lead_in(self, songs: list[Sound], silent: bool = False) -> None:
        if lead_in := self._desk.cue_map.lead_in:
            noise = None if silent else self._desk.audible("music", self._dice.choice(lead_in.sounds))
            self._change(noise, loop=True)
            self._delays.reset(self._dice.choice(lead_in.lasting), lambda: self._next_song(songs), "next")
        else:
            self._next_song(songs)

    def _next_song(self, songs: list[Sound]) -> None:
        fresh = [song for song in songs if song.number not in self._recent]
        if not fresh:  # all were heard lately, so choose among the half that were heard longest ago
            heard_at = {number: place for place, number in enumerate(self._recent)}
            fresh = sorted(songs, key=lambda song: heard_at[song.number])[: (len(songs) + 1) // 2]
        song = self._dice.choice(fresh)
        self._recent.append(song.number)
        self._change(song)
        self._delays.reset(max(song.seconds * 1000, SHORTEST_SONG_MS), lambda: self._lead_in(songs), "next")

    def _change(self, sound: Sound | None, loop: bool = False) -> None:
        if self._playing:
            self._desk.output.stop("music", self._playing)
        self._playing = sound
        if sound:
            self._desk.output.play("music", sound, self._gain_db(), loop)

    def _gain_db(self) -> float:
        return self._desk.gain_db("music") - self._duck_db
