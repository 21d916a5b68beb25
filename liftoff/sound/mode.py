"""The `sound` mode, which hears the game's facts and plays the cues that its YAML gives them."""

import logging
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from mpf.core.delays import DelayManager

from liftoff.cabinet.tuning import TunedMode
from liftoff.errors import UserError
from liftoff.rpu_options import wav_trigger_name
from liftoff.sound.card import Library, card_folder
from liftoff.sound.cue_map import Cue, CueMap, NamedSound
from liftoff.sound.desk import Desk
from liftoff.sound.jukebox import Jukebox
from liftoff.sound.messages import READY
from liftoff.sound.named import NamedSounds, sound_folders
from liftoff.sound.outputs import HostOutput, WavTriggerOutput
from liftoff.sound.voices import VoiceQueue

log = logging.getLogger("Sound")
Fact = dict[str, Any]


class Sound(TunedMode):
    tuning: CueMap
    presents = "sound"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.dice = random.Random()  # never the game's, or sound would change the rules
        self._host = HostOutput(self.machine)
        self._speaker_is_there = self._powered_up = False
        self._player = self.machine.cabinet_sound_player
        self.machine.events.add_handler("init_phase_4", self._gather)  # once the modes and shows have been read
        self.machine.events.add_handler(READY, self._speaker_connected)  # MC may connect before any mode starts

    def play(self, entries: list[Cue | NamedSound], fact: Fact, loops: dict[object, Callable[[], None]]) -> None:
        """`loops` is given a way to stop each named sound that would otherwise outlast its mode."""
        for entry in entries:
            cue = self._named.get(id(entry), entry)
            if not cue.when or self._evaluate(cue.when, fact):
                self._play(cue, fact)
                if isinstance(entry, NamedSound) and (cue.loop or cue.music):
                    numbers = self.cue_map.music[cue.music].numbers(1) if cue.music else cue.effect.get("", [])
                    loops[entry.name] = partial(self._stop, numbers)

    def _gather(self, **kwargs: Any) -> None:
        """`cue_map` is this mode's own settings, with every `sound_player:` entry added."""
        named, cues = NamedSounds(self.machine), {event: list(own) for event, own in self.tuning.cues.items()}
        self._named: dict[int, Any] = {}
        for event, entry in self._player.entries:
            if isinstance(entry, NamedSound):
                self._named[id(entry)] = named.cue_for(entry)
            cues.setdefault(event, []).append(self._named.get(id(entry), entry))
        self.cue_map = self.tuning.model_copy(update={"cues": cues, "music": self.tuning.music | named.music})
        if named.sounds and wav_trigger_name(self.machine.config):
            raise UserError("sound_player: a WAV Trigger plays only by number. Use `effect:` or `voice:`, not a name.")
        for event, cue in [(cause, cue) for cause in cues for cue in cues[cause]]:
            if cue.music and cue.music not in self.cue_map.music:
                raise self.mistake(f"{event} asks for {cue.music!r}, which is not under `music`")
        texts = {text: event for event in cues for cue in cues[event] for text in (cue.when, cue.pick) if text}
        self._templates = {text: self._parse(event, text) for text, event in texts.items()}
        card = card_folder(Path(self.machine.machine_path), self.machine.config)
        self.library = Library(self.cue_map.roles(), sound_folders(self.machine), card)
        self.library |= named.sounds
        self.library.faults += named.faults
        for fault in self.library.faults:
            log.warning("%s", fault)

    def mode_start(self, **kwargs: Any) -> None:
        if faults := self.library.faults:
            others = f" `liftoff sounds` lists {len(faults) - 1} more." if faults[1:] else ""
            self.machine.cabinet.self_test.notices.append(faults[0] + others)
        wav_trigger = (name := wav_trigger_name(self.machine.config)) and self.machine.hardware_sound_systems[name]
        output = WavTriggerOutput(wav_trigger.hw_device) if wav_trigger else self._host
        self.desk = Desk(self.machine, self.cue_map, self.library, output)
        self._jukebox = Jukebox(self.desk, DelayManager(self.machine), self.dice)
        self._voices = VoiceQueue(self.desk, DelayManager(self.machine), self._jukebox)
        self._player.sound = self
        for event, cues in self.tuning.cues.items():
            self.add_mode_event_handler(event, partial(self._heard, cues))
        self.add_mode_event_handler("self_test_value_changed", self._set_mechanisms)
        self.add_mode_event_handler("sound_setting_changed", self._setting_changed)
        if wav_trigger:
            self.add_mode_event_handler("rpu_link_restored", self._output_began)
            self._output_began()
        elif self._speaker_is_there:
            self._speaker_connected()

    def _parse(self, event: str, text: str) -> Any:
        try:
            return self.machine.placeholder_manager.build_raw_template(text)
        except AssertionError:
            raise self.mistake(f"cues: {event}: {text!r} is not an expression") from None

    def _speaker_connected(self, **kwargs: Any) -> None:
        self._speaker_is_there = True
        if hasattr(self, "desk") and not wav_trigger_name(self.machine.config):
            roles = self.cue_map.roles()
            self._host.connect([sound for number, sound in self.library.items() if roles.get(number) == "effects"])
            self._set_mechanisms()
            self._output_began()

    def _set_mechanisms(self, **kwargs: Any) -> None:
        self._host.set_mechanisms(self.desk.gain_db("effects") if "effects" in self.desk.selection.hear else None)

    def _setting_changed(self, name: str, **kwargs: Any) -> None:
        """From the desktop's menu, while the music is on."""
        self._set_mechanisms()
        if name == "sound":
            self._output_began()
        else:
            self._jukebox.set_gain()

    def _output_began(self, **kwargs: Any) -> None:
        self.desk.output.stop_all()
        self._voices.forget()
        self._jukebox.resume()
        if not self._powered_up:
            self._powered_up = True
            self.machine.events.post("sound_powered_up")

    def _heard(self, cues: list[Any], /, **kwargs: Any) -> None:
        self.play(cues, kwargs, {})

    def _stop(self, numbers: list[int]) -> None:
        for number in numbers:
            self.desk.stop_effect(number)
            self._jukebox.stop_if_playing(number)

    def _play(self, cue: Cue, fact: Fact) -> None:
        if cue.stop == "all":
            self.desk.output.stop_all()
            self._voices.forget()
            self._jukebox.forget()
        elif cue.stop:
            self._stop(cue.stop)
        pick = self._evaluate(cue.pick, fact) if cue.pick else None
        if cue.pick and pick is None:
            return
        if cue.music:
            self._jukebox.play(cue.music, pick if isinstance(pick, int) else None, cue.silent_lead_in)
            if cue.lasting:
                self._jukebox.stop_after(cue.lasting)
        if effect := self._choose(cue.effect, pick):
            self.desk.play_effect(effect, cue.restart, cue.loop)
        if voice := self._choose(cue.voice, pick):
            self._voices.say(voice, cue.priority)

    def _choose(self, choices: dict[str, list[int]], pick: object) -> int | None:
        """Plain numbers are picked by place, and named ones by name. Chance settles the rest."""
        if "" in choices and isinstance(pick, int):
            return choices[""][min(max(pick, 0), len(choices[""]) - 1)]
        numbers = choices.get("") or choices.get(str(pick))
        return self.dice.choice(numbers) if numbers else None

    def _evaluate(self, text: str, fact: Fact) -> Any:
        try:
            return self._templates[text].evaluate(fact, fail_on_missing_params=True)
        except Exception as error:  # a slip in a cue must not end somebody's game
            log.warning("The cue with %r was skipped: %s", text, error.__cause__ or error)
            return None
