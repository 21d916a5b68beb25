"""Plays one session on the simulated MPU, gives the desktop platform the same switches, and compares them over time."""

import random
from collections import defaultdict
from dataclasses import dataclass, field

from mpf.platforms.virtual import VirtualLight

from liftoff.paths import table_folder
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.rig import MachineRig

SAMPLE_SECONDS = 0.01
SETTLED_SAMPLES = 8  # a lamp's level is known after six half-cycles, and the link takes up to two more
QUEUE_SECONDS = 0.25  # on the machine coils fire one at a time
NO_FILES = {"save_machine_vars_to_disk": False, "plugins": []}
HALF_CYCLES_LIT = (0, 2, 3, 6)


@dataclass
class Film:
    frames: list = field(default_factory=list)  # (time, cabinet state, {channel: value}); a dark lamp is left out
    pulses: dict = field(default_factory=lambda: defaultdict(list))  # by coil number: (time, half-cycles)
    switches: list = field(default_factory=list)  # (time, name, closed)
    began_at: float = 0.0

    def shoot(self, machine, look, until=float("inf")):
        def frame(index):
            at = self.began_at + (index + 0.5) * SAMPLE_SECONDS
            if index >= 0:
                self.frames.append((at, machine.variables["cabinet_state"], look()))
            if at < until:
                machine.clock.loop.call_at(at + SAMPLE_SECONDS, frame, index + 1)

        frame(-1)


def channels(displays, lamps, outputs):
    picture = {f"display {number}": text for number, text in enumerate(displays)}
    return picture | {f"lamp {number}": lit for number, lit in lamps.items() if lit} | {"outputs": sorted(outputs)}


class Hands:
    """Works the simulated machine's switches by name, and moves its kickers and targets when their coils fire."""

    def __init__(self, rig):
        self.rig, self.machine = rig, rig.machine
        self._answered = 0
        self._answer()

    def number(self, name):
        return int(self.machine.switches[name].config["number"])

    def _answer(self):
        bench, cabinet = self.rig.bench, self.machine.cabinet
        coils = {int(coil.config["number"]): name[2:] for name, coil in self.machine.coils.items()}
        while self._answered < len(bench.pulses) and (pulse := bench.pulses[self._answered]).end:
            self._answered += 1
            coil = coils[pulse.coil]
            if pulse.ms > 15 and coil == "drop_reset":
                for name in cabinet.bank.targets:
                    bench.set_switch(self.number(name), False)
            elif pulse.ms > 15 and (f"s_{coil}" in cabinet.bank.targets or coil in ("outhole", *cabinet.kickers)):
                bench.set_switch(self.number(f"s_{coil}"), coil.startswith("drop"))
        self.rig.loop.call_later(0.02, self._answer)

    def hit(self, name, then=0.3):
        cabinet = self.machine.cabinet
        if name == "s_self_test":
            self.rig.bench.self_test_edge()
        elif name in cabinet.bank.targets or name[2:] in ("outhole", *cabinet.kickers):
            self.rig.bench.set_switch(self.number(name), True)
        else:
            self.rig.hit(self.number(name), closed=0.04, then=0)
        self.rig.run(then)

    def await_state(self, *states):
        self.rig.run_until(lambda: self.machine.cabinet.state in states, seconds=60, step=0.05)


def session(hands, seed, attract_seconds, hits_a_ball):
    """Attract, a game whose second ball is tilted, the match, and every step of the self-test."""
    dice, machine, rig = random.Random(seed), hands.machine, hands.rig
    playfield = machine.cabinet.switches.named("playfield")
    rig.run(attract_seconds)
    hands.hit("s_coin_1")
    hands.hit("s_start")
    while machine.cabinet.state != "game_over":
        rig.run(2)
        for name in ("s_sling_left", *dice.choices(playfield, k=hits_a_ball)):
            hands.hit(name, dice.uniform(0.15, 0.6))
        while machine.game.player.ball == 2 and machine.cabinet.state == "play":
            hands.hit("s_tilt", 1.2)
        hands.hit("s_outhole", 0.7)
        hands.await_state("play", "game_over")
    hands.await_state("attract")
    rig.run(2)
    for seconds in (2, 2, 15, 1, 1):
        hands.hit("s_self_test", seconds)
    while machine.cabinet.state == "self_test":
        hands.hit("s_self_test", 0.4)
    rig.run(2)


def on_the_mpu(name, play, **wiring):
    film = Film()
    with Bench(**wiring) as bench, MachineRig(bench) as rig:
        machine = rig.load(table_folder(name), "rpu.yaml", mpf=NO_FILES)
        bench.set_switch(int(machine.config["switches"]["s_outhole"]["number"]), True)

        def begin():
            film.began_at = bench.now
            machine.cabinet.games.seeds.seed(1)
            machine.switch_controller.add_monitor(lambda c: film.switches.append((bench.now, c.name, bool(c.state))))
            film.shoot(machine, lambda: channels(bench.displays, bench.lamps, bench.outputs))

        rig.start(begin)
        play(Hands(rig))
        for pulse in filter(lambda pulse: pulse.end, bench.pulses):
            film.pulses[pulse.coil].append((pulse.start, round(pulse.ms * 0.12)))
    return film


