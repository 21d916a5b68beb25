"""Plays the table's part on MPF's plain virtual platform: closes switches and answers coil pulses."""

from collections import defaultdict
from pathlib import Path

from liftoff.headless import Headless
from liftoff.paths import table_folder

TABLES = ("solarsystem23", "supersonic2022")
DISPLAYS = ("score_1", "score_2", "score_3", "score_4", "credit_ball")


class Table(Headless):
    """Switches, coils and lamps are named without their `s_`, `c_` and `l_`. Times are in seconds."""

    def __init__(self, table, **options):
        super().__init__(table if isinstance(table, Path) else table_folder(table), **options)
        self.pulses = []  # (time, coil, ms)
        self.jammed = set()  # coils that fire and move nothing
        self.energised = {}
        self._facts = defaultdict(list)

    def __enter__(self):
        super().__enter__()
        self.cabinet.games.seeds.seed(1)
        for name, output in self.machine.digital_outputs.items():
            self.energised[name] = output.hw_driver.state == "enabled"
        for device in (*self.machine.coils.values(), *self.machine.digital_outputs.values()):
            device.hw_driver = Driver(self, device.name.removeprefix("c_"), device.hw_driver.number)
        self.switch("outhole", True)
        return self

    def pulsed(self, coil, ms):
        self.pulses.append((self.time, coil, ms))
        if coil in self.jammed:
            return
        if coil == "drop_reset" and ms >= 50:
            moves = dict.fromkeys(self.cabinet.bank.targets, False)
        elif coil.startswith("drop_") and coil != "drop_reset":
            moves = {f"s_{coil}": True}
        else:
            moves = {kicker.switch: False for kicker in self.cabinet.all_kickers if kicker.name == coil}
        for name, closed in moves.items():
            self.loop.call_later(0.02, self._set, name, closed)

    def _set(self, name, closed):
        if self.machine.switches[name].state != closed:
            self.machine.switch_controller.process_switch(name, closed, logical=True)

    def switch(self, name, closed, wait=0.0):
        self._set(f"s_{name}", closed)
        self.wait(wait)
        self.wait(1e-6)  # lets MPF finish what the switch set off

    def hit(self, *names, times=1, gap=0.1):
        """Each hit takes `gap`. Drop targets and kickers stay closed until their coil fires."""
        for name in names * times:
            self.switch(name, True, min(gap, 0.03))
            if not self.stays_closed(name):
                self.switch(name, False)
            self.wait(max(0, gap - 0.03))

    def stays_closed(self, name):
        return f"s_{name}" in self.cabinet.bank.targets or any(name == k.name for k in self.cabinet.all_kickers)

    def wait_until(self, condition, limit=120, step=0.05):
        deadline = self.time + limit
        while not condition():
            assert self.time < deadline, f"still waiting after {limit} s, in state {self.cabinet.state}"
            self.wait(step)

    def set(self, **pages):
        """Set settings and stored values by name."""
        for name, value in pages.items():
            self.set_page(name, value)

    def start(self, players=1):
        """Pay for a game, and return once the ball is in the shooter lane and drop targets count."""
        self.hit("coin_1", times=players)
        self.hit("start", times=players)
        self.await_serve()

    def await_serve(self):
        self.wait_until(lambda: self.cabinet.state == "play" and not self.closed("outhole"))
        self.wait(1.1)

    def drain(self):
        """Put the ball in the outhole, and return just after the drain has been judged."""
        self.switch("outhole", True, 0.51)

    def end_ball(self):
        """Drain until the ball ends, through any save. Return once the next is served or the game is over."""
        assert not self.player.skill_shot, "a ball that has not left the skill shot is only served again"
        self.drain()
        if self.cabinet.state == "play":
            self.wait(3.5)  # any sooner, and the ball would only have rolled back
            self.drain()
        self.wait_until(lambda: self.cabinet.state != "bonus")
        if self.cabinet.state == "play":
            self.await_serve()

    def tilt(self):
        self.hit("tilt", times=self.machine.settings.tilt_warnings + 1, gap=1.1)

    def closed(self, name):
        return bool(self.machine.switches[f"s_{name}"].state)

    def fired(self, coil, since=0.0):
        """When this coil was pulsed."""
        return [time for time, name, _ in self.pulses if name == coil and time >= since]

    def facts(self, event):
        """The arguments of each posting of this event, from the first call on."""
        if event not in self._facts:
            self.machine.events.add_handler(event, lambda **kwargs: self._facts[event].append(kwargs))
        return self._facts[event]

    def lamp(self, name):
        """Brightness now, from 0 to 1."""
        return self.machine.lights[f"l_{name}"].get_color().red / 255

    def flash_ms(self, name, seconds=2.0):
        """Watch a lamp: how many ms it stays on and off, or None if it is steady."""
        changes, last = [], self.lamp(name)
        for _ in range(int(seconds * 100)):
            self.wait(0.01)
            if self.lamp(name) != last:
                last = self.lamp(name)
                changes.append(self.time)
        return round((changes[-1] - changes[0]) / (len(changes) - 1) * 100) * 10 if len(changes) > 2 else None

    def display(self, number):
        return self.machine.segment_displays[DISPLAYS[number]].text

    def shown(self, number, seconds=0.5):
        """Watch a display: the texts that it shows, in order and without padding."""
        texts = []
        for _ in range(round(seconds / 0.05)):
            self.wait(0.05)
            texts.append(self.display(number).strip())
        return list(dict.fromkeys(texts))

    @property
    def time(self):
        return self.loop.time()

    @property
    def player(self):
        return self.machine.game.player

    @property
    def score(self):
        return self.player.score

    @property
    def variables(self):
        return self.machine.variables


class Driver:
    def __init__(self, table, name, number):
        self.table, self.name, self.number = table, name, number

    def pulse(self, pulse_settings):
        self.table.pulsed(self.name, pulse_settings.duration)

    def enable(self, *settings):
        assert self.name in self.table.machine.digital_outputs, f"momentary coil {self.name} was held on"
        self.table.energised[self.name] = True

    def disable(self):
        self.table.energised[self.name] = False
