"""`sound_player:`, played on our mixer. An entry is a cue of numbered sounds, or names a sound as in any MPF game."""

from typing import Any

import pydantic
from mpf.core.config_player import ConfigPlayer

from liftoff.errors import UserError
from liftoff.sound.cue_map import Cue, NamedSound

STOCK_SECTION = "sound_player"
NO_MODE = (
    "sound_player needs the table to have sound: include liftoff/config/sound.yaml, and add a mode `sound` that "
    "includes liftoff/config/modes/sound.yaml."
)


class SoundPlayer(ConfigPlayer):
    config_file_section = "cabinet_sound_player"  # moved here at boot, out of reach of the media controller's player
    show_section = "sounds"

    def __init__(self, machine: Any) -> None:
        super().__init__(machine)
        self.entries: list[tuple[str, Cue | NamedSound]] = []  # each with what plays it, for the sound mode to load
        self.sound: Any = None  # the sound mode, once it runs
        machine.events.add_handler("init_phase_1", self._take_over, priority=30)

    def get_express_config(self, value: Any) -> dict[str, Any]:
        return {str(value): {}}

    def validate_config_entry(self, settings: Any, name: str) -> list[Cue | NamedSound]:
        if "sound" not in self.machine.config["modes"]:
            raise UserError(NO_MODE)
        parts = settings if isinstance(settings, list) else [settings]
        try:
            entries = [entry for part in parts for entry in self._read(part)]
        except pydantic.ValidationError as error:
            fault = error.errors()[0]
            said = "our mixer has no such setting" if fault["type"] == "extra_forbidden" else fault["msg"]
            raise UserError(": ".join(map(str, [STOCK_SECTION, name, *fault["loc"], said]))) from None
        self.entries += [(name, entry) for entry in entries]
        return entries

    def play(self, settings: Any, context: str, calling_context: Any, priority: int = 0, **kwargs: Any) -> None:
        if self.sound:
            self.sound.play(settings, kwargs, self._get_instance_dict(context))

    def clear_context(self, context: str) -> None:
        for stop in self._get_instance_dict(context).values():
            stop()
        self._reset_instance_dict(context)

    def _read(self, part: Any) -> list[Cue | NamedSound]:
        part = part if isinstance(part, dict) else self.get_express_config(part)
        if part.keys() & Cue.model_fields.keys():
            return [Cue.model_validate(part)]
        named = {name: {"action": how} if isinstance(how, str) else how or {} for name, how in part.items()}
        conditional = self.machine.placeholder_manager.parse_conditional_template
        return [
            NamedSound(name=sound.name, when=sound.condition and sound.condition.text, **how)
            for sound, how in zip(map(conditional, map(str, named)), named.values(), strict=True)
        ]

    def _take_over(self, **kwargs: Any) -> None:
        self.machine.show_controller.show_players[self.show_section] = self
        if "sound" not in self.machine.mode_controller.left_out:
            modes = map(self.machine.mpf_config.get_mode_config, self.machine.config["modes"])
            for config in (self.machine.config, *modes):
                if STOCK_SECTION in config:
                    config[self.config_file_section] = config.pop(STOCK_SECTION)
