"""The simulated machine as a Python object: switches and faults go in, and what the MPU drives comes out."""

import ctypes
from collections import deque
from dataclasses import dataclass
from typing import Any, Self

from mpf_platforms.rpu.board import APPLICATION_BYTES, EEPROM_BYTES, FLASH_BYTES
from mpf_platforms.rpu.options import PLAIN, Options
from mpf_platforms.rpu.protocol import WIRE
from mpf_platforms.rpu.simulator.parts import bootloader, firmware, model

CPU_HZ = 16_000_000
VIOLATION, COIL, OUTPUTS, LAMPS, AUX_LAMPS, SOUND_BYTE, SOUND_BOARD, BALLY_SOUND = range(8)
BALLY_BOARDS = {"bally_51": 1, "squawk_and_talk": 2}
GARBLED = 0x100
MAIN_LAMPS = 60
NO_COIL = 15
START_UP_SECONDS = 0.065  # an Arduino's stock fuses wait this long after a reset
LAMP_CHANGES_KEPT = 1000
u64 = ctypes.c_uint64


class Shared(ctypes.Structure):
    """`shared_t` in model/model.h."""

    _fields_ = [
        *((name, u64) for name in ("now", "revision", "clock_hz", "mains_hz", "uneven_us")),
        *((name, u64) for name in ("powered", "selector_on", "switches", "host_baud")),
        *((name, u64) for name in ("seven_digits", "aux_lamps", "sixth_strobe", "bally_sound", "dips")),
        *((name, u64) for name in ("accesses", "rom_running", "restarts", "in_bootloader", "is_sounding")),
        *((name, u64) for name in ("interrupt_cycles", "most_interrupt_cycles", "longest_interrupt_wait")),
        ("flash", ctypes.c_void_p),
        ("eeprom", ctypes.c_uint8 * EEPROM_BYTES),
        ("lamp_history", u64 * 6 * 2),
        ("digits", u64 * 7 * 5),
        ("digit_shown_at", u64 * 7),
        ("digit_lit_for", u64 * 7),
        ("record_count", u64),
        ("records", u64 * 3 * 4096),
    ]


@dataclass
class Pulse:
    coil: int
    start: float
    end: float | None = None

    @property
    def ms(self) -> float:
        assert self.end is not None, "the coil is still on"
        return (self.end - self.start) * 1000