def on_the_desktop(name, original):
    """Its board is not in use, and only lends it the same kind of clock."""
    with Bench(3, selector_on=False) as bench, MachineRig(bench) as rig:
        rig.load(table_folder(name), "config.yaml", mpf=NO_FILES, desktop={"first_boot_settings": {"free_play": 0}})
        rig.cable.run(original.began_at)
        film = Film(began_at=original.began_at)
        rig.start(lambda: follow(rig.machine, original, film))
        rig.run(original.frames[-1][0] + 0.001 - bench.now)
    return film


def follow(machine, original, film):
    loop = machine.clock.loop
    machine.cabinet.games.seeds.seed(1)
    runner = machine.default_platform.runner
    table, fire = runner.table, runner.table.pulse
    table.parked, table.holder = True, None  # the ball is the other machine's
    lamps = {int(light.config["number"]): next(iter(light.hw_drivers.values()))[0] for light in machine.lights.values()}
    displays = sorted(machine.segment_displays.values(), key=lambda display: display.config["number"])

    def pulse(coil, ms):
        film.pulses[int(machine.coils[coil].config["number"])].append((loop.time(), round(ms * 0.12)))
        fire(coil, ms)

    def change(switch, closed):
        table.set_switch(switch, closed)
        runner.start()

    def look():
        lit = {
            n: min(HALF_CYCLES_LIT, key=lambda lit: abs(lit - 6 * lamp.current_brightness)) for n, lamp in lamps.items()
        }
        lit |= {number: "blinking" for number, lamp in lamps.items() if len(levels[lamp]) > 1}
        levels.clear()
        outputs = (int(machine.digital_outputs[output].config["number"][1]) for output in table.energised)
        return channels([display.text for display in displays], lit, outputs)

    class Watched(VirtualLight):
        """A lamp that changes and changes back between two samples may do so for a whole half-cycle on the MPU."""

        __slots__ = ()

        def set_fade(self, *fade):
            levels[self] |= {self.current_brightness, fade[2]}
            super().set_fade(*fade)

    table.pulse, levels = pulse, defaultdict(set)
    for lamp in lamps.values():
        lamp.__class__ = Watched
    for at, switch, closed in original.switches:
        loop.call_at(at, change, switch, closed)
    film.shoot(machine, look, until=original.frames[-1][0] - SAMPLE_SECONDS / 2)


def is_about_to_change(film, name, index):
    """Displays are redrawn every 50 ms, so a change that falls on a redraw may come one sooner on either machine.

    The desktop's relays move at its ball's next step, which can be a sample after the MPU's.
    """
    ahead = 6 if name.startswith("display") else 1 if name == "outputs" else 0
    return len({str(picture.get(name)) for _, _, picture in film.frames[index : index + ahead + 1]}) > 1


def differences(mpu, desktop):
    """Whatever has been steady on the desktop for 80 ms must be just so on the MPU, and each pulse must have its twin.

    Returns them, and the number of readings that were compared.
    """
    found, compared, steady_for, last = [], 0, defaultdict(int), {}
    names = {name for film in (mpu, desktop) for _, _, picture in film.frames for name in picture}
    for index, ((at, state, real), (_, _, drawn)) in enumerate(zip(mpu.frames, desktop.frames, strict=True)):
        for name in names:
            steady_for[name] = steady_for[name] + 1 if drawn.get(name) == last.get(name) else 0
            if steady_for[name] >= SETTLED_SAMPLES:
                compared += 1
                if real.get(name) != drawn.get(name) and not is_about_to_change(desktop, name, index):
                    found.append(f"{at:.2f} s, {state}: {name} is {real.get(name)!r}, not {drawn.get(name)!r}")
        last = drawn
    for coil in {*mpu.pulses, *desktop.pulses}:
        waiting = list(mpu.pulses[coil])
        for asked_at, asked in desktop.pulses[coil]:
            given = 0  # a pop may split another coil's pulse in two
            while given < asked and waiting and -0.02 < waiting[0][0] - asked_at < QUEUE_SECONDS:
                given += waiting.pop(0)[1]
            if given != asked:
                found.append(f"{asked_at:.2f} s: coil {coil} had {given} half-cycles, not {asked}")
        found += [f"{at:.2f} s: coil {coil} fired only on the MPU" for at, _ in waiting]
    return found, compared


def films(name, seed, attract_seconds, hits_a_ball, **wiring):
    mpu = on_the_mpu(name, lambda hands: session(hands, seed, attract_seconds, hits_a_ball), **wiring)
    return mpu, on_the_desktop(name, mpu)
