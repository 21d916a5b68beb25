"""The model must catch each way of mistreating the hardware, or the other tests prove nothing."""

import subprocess
from pathlib import Path

import pytest

from mpf_platforms.rpu.build import COMPILE
from mpf_platforms.rpu.protocol import FIRMWARE, encode
from mpf_platforms.rpu.simulator.bench import START_UP_SECONDS, Bench
from mpf_platforms.rpu.simulator.parts import binary, build_folder


@pytest.fixture(scope="module")
def rogue():
    program, image = build_folder() / "rogue.elf", build_folder() / "rogue.hex"
    sources = [
        Path(__file__).parent / "rogue.c",
        *(FIRMWARE / f"{name}.c" for name in ("bus", "mpu", "timer", "wiring")),
    ]
    subprocess.run([*COMPILE, "-DRPU_REV=4", f"-I{FIRMWARE}", *sources, "-o", program], check=True)
    subprocess.run(["avr-objcopy", "-O", "ihex", program, image], check=True)
    return binary(image)


@pytest.mark.parametrize(
    ("choice", "violation"),
    [
        (b"h", "bus driven while the CPU is not halted"),
        (b"v", "late VMA"),
        (b"a", "stray address"),
        (b"c", "coil on too long"),
        (b"l", "lamp data with an unparked address"),
        (b"s", "switch read too soon after its strobe"),
        (b"d", "two digits enabled"),
        (b"g", "digit left lit"),
        (b"w", "data driven during a read"),
        (b"k", "clock driven against"),
        (b"....", "UART overrun"),
    ],
)
def test_each_misdeed_fails_the_test(rogue, choice, violation):
    with pytest.raises(AssertionError, match=violation), Bench(program=rogue) as bench:
        bench.run(0.01)
        bench.send(choice)
        bench.run(0.15)


def test_the_rogue_passes_while_it_behaves(rogue):
    with Bench(program=rogue) as bench:
        bench.run(0.15)
        assert bench.mpu.accesses > 0


def test_the_real_bootloader_waits_for_a_moment_and_for_seconds_if_it_hears_anything():
    with Bench(3) as bench:
        for sent, seconds in ((b"", 0.84), (encode(b"\1\2\3"), 5.0)):
            bench.reset_arduino()
            bench.run(START_UP_SECONDS + 0.001)
            bench.send(sent)
            bench.run(seconds * 0.95)
            assert bench.mpu.in_bootloader
            bench.run(seconds * 0.1)
            assert not bench.mpu.in_bootloader