class Bench:
    """It starts where the bootloader has just handed over to `program`, which is our firmware unless another is given.

    A `clock_hz` of 0 is an MPU that the board has to clock. `options` say what else the machine has, and
    `wiring` sets any other field of `Shared`.
    Leaving the `with` block fails if the model saw the hardware mistreated.
    """

    def __init__(
        self,
        revision: int = 4,
        clock_hz: int = 500_000,
        mains_hz: int = 60,
        *,
        options: Options = PLAIN,
        program: bytes | None = None,
        with_bootloader: bool = True,
        **wiring: int,
    ) -> None:
        program = program or firmware(revision, own_clock=revision == 101 and not clock_hz)
        flash = program.ljust(APPLICATION_BYTES, b"\xff") + (bootloader() if with_bootloader else b"")
        self._model = model()
        self._model.bench_create.restype = ctypes.POINTER(Shared)
        self._bench = self._model.bench_create(flash.ljust(FLASH_BYTES, b"\xff"), revision)
        self._buffer = ctypes.create_string_buffer(65536)
        self.mpu: Any = self._bench.contents
        settings = {"clock_hz": clock_hz, "mains_hz": mains_hz, "host_baud": WIRE["BAUD_RATE"]}
        settings |= {"seven_digits": options.digits == 7, "aux_lamps": options.aux_lamps}
        settings |= {"sixth_strobe": options.strobe_bit, "bally_sound": BALLY_BOARDS.get(options.sound_board, 0)}
        self.options = options
        for name, value in {**settings, "powered": True, "selector_on": True, **wiring}.items():
            getattr(self.mpu, name)  # a structure would accept a misspelt name
            setattr(self.mpu, name, value)
        self.violations: list[tuple[str, float]] = []
        self.pulses: list[Pulse] = []
        self.outputs: set[int] = set()  # the energised port bits
        self.output_changes: list[tuple[float, set[int]]] = []
        self.lamp_changes: deque[tuple[float, int]] = deque(maxlen=LAMP_CHANGES_KEPT)  # last gated at, bit mask
        self.sound = bytearray()
        self.sound_board_writes: list[tuple[int, int]] = []
        self.bally_sounds: list[tuple[float, int]] = []  # strobed at, and the number or GARBLED
        self._lit = [0, 0]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *details: object) -> None:
        self._model.bench_destroy(self._bench)
        del self.mpu
        assert error_type or not self.violations, self.violations[:5]

    @property
    def now(self) -> float:
        return float(self.mpu.now / CPU_HZ)

    def step(self, until: float) -> bytes:
        """Run to that time, or to the end of a frame for the host. Returns the bytes that the board sent."""
        self._model.bench_run(self._bench, u64(int(until * CPU_HZ) + 1))
        if self.mpu.record_count:
            for at, kind, value in self.mpu.records[: self.mpu.record_count]:
                self._note(at / CPU_HZ, kind, value)
            self.mpu.record_count = 0
        return ctypes.string_at(self._buffer, self._model.bench_receive(self._bench, self._buffer))

    def run(self, seconds: float) -> bytes:
        until, sent = self.now + seconds, b""
        while self.now < until:
            sent += self.step(until)
        return sent

    def _note(self, at: float, kind: int, value: int) -> None:
        if kind == VIOLATION:
            self.violations.append((ctypes.string_at(value).decode(), at))
        elif kind == COIL:
            if self.coil is not None:
                self.pulses[-1].end = at
            if value != NO_COIL:
                self.pulses.append(Pulse(value, at))
        elif kind == OUTPUTS:
            self.outputs = {bit for bit in range(4, 8) if value >> bit & 1}
            self.output_changes.append((at, self.outputs))
        elif kind in (LAMPS, AUX_LAMPS):
            self._lit[kind - LAMPS] = value
            self.lamp_changes.append((at, self._lit[0] | self._lit[1] << MAIN_LAMPS))
        elif kind == BALLY_SOUND:
            self.bally_sounds.append((at, value))
        elif kind == SOUND_BYTE:
            self.sound.append(value)
        else:
            self.sound_board_writes.append(divmod(value, 256))

    def excuse(self, *kinds: str) -> None:
        self.violations = [found for found in self.violations if found[0] not in kinds]

    def send(self, data: bytes) -> None:
        self._model.bench_send(self._bench, data, len(data))

    def is_closed(self, number: int) -> bool:
        return bool(self.mpu.switches >> number & 1)

    def set_switch(self, number: int, closed: bool) -> None:
        self.mpu.switches = self.mpu.switches & ~(1 << number) | closed << number

    def self_test_edge(self) -> None:
        self._model.bench_self_test_edge(self._bench)

    def zero_cross_noise(self) -> None:
        self._model.bench_zero_cross_noise(self._bench)

    def reset_arduino(self, held_seconds: float = 0) -> None:
        self._model.bench_reset(self._bench, u64(int((held_seconds + START_UP_SECONDS) * CPU_HZ)))

    def reset_pias(self) -> None:
        self._model.mpu_reset(self._bench)

    def set_pias_as_the_rom_does(self) -> None:
        self._model.bench_run_rom(self._bench)

    def power(self, on: bool) -> None:
        """The MPU's power. The Arduino keeps its own, as if from USB."""
        self.reset_pias()
        self.mpu.powered = on

    def hang(self, *, interrupts: bool) -> None:
        self._model.bench_hang(self._bench, interrupts)

    @property
    def pias(self) -> list[tuple[int, ...]]:
        """The control, data and direction registers of U10 A, U10 B, U11 A and U11 B."""
        read = self._model.bench_pia_register
        return [tuple(read(self._bench, port, register) & 0xFF for register in range(3)) for port in range(4)]

    @property
    def flash(self) -> bytes:
        return ctypes.string_at(self.mpu.flash, FLASH_BYTES)

    @property
    def eeprom(self) -> bytes:
        return bytes(self.mpu.eeprom)

    @eeprom.setter
    def eeprom(self, contents: bytes) -> None:
        self.mpu.eeprom[:] = contents.ljust(EEPROM_BYTES, b"\xff")

    @property
    def coil(self) -> int | None:
        """The momentary coil that is on now."""
        return self.pulses[-1].coil if self.pulses and self.pulses[-1].end is None else None

    @property
    def lamps(self) -> dict[int, int]:
        """In how many of the last six half-cycles each lit lamp was on."""
        history = [main | aux << MAIN_LAMPS for main, aux in zip(*self.mpu.lamp_history, strict=True)]
        ever = history[0] | history[1] | history[2] | history[3] | history[4] | history[5]
        return {
            lamp: sum(mask >> lamp & 1 for mask in history) for lamp in range(ever.bit_length()) if ever >> lamp & 1
        }

    @property
    def displays(self) -> list[str]:
        """What an eye would see: only digits refreshed in the last 25 ms. A garbled one is a question mark."""
        lit = [0 < at > self.mpu.now - CPU_HZ // 40 for at in self.mpu.digit_shown_at]
        *scores, status = (
            "".join("0123456789????? "[code] if on else " " for code, on in zip(codes, lit, strict=True))
            for codes in self.mpu.digits
        )
        return [*(text[-self.options.digits :] for text in scores), status[1:]]

    @property
    def is_safe(self) -> bool:
        return self.coil is None and not self.outputs
