"""The `mode_settings` of a table's sound mode. docs/sound.md describes each key."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

import pydantic

from liftoff.cabinet.tuning import Ms, Tuning

LAST_NUMBER = 4096  # the WAV Trigger's
Role = Literal["effects", "voice", "music"]


def _expand(value: object) -> object:
    """12, "10-12" or a list of such, as a list of numbers."""
    numbers: list[int] = []
    for part in value if isinstance(value, list) else str(value).split(","):
        span = re.fullmatch(r"\s*(\d{1,4})\s*(?:-\s*(\d{1,4})\s*)?", str(part))
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= LAST_NUMBER:
            raise ValueError(f"{part!r} is not a number from 1 to {LAST_NUMBER}, or a range such as 700-709")
        numbers += range(int(span[1]), int(span[2] or span[1]) + 1)
    return numbers


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _keyed(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): numbers for key, numbers in value.items()}
    return {"": value}


Numbers = Annotated[list[int], pydantic.BeforeValidator(_expand), pydantic.Field(min_length=1)]
Choices = Annotated[dict[str, Numbers], pydantic.BeforeValidator(_keyed)]  # plain numbers have the key ""
Soundtracks = Annotated[list[Numbers], pydantic.BeforeValidator(_listed)]
Expression = Annotated[str, pydantic.BeforeValidator(str)]


class Cue(Tuning):
    """What one fact does, in this order: stop, music, effect, voice."""

    when: Expression | None = None
    stop: Literal["all"] | Numbers | None = None
    music: str | None = None
    effect: Choices = {}
    voice: Choices = {}
    pick: Expression | None = None
    priority: int = 0
    restart: bool = False
    loop: bool = False
    lasting: Ms | None = None
    silent_lead_in: bool = False

    @pydantic.model_validator(mode="after")
    def _can_choose(self) -> Self:
        if not self.pick and any(key for key in (*self.effect, *self.voice)):
            raise ValueError("named numbers need a `pick`")
        return self


class NamedSound(Tuning):
    """An entry of a stock `sound_player:`. What it leaves out comes from the sound's entry under `sounds:`."""

    name: str
    when: Expression | None = None
    action: Literal["play", "stop", "stop_looping", "load", "unload"] = "play"
    file: str | None = None
    track: str | None = None  # voice and music are ours of those names, and any other is effects
    volume: Annotated[float, pydantic.Field(gt=0, le=1)] = 1
    loops: Literal[-1, 0] = 0
    priority: int = 0
    streaming: bool = False  # the mixer decides


class Music(Tuning):
    """One kind of music, with a range of numbers for each soundtrack."""

    songs: Soundtracks = []  # played one after another
    loops: Soundtracks = []  # one is chosen, and repeats

    @pydantic.model_validator(mode="after")
    def _one_way(self) -> Self:
        if bool(self.songs) == bool(self.loops):
            raise ValueError("give either `songs` or `loops`")
        return self

    def numbers(self, soundtrack: int) -> list[int]:
        ranges = self.songs or self.loops
        return ranges[min(soundtrack, len(ranges)) - 1]


class LeadIn(Tuning):
    """What fills the gap before a song."""

    sounds: Numbers
    lasting: Annotated[list[Ms], pydantic.Field(min_length=1)]


class Selection(Tuning):
    hear: list[Role]
    soundtrack: pydantic.PositiveInt = 1


class Ducking(Tuning):
    db: Annotated[float, pydantic.Field(ge=0)] = 20
    down: Ms = 500
    up: Ms = 1500


class CueMap(Tuning):
    selections: dict[int, Selection] = {}  # by value of the setting `sound`
    most_waiting: pydantic.NonNegativeInt = 4
    ducking: Ducking = Ducking()
    music: dict[str, Music] = {}
    lead_in: LeadIn | None = None
    songs_remembered: pydantic.NonNegativeInt = 0
    cues: dict[str, Annotated[list[Cue], pydantic.BeforeValidator(_listed)]] = {}

    def uses(self) -> Iterator[tuple[int, Role, str]]:
        """Every number that can be played, with its role and the fact or kind of music that plays it."""
        for event, cues in self.cues.items():
            for cue in cues:
                yield from ((number, "effects", event) for numbers in cue.effect.values() for number in numbers)
                yield from ((number, "voice", event) for numbers in cue.voice.values() for number in numbers)
        for kind, music in self.music.items():
            yield from ((number, "music", kind) for numbers in music.songs or music.loops for number in numbers)
        if self.lead_in:
            yield from ((number, "music", "lead_in") for number in self.lead_in.sounds)

    def roles(self) -> dict[int, Role]:
        return {number: role for number, role, _ in self.uses()}
