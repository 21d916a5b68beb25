"""Which file plays for each number: the one on the owner's card if it is sound, or else the one in the table's pack."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import soundfile

from liftoff.errors import UserError
from liftoff.names import printable
from liftoff.paths import data_folder
from liftoff.sound.cue_map import Role

SUFFIXES = (".wav", ".wave", ".flac", ".aiff", ".aif", ".aifc", ".ogg", ".oga", ".opus", ".mp3")  # best first
# What editors and owners leave beside sounds. Any other numbered file is taken to be meant as one.
NOT_SOUNDS = (
    *(
        ".asd",
        ".aup",
        ".aup3",
        ".bak",
        ".cue",
        ".doc",
        ".docx",
        ".gif",
        ".ini",
        ".jpeg",
        ".jpg",
        ".json",
        ".lrc",
        ".md",
    ),
    *(".pdf", ".pk", ".pkf", ".png", ".reapeaks", ".sfk", ".tmp", ".txt", ".xml", ".yaml", ".zip", "~"),
)
FORMATS = ("WAV", "WAVEX", "FLAC", "AIFF", "OGG", "MP3")
ENCODINGS = ("PCM_U8", "PCM_S8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "VORBIS", "OPUS", "MPEG_LAYER_III")
RATES = range(4000, 192_001)
LONGEST_SAMPLE_S = 120  # effects and voices are held in memory; music is streamed, and has no limit
UNKNOWN_LENGTH = 0x7FFF_0000  # a program that writes a WAV to a pipe claims a length at least this great
NUMBERED = re.compile(r"\s*([0-9]+)")


class Unplayable(Exception):
    """Says what is wrong with a file, to follow its name."""


@dataclass(frozen=True)
class Sound:
    number: int
    path: Path
    from_card: bool
    gain_db: float = 0

    @cached_property
    def seconds(self) -> float:
        try:
            return measure(self.path)
        except Unplayable:
            return 0.0


def measure(path: Path) -> float:
    """The length in seconds of a file that the host can play."""
    if _suffix(path) not in SUFFIXES:
        raise Unplayable("is of a kind that cannot be played: convert it to WAV, FLAC, AIFF, Ogg or MP3")
    try:
        if not path.stat().st_size:
            raise Unplayable("is empty")
        if not path.is_file():
            raise Unplayable("is not a file")
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            kind, encoding, rate, frames = file.format, file.subtype, file.samplerate, file.frames
            channels, notes = file.channels, file.extra_info
    except OSError as error:
        raise Unplayable(f"cannot be read ({error.strerror})") from None
    except soundfile.SoundFileError:
        raise Unplayable("is damaged, or is not audio") from None
    claim = re.search(r"^ ?(?:data|SSND) : (\d+) \(should be (\d+)\)", notes, re.MULTILINE)
    if claim and int(claim[2]) + rate // 10 < int(claim[1]) < UNKNOWN_LENGTH:
        raise Unplayable("is damaged: its end is missing")
    if not frames:
        raise Unplayable("is empty")
    if kind not in FORMATS or encoding not in ENCODINGS or channels > 2 or rate not in RATES:
        raise Unplayable(f"is {kind} {encoding}, {channels}-channel, {rate} Hz: save it as a 16-bit mono or stereo WAV")
    return frames / rate


def check_playable(path: Path, role: str | None) -> None:
    if measure(path) > LONGEST_SAMPLE_S and role != "music":
        raise Unplayable(f"is over {LONGEST_SAMPLE_S} s long, which only music may be")


def preference(path: Path) -> int:
    """Of two files for one sound, the lower plays."""
    return SUFFIXES.index(_suffix(path)) if _suffix(path) in SUFFIXES else len(SUFFIXES)


def _suffix(path: Path) -> str:
    return path.suffix.rstrip().lower()


def may_be_sound(name: str) -> bool:
    return not name.startswith(".") and not name.rstrip().lower().endswith(NOT_SOUNDS)


def card_folder(machine_folder: Path, config: Mapping[str, Any]) -> Path | None:
    """The folder that the config names, or else `sounds` in the table's data folder if it is there."""
    home = data_folder() / machine_folder.name
    if not isinstance(paths := config["mpf"]["paths"], dict):
        raise UserError(f"Under mpf: paths:, write `sound_card: FOLDER` with a space after the colon, not {paths!r}.")
    if named := paths.get("sound_card"):
        return home / os.path.expanduser(str(named).strip())  # noqa: PTH111 (Path's raises on an unknown ~name)
    return home / "sounds" if os.path.lexists(home / "sounds") else None


def numbered_files(folder: Path) -> dict[int, list[Path]]:
    files = defaultdict(list)
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if not entry.is_dir()]
    for name in sorted(names, key=str.casefold):
        if (number := NUMBERED.match(name)) and may_be_sound(name):
            files[int(number[1])].append(folder / name)
    return files


def unnumbered_sounds(folder: Path) -> list[str]:
    return sorted(
        path.name
        for path in folder.glob("*")
        if _suffix(path) in SUFFIXES and may_be_sound(path.name) and not NUMBERED.match(path.name)
    )


class Library(dict[int, Sound]):
    """The sounds for the numbers in `roles`. `faults` says in sentences what is wrong with the card."""

    def __init__(self, roles: Mapping[int, Role], packs: list[Path], card: Path | None) -> None:
        self.faults: list[str] = []
        self.unused: list[int] = []
        for pack in reversed(packs):
            for number, paths in numbered_files(pack).items():
                if number in roles:
                    self[number] = Sound(number, min(paths, key=preference), from_card=False)
        for number, paths in sorted(self._read(card).items() if card else []):
            if number in roles:
                self._choose(number, paths, roles[number])
            else:
                self.unused.append(number)

    def _read(self, card: Path) -> dict[int, list[Path]]:
        try:
            files = numbered_files(card)
        except OSError as error:
            self.faults.append(f"The sound card folder {printable(card)} cannot be read ({error.strerror}).")
            return {}
        if not files:
            self.faults.append(
                f"The sound card folder {printable(card)} holds no files named like 001_Name.wav. "
                "Folders inside it are not searched."
            )
        return files

    def _choose(self, number: int, paths: list[Path], role: Role) -> None:
        faults, playable = [], []
        for path in sorted(paths, key=preference):
            try:
                check_playable(path, role)
                playable.append(path)
            except Unplayable as fault:
                faults.append(f"{printable(path.name)} {fault}")
        if playable:
            self[number] = Sound(number, playable[0], from_card=True)
        if playable[1:]:
            faults.append(f"{' and '.join(printable(path.name) for path in playable)} have the same number")
        if faults:
            instead = printable(playable[0].name) if playable else "The built-in sound" if number in self else "Nothing"
            self.faults.append(f"Sound {number:03}: {'; '.join(faults)}. {instead} plays.")
