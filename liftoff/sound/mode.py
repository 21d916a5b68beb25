"""The `sound` mode, which hears the game's facts and plays the cues that its YAML gives them."""

import logging
import random
from functools import partial
from pathlib import Path
from typing import Any

from mpf.core.delays import DelayManager

from liftoff.cabinet.tuning import TunedMode
from liftoff.sound.card import Library, card_folder
from liftoff.sound.cue_map import Cue, CueMap
from liftoff.sound.desk import Desk
from liftoff.sound.jukebox import Jukebox
from liftoff.sound.messages import READY
from liftoff.sound.outputs import HostOutput, WavTriggerOutput
from liftoff.sound.voices import VoiceQueue

log = logging.getLogger("Sound")
Fact = dict[str, Any]


class Sound(TunedMode):
    tuning: CueMap

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.dice = random.Random()  # never the game's, or sound would change the rules
        self._host = HostOutput(self.machine)
        self._speaker_is_there = self._powered_up = False
        self._templates = {
            text: self._parse(event, text)
            for event, cues in self.tuning.cues.items()
            for cue in cues
            for text in (cue.when, cue.pick)
            if text
        }
        folder = Path(self.machine.machine_path)
        self._library = Library(self.tuning.roles(), folder / "sounds", card_folder(folder, self.machine.config))
        for fault in self._library.faults:
            log.warning("%s", fault)
        self.machine.events.add_handler(READY, self._speaker_connected)  # MC may connect before any mode starts

    def mode_start(self, **kwargs: Any) -> None:
        if faults := self._library.faults:
            others = f" `liftoff sounds` lists {len(faults) - 1} more." if faults[1:] else ""
            self.machine.cabinet.self_test.notices.append(faults[0] + others)
        wav_trigger = next(iter(self.machine.hardware_sound_systems.values()), None)
        output = WavTriggerOutput(wav_trigger.hw_device) if wav_trigger else self._host
        self.desk = Desk(self.machine, self.tuning, self._library, output)
        self._jukebox = Jukebox(self.desk, DelayManager(self.machine), self.dice)
        self._voices = VoiceQueue(self.desk, DelayManager(self.machine), self._jukebox)
        for event, cues in self.tuning.cues.items():
            self.add_mode_event_handler(event, partial(self._heard, cues))
        self.add_mode_event_handler("self_test_value_changed", self._set_mechanisms)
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
        if hasattr(self, "desk") and not self.machine.hardware_sound_systems:
            roles = self.tuning.roles()
            self._host.connect([sound for number, sound in self._library.items() if roles[number] == "effects"])
            self._set_mechanisms()
            self._output_began()

    def _set_mechanisms(self, **kwargs: Any) -> None:
        self._host.set_mechanisms(self.desk.gain_db("effects") if "effects" in self.desk.selection.hear else None)

    def _output_began(self, **kwargs: Any) -> None:
        self.desk.output.stop_all()
        self._voices.forget()
        self._jukebox.resume()
        if not self._powered_up:
            self._powered_up = True
            self.machine.events.post("sound_powered_up")

    def _heard(self, cues: list[Cue], /, **kwargs: Any) -> None:
        for cue in cues:
            if not cue.when or self._evaluate(cue.when, kwargs):
                self._play(cue, kwargs)

    def _play(self, cue: Cue, fact: Fact) -> None:
        if cue.stop == "all":
            self.desk.output.stop_all()
            self._voices.forget()
            self._jukebox.forget()
        elif cue.stop:
            for number in cue.stop:
                self.desk.stop_effect(number)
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
