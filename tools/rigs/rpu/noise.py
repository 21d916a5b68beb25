"""Plays switches, pulses, lamps and displays through a cable that damages frames, and counts what went wrong."""

import random
import re
from collections import Counter

from mpf_platforms.rpu.devices import LampBank
from mpf_platforms.rpu.protocol import WIRE, command
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.rig import LinkRig

TURN_SECONDS = 0.004
PULSE_EVERY = 0.06  # the fifteen coils take turns, so a pulse can belong to only one request
PULSE_WINDOW = 0.6
HALF_CYCLES_LIT = {0: 0, 1: 2, 2: 3, 3: 6}


class Noise:
    def __init__(self, rng, share):
        self.rng, self.share = rng, share
        self.frames = self.damaged = 0
        self._partial = b""

    def __call__(self, data):
        *frames, self._partial = re.split(b"(?<=[^\0]\0)", self._partial + data)
        return b"".join(map(self._pass_on, frames))

    def _pass_on(self, frame):
        self.frames += 1
        if self.rng.random() >= self.share:
            return frame
        self.damaged += 1
        if self.rng.random() < 0.2:
            return frame * self.rng.choice((0, 2))
        frame = bytearray(frame)
        for _ in range(self.rng.choice((1, 1, 2, 4))):
            at = self.rng.randrange(len(frame))
            flipped = [frame[at] ^ 1 << self.rng.randrange(8)]
            frame[at : at + 1] = self.rng.choice((flipped, [], [frame[at]] * 2, [frame[at], self.rng.randrange(256)]))
        return bytes(frame)


def unexplained(pulses, requests):
    """Pulses that nobody asked for, that repeat another, or that outlast what was asked."""
    waiting, count = {coil: [] for coil in range(15)}, 0
    for at, coil, ms in reversed(requests):
        waiting[coil].append((at, ms))
    for pulse in pulses:
        asked = waiting[pulse.coil]
        while asked and asked[-1][0] < pulse.start - PULSE_WINDOW:
            asked.pop()
        count += not (asked and asked[-1][0] <= pulse.start and pulse.ms <= asked.pop()[1] + 1)
    return count


def noisy_run(damaged_frames, seed, share=0.25):
    rng = random.Random(seed)
    with Bench() as bench, LinkRig(bench) as rig:
        noises = rig.cable.to_board, rig.cable.to_host = Noise(rng, share), Noise(rng, share)
        bank, levels, texts = LampBank(rig.link), {}, ["      "] * 5
        made, changed_at, requests, next_pulse = [], [0] * 40, [], bench.now
        while sum(noise.damaged for noise in noises) < damaged_frames:
            switch = rng.randrange(40)
            if bench.now - changed_at[switch] > 0.02:
                closed = not bench.mpu.switches >> switch & 1
                bench.set_switch(switch, closed)
                changed_at[switch] = bench.now
                made += [switch] * closed
            lamp, display = rng.randrange(60), rng.randrange(5)
            levels[lamp] = rng.randrange(4)
            bank.set(lamp, levels[lamp])
            texts[display] = f"{rng.randrange(10**6):06}"
            rig.link.set(display, command("DISPLAY", display, *bytes.fromhex(texts[display])))
            if bench.now >= next_pulse:
                requests.append((bench.now, len(requests) % 15, rng.choice((8, 17, 25))))
                rig.link.act(command("PULSE", *requests[-1][1:]))
                next_pulse = bench.now + PULSE_EVERY
            rig.run(TURN_SECONDS)
        noises[0].share = noises[1].share = 0
        rig.run(1)

        matrix, heard = 0, []
        for code, _, _ in rig.events:
            kind, bit = code & ~WIRE["EVENT_NUMBER_MASK"], 1 << (code & WIRE["EVENT_NUMBER_MASK"])
            if kind == WIRE["EVENT_CLOSED"] and not matrix & bit:
                heard.append(code - kind)
            matrix = {WIRE["EVENT_CLOSED"]: matrix | bit, WIRE["EVENT_OPENED"]: matrix & ~bit}.get(kind, matrix)
        lamps = {lamp: HALF_CYCLES_LIT[level] for lamp, level in levels.items() if level}
        return {
            "frames": sum(noise.frames for noise in noises),
            "damaged_to_board": noises[0].damaged,
            "damaged_to_host": noises[1].damaged,
            "reconnections": rig.problems.count(None),
            "pulses_asked": len(requests),
            "pulses_fired": len(bench.pulses),
            "stray_or_doubled_pulses": unexplained(bench.pulses, requests),
            "closures": len(made),
            "lost_closures": (Counter(made) - Counter(heard)).total(),
            "invented_closures": (Counter(heard) - Counter(made)).total(),
            "ends_agree": (matrix, lamps, texts) == (bench.mpu.switches, bench.lamps, bench.displays),
        }
