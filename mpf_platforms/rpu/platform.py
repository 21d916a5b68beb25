"""The MPF platform for the RPU board."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from mpf.core.machine import MachineController
from mpf.core.platform import (
    DriverConfig,
    DriverPlatform,
    DriverSettings,
    HardwareSoundPlatform,
    LightConfig,
    LightsPlatform,
    SegmentDisplaySoftwareFlashPlatform,
    SwitchConfig,
    SwitchPlatform,
    SwitchSettings,
)

from mpf_platforms.rpu.checks import NO_FLIPPER_RULES, SELF_TEST, check_devices, hardware_number, switch_number
from mpf_platforms.rpu.devices import Display, Lamp, LampBank, Switch, ball_switches
from mpf_platforms.rpu.drivers import CONTINUOUS_BITS, MAX_PULSE_MS, ContinuousOutput, ContinuousPort, MomentaryCoil
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.link import DEAF, Link
from mpf_platforms.rpu.options import PLAIN, Options
from mpf_platforms.rpu.outage import Outage
from mpf_platforms.rpu.own_sound import OwnSound
from mpf_platforms.rpu.protocol import DIPS, WIRE, Beacon, command, dip
from mpf_platforms.rpu.wav_trigger import WavTrigger

CONFIG_SPEC = """
__valid_in__: machine
__type__: config
port: single|str|None
extra_scans: single|bool|false
digits: ignore
aux_lamps: ignore
sixth_strobe: ignore
sound_board: ignore
solenoid_expander: ignore
sounds: dict|int:str|None
stop_sound: single|int|None
connect_timeout: single|secs|8s
machine_off_event: single|event_posted|end_game
display_flash_frequency: single|float(0.1,20)|1.0
display_flash_duty: single|float(0.05,0.95)|0.5
debug: single|bool|false
console_log: single|enum(none,basic,full)|basic
file_log: single|enum(none,basic,full)|basic
"""
SWITCH_NUMBERS: dict[int, int | str] = {number: number for number in range(WIRE["SWITCH_COUNT"])}
SWITCH_NUMBERS[WIRE["SELF_TEST_SWITCH"]] = SELF_TEST
NUMBER_MASK, OPENED, CLOSED = WIRE["EVENT_NUMBER_MASK"], WIRE["EVENT_OPENED"], WIRE["EVENT_CLOSED"]


class RpuPlatform(
    SwitchPlatform, DriverPlatform, LightsPlatform, SegmentDisplaySoftwareFlashPlatform, HardwareSoundPlatform
):
    """Bally -17 and -35 and Stern MPU-100 and MPU-200 machines, through an RPU board on the MPU's bus."""

    def __init__(self, machine: MachineController) -> None:
        super().__init__(machine)
        self.features["tickless"] = True
        self.features["max_pulse"] = MAX_PULSE_MS
        self.link = Link(machine.clock)
        self.link.on_beacon = self._beacon_received
        self._outage: Outage | None = None
        self._has_run = False
        self._board = Beacon(WIRE["PROTOCOL_VERSION"])
        self._lamps = LampBank(self.link)
        self._continuous = ContinuousPort(self.link)
        self._own_sound = OwnSound(self.link, machine.clock.loop)
        self._options = PLAIN
        self._closed = dict.fromkeys([*SWITCH_NUMBERS.values(), *map(dip, DIPS)], False)
        self._switch_names: dict[int | str, str] = {}
        self._coil_names: dict[int | str, str] = {}
        self._rules: dict[int, int] = {}
        self._counting_balls: set[int | str] = set()

    @classmethod
    def get_config_spec(cls) -> tuple[str, str]:
        return CONFIG_SPEC, "rpu"

    def __repr__(self) -> str:
        return "<Platform.RPU>"

    @contextmanager
    def _refusing_to_boot(self) -> Iterator[None]:
        """MPF prints a traceback for any exception at boot, so leave with the message alone."""
        try:
            yield
        except RpuError as error:
            self.machine.thread_stopper.set()
            self.link.stop()
            if hasattr(self.machine, "text_ui"):
                self.machine.text_ui.stop()
            raise SystemExit(f"RPU: {error}") from None

    async def initialize(self) -> None:
        self.config = self.machine.config_validator.validate_config("rpu", self.machine.config.get("rpu") or {})
        self._configure_device_logging_and_debug("RPU", self.config)
        with self._refusing_to_boot():
            self._options = Options.of(self.machine.config)
        await self._meet_board()
        await super().initialize()

    async def _meet_board(self) -> None:
        seconds = self.config["connect_timeout"]
        deadline = self.machine.clock.get_time() + seconds
        with self._refusing_to_boot():
            board = await self.link.listen(self.config["port"], seconds)
            if board.looks_switched_off:  # the machine may be powering up just now
                seconds_left = deadline - self.machine.clock.get_time()
                await self.link.wait_for(lambda: self.link.beacon and not self.link.beacon.problem, seconds_left)
            if problem := (self.link.beacon or board).problem:
                raise RpuError(problem)
            self._board = await self.link.declare(self._options.wiring, seconds)
        self._closed.update(dict.fromkeys([*self._board.closed_switches, *map(dip, self._board.dips_on)], True))
        self.info_log(
            "Rev %s board on %s, %s Hz mains", self._board.revision, self.link.port.path, self._board.mains_hz
        )

    def _check_devices(self) -> None:
        sounds, stop_sound = self.config["sounds"] or {}, self.config["stop_sound"]
        self._own_sound.load(self.machine, self._options.sound_board, sounds, stop_sound)
        check_devices(self.machine, self)

    async def start(self) -> None:
        with self._refusing_to_boot():
            self._check_devices()
            self._counting_balls = {one.hw_switch.number for one in ball_switches(self.machine) if one.platform is self}
            self.link.start(self._event_received, self._link_changed, extra_scans=self.config["extra_scans"])
            # Devices pulse their coils as the machine resets, and pulses are never kept for later.
            await self.link.wait_for(lambda: self.link.is_open, self.config["connect_timeout"])
            if not self.link.is_open:
                raise RpuError(self.link.problem or DEAF)
        self._has_run = True

    def stop(self) -> None:
        super().stop()
        if self._outage:
            self._outage.end()
        self.link.stop()

    def get_info_string(self) -> str:
        return f"Port: {self.link.port.path}\n{self._board.describe({})}"

    def update_firmware(self) -> str:
        return "Run `liftoff flash --rev N`, where N is the revision printed on the board."

    def _link_changed(self, problem: str | None) -> None:
        if problem and self._has_run:
            self._own_sound.forget()
            self._outage = self._outage or Outage(self.machine.clock.loop, self._machine_went_off)
            self.warning_log("%s", problem)
            self.machine.events.post("rpu_link_lost", reason=problem)
        elif self._outage:
            self._outage.end()
            self.info_log("The link is back.")
            self.machine.events.post("rpu_link_restored", switched_off=self._outage.switched_off)
            self._outage = None

    def _beacon_received(self, beacon: Beacon) -> None:
        if self._outage:
            self._outage.beacon_received(beacon)
        if self._has_run and not beacon.problem and beacon.wiring == self._options.wiring:
            for number in DIPS:  # they may have been changed while the machine was off
                self._switch_seen(dip(number), number in beacon.dips_on, self.machine.clock.get_time())

    def _switch_seen(self, number: int | str, closed: bool, timestamp: float) -> None:
        if self._closed.get(number, closed) != closed:  # each session starts by stating every switch
            self._closed[number] = closed
            if number in self._counting_balls:  # a ball device crashes on a change that is older than its count delay
                timestamp = self.machine.clock.get_time()
            self.machine.switch_controller.process_switch_by_num(number, closed, self, timestamp=timestamp)

    def _machine_went_off(self) -> None:
        self.warning_log("The machine is switched off, or has been out of reach too long. Any game is over.")
        self.machine.events.post(self.config["machine_off_event"])

    def _event_received(self, code: int, timestamp: float) -> None:
        index = code & NUMBER_MASK
        kind, number = code - index, SWITCH_NUMBERS.get(index, index)
        if kind in (OPENED, CLOSED):
            self._switch_seen(number, kind == CLOSED, timestamp)
        elif kind == WIRE["EVENT_CHATTERING"]:
            name = self._switch_names.get(number, str(number))
            self.warning_log("Switch %s chatters, so its coil is cut off until it keeps still. Check its gap.", name)
            self.machine.events.post("rpu_switch_chattering", switch=name)
        else:
            name = self._coil_names.get(number, str(number))
            self.warning_log("The board dropped a pulse of coil %s, which is being fired too much.", name)
            self.machine.events.post("rpu_coil_refused", coil=name)

    def configure_switch(self, number: str, config: SwitchConfig, platform_config: dict[str, Any]) -> Switch:
        with self._refusing_to_boot():
            key = switch_number(config.name, number, self._options.switch_count)
        self._switch_names[key] = config.name
        if config.debounce == "quick" and isinstance(key, int):
            self.link.set(("quick", key), command("QUICK", key))
        return Switch(config, key, self)

    async def get_hw_switch_states(self) -> dict[int | str, bool]:
        return dict(self._closed)

    def configure_driver(
        self, config: DriverConfig, number: str, platform_settings: dict[str, Any]
    ) -> MomentaryCoil | ContinuousOutput:
        driver: MomentaryCoil | ContinuousOutput
        with self._refusing_to_boot():
            if (key := str(number).strip().lower()) in CONTINUOUS_BITS:
                driver = ContinuousOutput(config, key, self._continuous, self.machine.clock.loop)
            else:
                coil = hardware_number(f"Coil {config.name}", number, WIRE["COIL_COUNT"], ", or c4 to c7")
                driver = MomentaryCoil(config, coil, self.link)
            if (other := self._coil_names.setdefault(driver.number, config.name)) != config.name:
                raise RpuError(f"{other} and {config.name} both have number {number}. Give each its own.")
        return driver

    def set_pulse_on_hit_rule(self, enable_switch: SwitchSettings, coil: DriverSettings) -> None:
        """The board always applies a recycle time, whatever the config says."""
        switch, driver = enable_switch.hw_switch.number, coil.hw_driver
        if self._rules.setdefault(switch, driver.number) != driver.number:
            raise RpuError(f"Switch {self._switch_names[switch]} can fire only one coil at a time.")
        flags = WIRE["RULE_DEBOUNCED"] if enable_switch.debounce else 0
        message = command("RULE", switch, driver.number | flags, driver.checked_ms(coil.pulse_settings))
        self.link.set(("rule", switch), message)

    def clear_hw_rule(self, switch: SwitchSettings, coil: DriverSettings) -> None:
        number = switch.hw_switch.number
        self._rules.pop(number, None)
        self.link.set(("rule", number), command("RULE", number, 0, 0))

    def _refuse_flipper_rule(self, *settings: object) -> NoReturn:
        raise RpuError(NO_FLIPPER_RULES)

    set_pulse_on_hit_and_release_rule = _refuse_flipper_rule
    set_pulse_on_hit_and_enable_and_release_rule = _refuse_flipper_rule
    set_pulse_on_hit_and_release_and_disable_rule = _refuse_flipper_rule
    set_pulse_on_hit_and_enable_and_release_and_disable_rule = _refuse_flipper_rule

    def parse_light_number_to_channels(self, number: str, subtype: str) -> list[dict[str, str]]:
        return [{"number": number}]

    def configure_light(
        self, number: str, subtype: str, config: LightConfig, platform_settings: dict[str, Any]
    ) -> Lamp:
        with self._refusing_to_boot():
            also = "" if self._options.aux_lamps else ". 60 to 87 need `aux_lamps: true` under `rpu:`"
            lamp = hardware_number(f"Light {config.name}", number, self._options.lamp_count, also)
        return Lamp(lamp, self._lamps, self.machine.clock.loop)

    async def configure_segment_display(self, number: str, display_size: int, platform_settings: object) -> Display:
        with self._refusing_to_boot():
            place = hardware_number("A segment display", number, WIRE["DISPLAY_COUNT"])
        display = Display(place, self.link, self._options.digits)
        self._handle_software_flash(display)
        return display

    def configure_hardware_sound_system(self, platform_settings: dict[str, Any]) -> OwnSound | WavTrigger:
        if not self._options.is_wav_trigger(platform_settings):
            return self._own_sound
        with self._refusing_to_boot():
            if self._board.revision == 3:
                raise RpuError(
                    "A rev 3 board has one serial line, which this computer needs, so it cannot drive a WAV "
                    "Trigger. Remove `hardware_sound_systems:` and play sound through the computer's own audio. "
                    "For the machine's own sound, declare its `sound_board` under `rpu:`."
                )
        return WavTrigger(self.link)
