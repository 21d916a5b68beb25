"""The options for the rest of the range: all at once under load, sounds among pulses, and each example for real."""

import logging
import random
import subprocess
import sys
from collections import Counter
from itertools import chain, cycle
from pathlib import Path
from statistics import mean, pstdev
from tempfile import TemporaryDirectory

from benchmarks.report import report
from benchmarks.rpu import REVISION, keep_busy, phases, wait_for_phase
from mpf_platforms.rpu.options import Options
from mpf_platforms.rpu.protocol import command
from mpf_platforms.rpu.simulator.bench import CPU_HZ, Bench
from mpf_platforms.rpu.simulator.live import live
from tools.rigs.rpu import examples
from tools.rigs.rpu.interleavings import WRONGS, interleave
from tools.rigs.rpu.real_commands import BIN, LiveRig
from tools.rigs.rpu.rig import LinkRig

EVERYTHING = Options(7, True, "c7", "squawk_and_talk")
MACHINES = [(clock_hz, mains_hz) for mains_hz in (60, 50) for clock_hz in (500_000, 853_000)]
# Each of the two tables has its pops and slings on one or two strobes. These are on the first four, and on all six.
POPS, POPS_EVERYWHERE = (3, 11, 19, 27), (3, 11, 19, 27, 35, 43)
INTERLEAVINGS = 100_000


def under_load(clock_hz: int, mains_hz: int, pops: tuple[int, ...] = POPS) -> dict[str, float]:
    """All 88 lamps and all digits change about every 5 ms, and a sound is asked for every 10."""
    rng, to_coil, lit_for = random.Random(mains_hz), {switch: list[float]() for switch in pops}, []
    with Bench(REVISION, clock_hz, mains_hz, options=EVERYTHING) as bench, LinkRig(bench) as rig:

        def more() -> None:
            rig.link.set("aux", command("AUX_LAMPS", *rng.randbytes(7)))
            rig.link.act(command("BALLY_SOUND", rng.randrange(256)) * (rng.random() < 0.5))
            rig.loop.call_later(rng.uniform(0.002, 0.008), more)

        keep_busy(rig, rng, lamps=True)
        more()
        for coil, switch in enumerate(pops):
            rig.link.set(("rule", switch), command("RULE", switch, coil, 25))
        rig.run(0.05)
        bench.mpu.most_interrupt_cycles = bench.mpu.longest_interrupt_wait = 0
        for switch, phase in zip(cycle(pops), chain.from_iterable(zip(*(phases(rng) for _ in pops), strict=True))):
            wait_for_phase(rig, phase)
            bench.pulses.clear()
            closed_at = bench.now
            rig.hit(switch, closed=0.03, then=0.13)
            to_coil[switch].append((bench.pulses[0].start - closed_at) * 1000)
            lit_for += bench.mpu.digit_lit_for
        return {
            "pop_ms": mean(map(mean, to_coil.values())),
            "pop_on_the_worst_strobe_ms": max(map(mean, to_coil.values())),
            "pop_max_ms": max(map(max, to_coil.values())),
            "interrupts_in_the_worst_half_cycle_%": 100 * bench.mpu.most_interrupt_cycles * 2 * mains_hz / CPU_HZ,
            "longest_wait_of_an_interrupt_us": 1e6 * bench.mpu.longest_interrupt_wait / CPU_HZ,
            "deviation_of_a_digit's_lit_time_%": 100 * pstdev(lit_for) / mean(lit_for),
        }


def interleavings() -> Counter[str]:
    """On both Bally boards, both pin maps, each machine and with extra scans or none. One in twenty meets a fault."""
    boards = (EVERYTHING, Options(6, True, "c4", "bally_51"), Options(sound_board="bally_51"))
    runs = [(board, rev, *machine) for board in boards for rev in (3, 4) for machine in MACHINES]
    counts: Counter[str] = Counter()
    for seed, (board, revision, clock_hz, mains_hz) in enumerate(runs):
        for extra_scans in (False, True):
            machine = {"revision": revision, "clock_hz": clock_hz, "mains_hz": mains_hz, "extra_scans": extra_scans}
            counts.update(interleave(-(-INTERLEAVINGS // (2 * len(runs))), 2 * seed + extra_scans, board, **machine))
    return counts


def play_example(name: str) -> None:
    """Through stock `mpf game`, on the wall clock."""
    with TemporaryDirectory() as folder, examples.bench_for(name, 4) as bench:
        rig, overlay = LiveRig(bench), Path(folder) / "port.yaml"
        with live(bench, rig.step) as cable:
            overlay.write_text(f"#config_version=6\nrpu: {{port: {cable.port}}}\n")
            words = ["game", examples.EXAMPLES / name, "-t", "-b", "-c", f"config,{overlay}", "-l", f"{folder}/log"]
            with subprocess.Popen([BIN / "mpf", *words], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as game:
                try:
                    examples.play(rig, name)
                finally:
                    game.terminate()


def main() -> None:
    logging.disable(logging.WARNING)
    for name in examples.OUTCOMES:
        play_example(name)
    figures: dict[str, object] = {"examples played to the end": len(examples.OUTCOMES)}
    for clock_hz, mains_hz in MACHINES:
        loaded = under_load(clock_hz, mains_hz).items()
        figures |= {f"{mains_hz} Hz, {clock_hz // 1000} kHz: {name}": value for name, value in loaded}
    everywhere = under_load(*MACHINES[0], POPS_EVERYWHERE).items()
    figures |= {f"with pops on all six strobes: {name}": value for name, value in everywhere if "pop" in name}
    counts = interleavings()
    report(figures | counts)
    sys.exit(any(counts[name] for name in WRONGS))


if __name__ == "__main__":
    main()
