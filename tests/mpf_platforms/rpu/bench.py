"""The compiled firmware on a simulated Arduino, wired to the MPU model in model/."""

import atexit
import ctypes
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mpf_platforms.rpu.build import build
from mpf_platforms.rpu.protocol import WIRE

CPU_HZ = 16_000_000
VIOLATION, COIL, OUTPUTS, LAMPS, SOUND_BYTE, SOUND_BOARD = range(6)
NO_COIL = 15
u64 = ctypes.c_uint64


class Shared(ctypes.Structure):
    _fields_ = [
        *((name, u64) for name in ("now", "revision", "clock_hz", "mains_hz", "powered", "selector_on", "switches")),
        *((name, u64) for name in ("accesses", "rom_running", "restarts")),
        ("lamp_history", u64 * 6),
        ("digits", u64 * 6 * 5),
        ("digit_shown_at", u64 * 6),
        ("record_count", u64),
        ("records", u64 * 3 * 4096),
    ]


@dataclass
class Pulse:
    coil: int
    start: float
    end: float | None = None

    @property
    def ms(self):
        return (self.end - self.start) * 1000


@cache
def build_folder():
    folder = Path(tempfile.mkdtemp(prefix="rpu-bench-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def model():
    library = build_folder() / "model.so"
    sources = sorted((Path(__file__).parent / "model").glob("*.c"))
    options = ["-O2", "-flto", "-shared", "-fPIC", "-Wall", "-Werror", "-I/usr/include/simavr"]
    subprocess.run(["gcc", *options, *sources, "-lsimavr", "-o", library], check=True)
    functions = ctypes.CDLL(str(library))
    functions.bench_create.restype = ctypes.POINTER(Shared)
    return functions


def binary(image):
    """The bytes that avrdude would write from this HEX file."""
    subprocess.run(["avr-objcopy", "-I", "ihex", "-O", "binary", image, image.with_suffix(".bin")], check=True)
    return image.with_suffix(".bin").read_bytes()


@cache
def firmware(revision, own_clock=False):
    return binary(build(revision, build_folder(), own_clock=own_clock))


class Bench:
    """Leaving the `with` block fails if the model saw the hardware mistreated."""

    def __init__(self, revision=4, clock_hz=500_000, mains_hz=60, *, program=None, **wiring):
        program = program or firmware(revision, not clock_hz and revision != 102)
        self._model = model()
        self._bench = self._model.bench_create(program, len(program), revision, WIRE["BAUD_RATE"])
        self._buffer = ctypes.create_string_buffer(65536)
        self.mpu = self._bench.contents
        settings = {"clock_hz": clock_hz, "mains_hz": mains_hz, "powered": True, "selector_on": True, **wiring}
        for name, value in settings.items():
            setattr(self.mpu, name, value)
        self.violations = []
        self.pulses = []
        self.outputs = set()  # the energised port bits
        self.output_changes = []
        self.lamp_changes = []  # (when the last lamp was gated, bit mask)
        self.sound = bytearray()
        self.sound_board_writes = []

    def __enter__(self):
        return self

    def __exit__(self, error_type, *details):
        self._model.bench_destroy(self._bench)
        del self.mpu
        assert error_type or not self.violations, self.violations[:5]

    @property
    def now(self):
        return self.mpu.now / CPU_HZ

    def step(self, until):
        """Run to that time, or to the end of a frame for the host. Returns the bytes that the board sent."""
        self._model.bench_run(self._bench, u64(int(until * CPU_HZ) + 1))
        if self.mpu.record_count:
            for at, kind, value in self.mpu.records[: self.mpu.record_count]:
                self._note(at / CPU_HZ, kind, value)
            self.mpu.record_count = 0
        return ctypes.string_at(self._buffer, self._model.bench_receive(self._bench, self._buffer))

    def run(self, seconds):
        until, sent = self.now + seconds, b""
        while self.now < until:
            sent += self.step(until)
        return sent

    def _note(self, at, kind, value):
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
        elif kind == LAMPS:
            self.lamp_changes.append((at, value))
        elif kind == SOUND_BYTE:
            self.sound.append(value)
        else:
            self.sound_board_writes.append(divmod(value, 256))

    def excuse(self, *kinds):
        self.violations = [found for found in self.violations if found[0] not in kinds]

    def send(self, data):
        self._model.bench_send(self._bench, data, len(data))

    def set_switch(self, number, closed):
        self.mpu.switches = self.mpu.switches & ~(1 << number) | closed << number

    def self_test_edge(self):
        self._model.bench_self_test_edge(self._bench)

    def zero_cross_noise(self):
        self._model.bench_zero_cross_noise(self._bench)

    def reset_arduino(self, bootloader_seconds=0.0):
        self._model.bench_reset(self._bench, u64(int(bootloader_seconds * CPU_HZ)))

    def reset_pias(self):
        self._model.mpu_reset(self._bench)

    def power(self, on):
        self.reset_pias()
        self.mpu.powered = on

    def hang(self, *, interrupts):
        self._model.bench_hang(self._bench, interrupts)

    @property
    def coil(self):
        """The momentary coil that is on now."""
        return self.pulses[-1].coil if self.pulses and self.pulses[-1].end is None else None

    @property
    def lamps(self):
        """In how many of the last six half-cycles each lit lamp was on."""
        counts = {lamp: sum(mask >> lamp & 1 for mask in self.mpu.lamp_history) for lamp in range(60)}
        return {lamp: count for lamp, count in counts.items() if count}

    @property
    def displays(self):
        """What an eye would see: only digits refreshed in the last 25 ms. A garbled one is a question mark."""
        lit = [0 < at > self.mpu.now - CPU_HZ // 40 for at in self.mpu.digit_shown_at]
        return [
            "".join("0123456789????? "[code] if on else " " for code, on in zip(codes, lit, strict=True))
            for codes in self.mpu.digits
        ]

    @property
    def is_safe(self):
        return self.coil is None and not self.outputs
