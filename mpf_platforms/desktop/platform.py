"""The desktop table as an MPF platform. Every start of MPF and MC imports this, so the physics is imported late."""

from typing import TYPE_CHECKING, Any

from mpf.core.platform import DriverConfig, DriverSettings, SwitchSettings
from mpf.platforms.interfaces.driver_platform_interface import HoldSettings, PulseSettings
from mpf.platforms.virtual import VirtualDriver, VirtualHardwarePlatform

if TYPE_CHECKING:
    from mpf_platforms.desktop.runner import Runner

SPEC = """
__valid_in__: machine
__type__: config
__allow_others__:
"""


class DesktopPlatform(VirtualHardwarePlatform):
    """Lamps and displays are the virtual platform's. Coils and switches belong to a table with a ball on it."""

    runner: Runner

    def __repr__(self) -> str:
        return "<Platform.Desktop>"

    @classmethod
    def get_config_spec(cls) -> tuple[str, str]:
        return SPEC, "desktop"

    async def initialize(self) -> None:
        from mpf_platforms.desktop.layout import read_layout
        from mpf_platforms.desktop.runner import Runner

        await super().initialize()
        self.runner = Runner(self.machine, self, read_layout(self.machine.config))
        self.machine.events.add_handler("init_phase_3", self._set_first_boot_settings)
        self.machine.events.add_handler("init_phase_4", self._switch_on)

    def _set_first_boot_settings(self, **kwargs: Any) -> None:
        settings = self.machine.settings
        known = {entry.name: entry for entry in settings.get_settings()}
        for name, value in self.runner.table.layout.first_boot_settings.items():
            if name not in known or value not in known[name].values:
                raise AssertionError(f"desktop: first_boot_settings: there is no setting {name} that can be {value}")
            if not self.machine.variables.is_machine_var(known[name].machine_var):
                settings.set_setting_value(name, value)

    def _switch_on(self, **kwargs: Any) -> None:
        from mpf_platforms.desktop.window_link import WindowLink

        self.window = WindowLink(self.machine, self.runner)
        self.runner.table.changes.clear()  # MPF has read them as the switches' first states
        self.runner.renew(None, self.runner.table.layout.autoplayer)

    def stop(self) -> None:
        super().stop()
        if hasattr(self, "window"):
            self.runner.stop()
            self.window.set_paused(False)

    async def get_hw_switch_states(self) -> dict[str, bool]:
        closed = self.runner.table.closed
        switches = (switch for switch in self.machine.switches.values() if switch.platform is self)
        return {switch.hw_switch.number: (switch.name in closed) != bool(switch.invert) for switch in switches}

    def configure_driver(self, config: DriverConfig, number: str, platform_settings: dict[str, Any]) -> Driver:
        return Driver(config, number, self.runner)

    def parse_light_number_to_channels(self, number: str, subtype: str) -> list[dict[str, str]]:
        return [{"number": str(number)}]

    def set_pulse_on_hit_rule(self, enable_switch: SwitchSettings, coil: DriverSettings) -> None:
        rule = coil.hw_driver.config.name, coil.pulse_settings.duration
        self.runner.table.autofire[enable_switch.hw_switch.config.name] = rule

    def clear_hw_rule(self, switch: SwitchSettings, coil: DriverSettings) -> None:
        super().clear_hw_rule(switch, coil)
        self.runner.table.autofire.pop(switch.hw_switch.config.name, None)


class Driver(VirtualDriver):
    def __init__(self, config: DriverConfig, number: str, runner: Runner) -> None:
        super().__init__(config, number)
        self._runner = runner

    def pulse(self, pulse_settings: PulseSettings) -> None:
        super().pulse(pulse_settings)
        self._runner.table.pulse(self.config.name, pulse_settings.duration)

    def enable(self, pulse_settings: PulseSettings, hold_settings: HoldSettings) -> None:
        super().enable(pulse_settings, hold_settings)
        self._runner.table.set_output(self.config.name, True)

    def disable(self) -> None:
        super().disable()
        self._runner.table.set_output(self.config.name, False)
