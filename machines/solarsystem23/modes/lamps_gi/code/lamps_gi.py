"""The general illumination, which is a relay and not a lamp."""

from typing import Any

from liftoff.cabinet.tuning import Ms, TunedMode, Tuning


class Pattern(Tuning):
    starts_off: bool = False
    changes_at: list[Ms] = []
    repeats_every: Ms = 0
    unless_setting: str | None = None  # with this on, the light stays steady


class IlluminationTuning(Tuning):
    phases: dict[str, Pattern]


class GeneralIllumination(TunedMode):
    tuning: IlluminationTuning
    presents = "lamps"

    def mode_init(self) -> None:
        self._relay = self.device("digital_outputs", "gi_off")
        self._steady = Pattern()
        self._off = False

    def mode_start(self, **kwargs: Any) -> None:
        self.add_mode_event_handler("player_phase", self._begin_pattern)
        self.add_mode_event_handler("machine_var_cabinet_state", self._begin_pattern)

    def mode_stop(self, **kwargs: Any) -> None:
        self._switch(off=False)

    def _begin_pattern(self, **kwargs: Any) -> None:
        pattern = self.tuning.phases.get(self.player.phase, self._steady)
        if pattern.unless_setting and self.machine.settings.get_setting_value(pattern.unless_setting):
            pattern = self._steady
        off = pattern.starts_off or self.machine.variables["cabinet_state"] == "tilt"
        self.delay.clear()
        self._switch(off)
        for ms in sorted(pattern.changes_at):
            off = not off
            self.delay.add(ms, self._switch, off=off)
        if pattern.repeats_every:
            self.delay.add(pattern.repeats_every, self._begin_pattern)

    def _switch(self, off: bool) -> None:
        if off != self._off:
            self._off = off
            (self._relay.enable if off else self._relay.disable)()
