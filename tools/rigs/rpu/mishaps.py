"""Things that go wrong while a coil is on."""

from mpf_platforms.rpu.protocol import command
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.rig import LinkRig


def host_killed(rig):
    rig.cable.to_board = lambda data: b""


MISHAPS = {
    "host_killed": host_killed,
    "cable_pulled": lambda rig: rig.cable.pull(),
    "board_reset": lambda rig: rig.bench.reset_arduino(),
    "zero_cross_stopped": lambda rig: setattr(rig.bench.mpu, "mains_hz", 0),
    "firmware_hung": lambda rig: rig.bench.hang(interrupts=True),
    "firmware_hung_deaf": lambda rig: rig.bench.hang(interrupts=False),
}


def suffer(mishap, delay, **wiring):
    """With everything on, strike `delay` seconds into a 100 ms pulse. Returns ms until all is off, and the pulses."""
    with Bench(**wiring) as bench, LinkRig(bench) as rig:
        rig.link.set("outputs", command("OUTPUTS", 0xF0))
        rig.link.set("display", command("DISPLAY", 0, 0x88, 0x88, 0x88))
        rig.link.act(command("PULSE", 3, 100))
        rig.run_until(lambda: bench.coil == 3, step=0.001)
        rig.run(delay)
        assert (bench.coil, bench.outputs) == (3, {4, 5, 6, 7})
        struck = bench.now
        MISHAPS[mishap](rig)
        rig.run_until(lambda: bench.is_safe, seconds=1, step=0.001)
        ms = (bench.now - struck) * 1000
        rig.run(1.5)
        if mishap.startswith("firmware_hung"):
            # A hung program reads no bytes. Its last pulse lasts until the watchdog's interrupt, or else its reset.
            assert mishap == "firmware_hung_deaf" or bench.pulses[0].ms < 100 + 16
            bench.excuse("UART overrun", "coil on too long")
        return ms, bench.pulses
