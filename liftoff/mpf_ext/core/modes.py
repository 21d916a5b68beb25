"""Modes that load, start and stop in the same order on every run, and that can run with their outputs left out."""

from bisect import bisect
from functools import cached_property
from pathlib import Path
from typing import Any

from mpf.core.mode import Mode
from mpf.core.mode_controller import ModeController

from liftoff.mpf_ext.core.shows import reports_back
from liftoff.mpf_ext.own_code import own_class

OUTPUTS = {  # and the sections of a mode that feed each
    "lamps": ("light_player", "show_player"),
    "displays": (),
    "sound": ("sound_player",),
    "backbox": ("slide_player", "widget_player"),
}


class OrderlyMode(Mode):
    presents: str | None = None  # the output that this class's code feeds, if that is all that it does
    _stop_asked = False

    @classmethod
    def stand_in(cls, config: dict[str, Any]) -> type:
        """The class to run when that output is left out. The mode's YAML still counts."""
        return OrderlyMode

    def stop(self, callback: Any = None, **kwargs: Any) -> bool:
        """MPF would ignore a stop that comes in the same moment as the start."""
        self._stop_asked = self.starting
        return bool(super().stop(callback, **kwargs))

    def _mode_started_callback(self, **kwargs: Any) -> None:
        super()._mode_started_callback(**kwargs)
        if self._stop_asked:
            self.stop()

    @cached_property
    def devices(self) -> list[Any]:
        kinds = [kind for kind in self.config if kind in self.machine.device_manager.collections]
        return [getattr(self.machine, kind)[name] for kind in kinds for name in self.config[kind]]

    @cached_property
    def _control_events(self) -> list[Any]:
        return list(self.machine.device_manager.get_device_control_events(self.config))

    def _setup_device_control_events(self) -> None:
        for event, method, delay, device in self._control_events:
            delayed = {"callback": method, "ms_delay": delay} if delay else {}
            handler = self._control_event_handler if delay else method
            self.add_mode_event_handler(event, handler, blocking_facility=device.class_label, **delayed)
        for device in self.devices:
            device.add_control_events_in_mode(self)

    def _remove_mode_devices(self) -> None:
        for device in self.devices:
            device.device_removed_from_mode(self)
        self.mode_devices.clear()


class Modes(ModeController):
    def __init__(self, machine: Any) -> None:
        super().__init__(machine)
        self.left_out: set[str] = set(machine.options.get("left_out", ()))  # outputs that nobody is there to notice

    async def load_modes(self, **kwargs: Any) -> None:
        configs = {name: self.machine.mpf_config.get_mode_config(name) for name in self.machine.config["modes"]}
        heard = any(reports_back(config.get("show_player")) for config in configs.values())
        if heard or self.machine.show_controller.taking_part:
            self.left_out.discard("lamps")
        for name, config in configs.items():
            for section in (section for output in self.left_out for section in OUTPUTS[output]):
                config.pop(section, None)
            self.machine.modes[name] = self._load_mode(name)

    def set_mode_state(self, mode: Any, active: bool) -> None:
        """MPF sorts the whole list each time."""
        if active:
            place = bisect(self.active_modes, -mode.priority, key=lambda other: -other.priority)
            self.active_modes.insert(place, mode)
        else:
            self.active_modes.remove(mode)
        self.machine.events.post("modes_active_modes_changed")

    def _load_mode(self, mode_string: str) -> Any:
        config = self.machine.mpf_config.get_mode_config(mode_string)
        config["mode"]["code"] = config["mode"].get("code") or f"{__name__}.OrderlyMode"
        return super()._load_mode(mode_string)

    def _load_mode_code(self, mode_string: str, code_path: str) -> Any:
        config = self.machine.mpf_config.get_mode_config(mode_string)
        folder = Path(config["mode"]["path"]).parents[1]  # the table's, or an overlay's
        kind = (
            own_class(folder, f"modes.{mode_string}.code.{code_path}")
            or own_class(folder, code_path)
            or super()._load_mode_code(mode_string, code_path)
        )
        return kind.stand_in(config) if getattr(kind, "presents", None) in self.left_out else kind
