"""Bally sounds among coil pulses and faults, in seeded random order, judged by the lines of the simulated MPU."""

import random
from collections import Counter
from itertools import pairwise

from mpf_platforms.rpu.options import BALLY_SOUND_COUNTS
from mpf_platforms.rpu.protocol import Beacon, Decoder, command, encode
from mpf_platforms.rpu.simulator.bench import Bench

POP_SWITCHES = {switch: coil for coil, switch in enumerate((3, 12, 21, 30, 39, 8, 17, 26), 7)}
HOST_COILS = range(7)
SPREAD_S, SETTLE_S = 0.02, 0.012  # over which one interleaving's events fall, and for which all must then be quiet
SOUND_S = 0.0004
TOLERANCE_MS = 0.6  # work on the link moves the coil step a little, whatever the frames hold
GLITCH_S = 0.0001  # far too short for a relay to notice
FAULTS = ("reset", "hang", "deaf_hang", "pia_reset", "clock_stop", "power_cut")


class RawHost:
    """Speaks to the board with none of the plugin's care, and none of its cost."""

    def __init__(self, bench):
        self.bench = bench
        self.session = self.await_beacon().session

    def await_beacon(self):
        decoder, deadline, wanted = Decoder(), self.bench.now + 3, self.bench.options.wiring
        while self.bench.now < deadline:
            for beacon in filter(None, map(Beacon.parse, decoder.feed(self.bench.step(deadline)))):
                if not beacon.problem and beacon.wiring == wanted:
                    return beacon
                if not beacon.problem:
                    self.bench.send(encode(bytes((beacon.session, 0, 0)) + command("WIRING", wanted)))
        raise AssertionError("the board did not become ready")

    def send(self, number, commands, seconds=0.05, wanted=0):
        self.bench.send(encode(bytes((self.session, number % 256, wanted)) + commands))
        return self.bench.run(seconds)


