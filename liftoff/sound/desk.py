"""The mixing desk: the operator's selector and volumes, in front of whichever output is in use."""

from typing import Any

from liftoff.sound.card import Library, Sound
from liftoff.sound.cue_map import CueMap, Role, Selection
from liftoff.sound.outputs import Output

FULL_VOLUME, DB_PER_STEP = 10, 2
EVERYTHING = Selection(hear=["effects", "voice", "music"])


class Desk:
    def __init__(self, machine: Any, cue_map: CueMap, library: Library, output: Output) -> None:
        self.cue_map, self.library, self.output = cue_map, library, output
        self._machine = machine

    @property
    def selection(self) -> Selection:
        return self.cue_map.selections.get(getattr(self._machine.settings, "sound", -1), EVERYTHING)

    def audible(self, role: Role, number: int) -> Sound | None:
        """The number's sound, unless it has no file or the selector mutes it. The self-test is never muted."""
        if role in self.selection.hear or self._machine.variables["cabinet_state"] == "self_test":
            return self.library.get(number)
        return None

    def gain_db(self, role: Role) -> float:
        return (self._machine.settings.get_setting_value(f"{role}_volume") - FULL_VOLUME) * DB_PER_STEP

    def play_effect(self, number: int, restart: bool, loop: bool) -> None:
        if sound := self.audible("effects", number):
            if restart or loop:
                self.output.stop("effects", sound)
            self.output.play("effects", sound, self.gain_db("effects"), loop)

    def stop_effect(self, number: int) -> None:
        if sound := self.audible("effects", number):
            self.output.stop("effects", sound)
