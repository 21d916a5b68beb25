"""Sounds that a stock `sound_player:` asks for by name. Each gets a number past those of a card, and becomes a cue."""

import math
import random
from pathlib import Path
from typing import Any

import pydantic
from mpf.core.utility_functions import Util

from liftoff.errors import UserError
from liftoff.mpf_ext.patches.overlay_folders import FOLDERS
from liftoff.names import printable
from liftoff.sound.card import SUFFIXES, Sound, Unplayable, check_playable, may_be_sound, preference
from liftoff.sound.cue_map import LAST_NUMBER, Cue, Music, NamedSound


def sound_folders(machine: Any) -> list[Path]:
    """Those of the overlays, the modes and the table, in the order that they are searched."""
    homes = [*machine.config["mpf"].get(FOLDERS, ()), *(mode.path for mode in machine.modes.values())]
    return [Path(home, "sounds") for home in (*homes, machine.machine_path) if Path(home, "sounds").is_dir()]


class NamedSounds:
    def __init__(self, machine: Any) -> None:
        self.sounds: dict[int, Sound] = {}
        self.music: dict[str, Music] = {}
        self.faults: dict[str, None] = {}
        self._machine = machine
        configs = [machine.config, *(mode.config for mode in machine.modes.values())]
        self._declared = {name: how or {} for c in configs for name, how in (c.get("sounds") or {}).items()}
        self._pools = {name: how for c in configs for name, how in (c.get("sound_pools") or {}).items()}
        self._numbers: dict[str, list[int]] = {}

    def cue_for(self, asked: NamedSound) -> Cue:
        pool = self._pools.get(asked.name, {})
        names = [name.partition("|")[0] for name in Util.string_to_list(pool.get("sounds", asked.name))]
        entries = [self._completed(name, asked) for name in names]
        numbers = [number for entry in entries if (number := self._load(entry))]
        track, loop = pool.get("track") or entries[0].track, entries[0].loops == -1
        known = self._numbers.setdefault(asked.name, [])
        known += numbers
        if asked.action.startswith("stop"):
            return Cue.model_construct(when=asked.when, stop=known)
        if asked.action != "play" or not numbers:
            return Cue()
        if track == "music":
            self.music[asked.name] = Music.model_construct(loops=[numbers])
            lasting = None if loop else round(self.sounds[random.choice(numbers)].seconds * 1000)
            return Cue.model_construct(when=asked.when, music=asked.name, lasting=lasting)
        role: dict[str, Any] = {"voice" if track == "voice" else "effect": {"": numbers}}
        return Cue.model_construct(when=asked.when, loop=loop, priority=entries[0].priority, **role)

    def _completed(self, name: str, asked: NamedSound) -> NamedSound:
        try:
            return NamedSound(**self._declared.get(name, {}) | asked.model_dump(exclude_unset=True) | {"name": name})
        except pydantic.ValidationError as error:
            fault = error.errors()[0]
            raise UserError(f"sounds: {name}: {fault['loc'][0]}: our mixer cannot do this ({fault['msg']}).") from None

    def _load(self, entry: NamedSound) -> int | None:
        wanted = (entry.file or entry.name).lower()
        files = (path for folder in sound_folders(self._machine) for path in sorted(folder.rglob("*")))
        found = (p for p in files if (p.name if entry.file else p.stem).lower() == wanted and may_be_sound(p.name))
        path = min(found, key=lambda path: preference(path) == len(SUFFIXES), default=None)  # the first that may play
        try:
            if not path:
                raise Unplayable("is in no sounds folder")
            check_playable(path, entry.track)
        except Unplayable as fault:
            self.faults[f"The sound {printable(entry.file or entry.name)} {fault}, so it is silent."] = None
            return None
        number = LAST_NUMBER + 1 + len(self.sounds)
        self.sounds[number] = Sound(number, path, from_card=False, gain_db=20 * math.log10(entry.volume))
        return number