class Trials:
    def __init__(self, bench, dice, flags):
        self.bench, self.dice, self.flags, self.counts = bench, dice, flags, Counter()
        self.host, self.turn = RawHost(bench), 0
        self._open()

    def _open(self):
        self.host.session, self.batch, self.wanted, self._decoder = self.host.await_beacon().session, 0, 0, Decoder()
        rules = (command("RULE", switch, coil, 17) for switch, coil in POP_SWITCHES.items())
        self._send(command("OPEN", self.flags) + command("OUTPUTS", 0x40) + b"".join(rules))
        self._run_to(self.bench.now + 0.02)

    def _send(self, commands):
        self.host.send(self.batch, commands, 0, self.wanted)
        self.batch += 1

    def _run_to(self, until, stop=lambda: False):
        while self.bench.now < until and not stop():
            for report in self._decoder.feed(self.bench.step(until)):
                self.wanted = (report[3] + (len(report) - 6) // 3) % 256

    def one(self, fault_share):
        """One to three sounds, and perhaps a pulse from the host, a pop and a fault."""
        bench, dice, self.turn = self.bench, self.dice, self.turn + 1
        sounds = [dice.randrange(BALLY_SOUND_COUNTS[bench.options.sound_board]) for _ in range(dice.randint(1, 3))]
        jobs, asked = [command("BALLY_SOUND", number) for number in sounds], {}
        if dice.random() < 0.7:
            coil = HOST_COILS[self.turn % len(HOST_COILS)]
            asked[coil] = dice.randint(1, 2)
            jobs.insert(dice.randint(0, len(jobs)), command("PULSE", coil, 8 * asked[coil] + 1))
        if dice.random() < 0.4:
            switch = list(POP_SWITCHES)[self.turn % len(POP_SWITCHES)]
            asked[POP_SWITCHES[switch]] = 2
            jobs.insert(dice.randint(0, len(jobs)), switch)
        fault = dice.choice(FAULTS) if dice.random() < fault_share else None
        del bench.pulses[:], bench.bally_sounds[:], bench.output_changes[:]

        def must_strike():
            return fault and bench.mpu.is_sounding

        began = bench.now
        for at, job in zip(sorted(dice.uniform(0, SPREAD_S) for _ in jobs), jobs, strict=True):
            self._run_to(began + at, must_strike)
            if must_strike():
                break
            self._send(job) if isinstance(job, bytes) else bench.set_switch(job, True)
        self._run_to(bench.now + 0.025, must_strike)
        bench.mpu.switches = 0
        self._run_to(bench.now + 0.15, lambda: must_strike() or self._is_done(sounds, asked))
        self._run_to(bench.now + SETTLE_S * (not must_strike()), must_strike)
        if struck := bool(must_strike()):
            self._strike(fault)
        self._judge(sounds, asked, struck)

    def _is_done(self, sounds, asked):
        bench = self.bench
        return len(bench.bally_sounds) >= len(sounds) and len(bench.pulses) >= len(asked) and bench.coil is None

    def _strike(self, fault):
        """In mid-sound. From here on no coil may come on, except as asked if the firmware rides the fault out."""
        bench = self.bench
        bench.run(self.dice.uniform(0, SOUND_S))
        self.counts["other mistreatments"] += len(bench.violations)
        self.counts[f"faults: {fault}"] += 1
        self.counts["faults with the strobe high"] += bench.mpu.is_sounding
        if fault == "reset":
            bench.reset_arduino()
        elif fault.endswith("hang"):
            bench.hang(interrupts=fault == "hang")
        elif fault == "pia_reset":
            bench.reset_pias()
        elif fault == "power_cut":
            bench.power(False)
            bench.run(0.02)
            bench.power(True)
        else:
            clock_hz, bench.mpu.clock_hz = bench.mpu.clock_hz, 0
            bench.run(self.dice.uniform(0, 0.0002))
            bench.mpu.clock_hz = clock_hz
        self._open()
        self.counts["other mistreatments"] += sum(what == "coil on too long" for what, _ in bench.violations)
        bench.violations.clear()  # a fault is one itself

    def _judge(self, sounds, asked, struck):
        bench, counts, half_cycle_ms = self.bench, self.counts, 500 / self.bench.mpu.mains_hz
        on_ms = Counter()
        for pulse in bench.pulses:
            on_ms[pulse.coil] += pulse.ms
        early = half_cycle_ms * len(asked) * bool(self.flags)  # extra scans start a pop in mid-cycle
        counts["interleavings"] += 1
        counts["sounds"] += len(sounds)
        counts["pulses"] += len(asked)
        counts["stray pulses"] += len(on_ms.keys() - asked.keys())
        counts["lengthened pulses"] += sum(on_ms[coil] > n * half_cycle_ms + TOLERANCE_MS for coil, n in asked.items())
        spells = pairwise([*bench.output_changes, (bench.now, set())])
        counts["stray outputs"] += any(on - {6} and end - start > GLITCH_S for (start, on), (end, _) in spells)
        if struck:
            return
        least = {coil: max(0, n * half_cycle_ms - early - TOLERANCE_MS) for coil, n in asked.items()}
        counts["lost or shortened pulses"] += sum(on_ms[coil] <= ms for coil, ms in least.items())
        counts["sounds during a pulse"] += sum(
            p.start <= at < p.end for p in bench.pulses for at, _ in bench.bally_sounds
        )
        counts["wrong or lost sounds"] += [number for _, number in bench.bally_sounds] != sounds
        self._send(command("OUTPUTS", 0x40))
        self._run_to(bench.now + sum(on_ms.values()) / 2000)  # or the board would drop pulses to spare the supply


WRONGS = (
    "stray pulses",
    "lengthened pulses",
    "lost or shortened pulses",
    "sounds during a pulse",
    "stray outputs",
    "wrong or lost sounds",
    "other mistreatments",
)


def interleave(count, seed, options, fault_share=0.05, extra_scans=False, **machine):
    """Returns counts of what was done, and of each of WRONGS."""
    with Bench(options=options, with_bootloader=False, **machine) as bench:
        trials = Trials(bench, random.Random(seed), 2 * extra_scans)
        for _ in range(count):
            trials.one(fault_share)
        return trials.counts
