"""Latency of the RPU firmware and plugin in simulated time, and the plugin's cost on this computer.

Every lamp and digit changes about every 5 ms throughout. The USB adapter's own delay is not modelled.
"""

import random
from statistics import mean

from benchmarks.report import report
from benchmarks.rpu_host import host_costs
from mpf_platforms.rpu.protocol import WIRE, Decoder, command
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.rig import LinkRig

TRIALS = 500
REVISION, CLOCK_HZ = 3, 500_000  # the slowest pin map on the slowest bus
POPS_AND_SLINGS = (11, 12, 13, 14, 15, 30, 31, 32, 38, 39)  # of both tables


def phases(rng: random.Random) -> list[float]:
    """One random point in each of TRIALS equal parts of the half-cycle, in random order."""
    return rng.sample([(part + rng.random()) / TRIALS for part in range(TRIALS)], TRIALS)


def wait_for_phase(rig: LinkRig, phase: float) -> None:
    period = 1 / (2 * rig.bench.mpu.mains_hz)
    rig.run((phase * period - rig.bench.now) % period)


def keep_busy(rig: LinkRig, rng: random.Random, *, lamps: bool) -> None:
    if lamps:
        rig.link.set("lamps", command("LAMPS", *rng.randbytes(15)))
    for display in range(5):
        rig.link.set(display, command("DISPLAY", display, *bytes.fromhex(f"{rng.randrange(10**6):06}")))
    rig.loop.call_later(rng.uniform(0.002, 0.008), lambda: keep_busy(rig, rng, lamps=lamps))


def switch_latencies(mains_hz: int, *, extra_scans: bool) -> tuple[list[float], list[float]]:
    """Closure to coil, and closure to the debounced event reaching the host, in ms."""
    rng, to_coil, to_host = random.Random(mains_hz), [], []
    with Bench(REVISION, CLOCK_HZ, mains_hz) as bench, LinkRig(bench, extra_scans=extra_scans) as rig:
        keep_busy(rig, rng, lamps=True)
        for coil, switch in enumerate(POPS_AND_SLINGS):
            rig.link.set(("rule", switch), command("RULE", switch, coil, 25))
        rig.run(0.05)
        for trial, phase in enumerate(phases(rng)):
            switch = POPS_AND_SLINGS[trial % len(POPS_AND_SLINGS)]
            wait_for_phase(rig, phase)
            bench.pulses.clear()
            rig.events.clear()
            closed_at = bench.now
            rig.hit(switch, closed=0.03, then=0.05)
            (pulse,) = bench.pulses
            (arrived,) = (at for code, _, at in rig.events if code == WIRE["EVENT_CLOSED"] | switch)
            to_coil.append((pulse.start - closed_at) * 1000)
            to_host.append((arrived - closed_at) * 1000)
    return to_coil, to_host


def lamp_latencies(mains_hz: int) -> list[float]:
    """From the frame's first byte until the last lamp of the new pattern is gated, in ms."""
    rng, latencies, sent_at = random.Random(mains_hz), [], []
    with Bench(REVISION, CLOCK_HZ, mains_hz) as bench, LinkRig(bench) as rig:
        keep_busy(rig, rng, lamps=False)
        message = b""

        def note_first_byte(data: bytes) -> bytes:
            sent_at.extend(bench.now for payload in Decoder().feed(data) if message in payload)
            return data

        rig.cable.to_board = note_first_byte
        for trial, phase in enumerate(phases(rng)):
            lit = 0xA if trial % 2 else 0x5  # every lamp changes
            wait_for_phase(rig, phase)
            sent_at.clear()
            rig.link.set("lamps", message := command("LAMPS", *[lit * 0x11] * 15))
            rig.run(0.03)
            applied_at, mask = bench.lamp_changes[-1]
            assert mask == int(f"{lit:x}" * 15, 16)
            latencies.append((applied_at - sent_at[0]) * 1000)
    return latencies


def main() -> None:
    figures: dict[str, object] = {}
    for mains_hz, suffix in ((60, ""), (50, "_50hz")):
        samples = {"lamps": lamp_latencies(mains_hz)}
        samples["pop"], samples["event"] = switch_latencies(mains_hz, extra_scans=False)
        samples["pop_fast"], samples["event_fast"] = switch_latencies(mains_hz, extra_scans=True)
        for name, values in samples.items():
            figures[f"{name}{suffix}_ms"] = mean(values)
            figures[f"{name}{suffix}_max_ms"] = max(values)
    report(figures | host_costs())


if __name__ == "__main__":
    main()
