"""The coil port's two kinds of output."""

from asyncio import AbstractEventLoop, TimerHandle

from mpf.core.platform import DriverConfig
from mpf.platforms.interfaces.driver_platform_interface import DriverPlatformInterface, HoldSettings, PulseSettings

from mpf_platforms.rpu.devices import OnRpuBoard
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.link import Link
from mpf_platforms.rpu.protocol import WIRE, command

MAX_PULSE_MS = WIRE["MAX_PULSE_MS"]
CONTINUOUS_BITS = {f"c{bit}": 1 << bit for bit in range(4, 8)}


def require_full_power(name: str, power: float) -> None:
    if power != 1:
        raise RpuError(f"Coil {name} asks for {power:.0%} power, but this hardware has only off and on. Remove that.")


def require_safe_pulse(name: str, ms: int) -> None:
    if not 0 < ms <= MAX_PULSE_MS:
        raise RpuError(f"Coil {name} asks for a pulse of {ms} ms. Give it 1 to {MAX_PULSE_MS} ms.")


class MomentaryCoil(OnRpuBoard, DriverPlatformInterface):
    """One of the fifteen coils that burn if they are held."""

    def __init__(self, config: DriverConfig, number: int, link: Link) -> None:
        super().__init__(config, number)
        self._link = link

    def checked_ms(self, pulse: PulseSettings) -> int:
        require_safe_pulse(self.config.name, pulse.duration)
        require_full_power(self.config.name, pulse.power)
        return int(pulse.duration)

    def pulse(self, pulse_settings: PulseSettings) -> None:
        self._link.act(command("PULSE", self.number, self.checked_ms(pulse_settings)))

    def timed_enable(self, pulse_settings: PulseSettings, hold_settings: HoldSettings) -> None:
        self.pulse(PulseSettings(pulse_settings.power, pulse_settings.duration + hold_settings.duration))

    def enable(self, pulse_settings: PulseSettings, hold_settings: HoldSettings) -> None:
        """MPF also comes here with a pulse that is too long for the platform."""
        raise RpuError(f"Coil {self.config.name} cannot be held on. Pulse it for 1 to {MAX_PULSE_MS} ms.")

    def disable(self) -> None:
        self._link.act(command("CANCEL", self.number))


class ContinuousPort:
    """The four outputs that may stay energised. They travel as one byte."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._energised = 0

    def set(self, bit: int, energised: bool) -> None:
        self._energised = self._energised | bit if energised else self._energised & ~bit
        self._link.set("outputs", command("OUTPUTS", self._energised))


class ContinuousOutput(OnRpuBoard, DriverPlatformInterface):
    """Enabled is energised. The firmware knows that this means a low bit."""

    def __init__(self, config: DriverConfig, number: str, port: ContinuousPort, loop: AbstractEventLoop) -> None:
        super().__init__(config, number)
        self._port, self._loop = port, loop
        self._release: TimerHandle | None = None

    def _set(self, energised: bool, ms: int | None = None) -> None:
        if self._release:
            self._release.cancel()
        self._release = None if ms is None else self._loop.call_later(ms / 1000, self.disable)
        self._port.set(CONTINUOUS_BITS[self.number], energised)

    def pulse(self, pulse_settings: PulseSettings) -> None:
        require_full_power(self.config.name, pulse_settings.power)
        self._set(True, pulse_settings.duration)

    def timed_enable(self, pulse_settings: PulseSettings, hold_settings: HoldSettings) -> None:
        require_full_power(self.config.name, hold_settings.power)
        self._set(True, pulse_settings.duration + hold_settings.duration)

    def enable(self, pulse_settings: PulseSettings, hold_settings: HoldSettings) -> None:
        require_full_power(self.config.name, hold_settings.power)
        self._set(True)

    def disable(self) -> None:
        self._set(False)
