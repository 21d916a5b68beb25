"""Plays the table's part on MPF's plain virtual platform: closes switches and answers coil pulses."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from liftoff.cabinet.displays.mode import NAMES
from liftoff.headless import Headless
from liftoff.paths import table_folder


class Table(Headless):
    """Switches, coils and lamps are named without their `s_`, `c_` and `l_`. Times are in seconds."""

    def __init__(self, table: str | Path, **options: Any) -> None:
        super().__init__(table if isinstance(table, Path) else table_folder(table), **options)
        self.pulses: list[tuple[float, str, int]] = []  # (time, coil, ms)
        self.jammed: set[str] = set()  # coils that fire and move nothing
        self.energised: dict[str, bool] = {}
        self._facts: dict[str, list[dict[str, Any]]] = defaultdict(list)

    def __enter__(self) -> Self:
        super().__enter__()
        self.cabinet.games.seeds.seed(1)
        for name, output in self.machine.digital_outputs.items():
            self.energised[name] = output.hw_driver.state == "enabled"
        for device in (*self.machine.coils.values(), *self.machine.digital_outputs.values()):
            device.hw_driver = Driver(self, device.name.removeprefix("c_"), device.hw_driver.number)
        self.switch("outhole", True)
        return self

    def pulsed(self, coil: str, ms: int) -> None:
        self.pulses.append((self.time, coil, ms))
        if coil in self.jammed:
            return
        for name, closed in self.cabinet.moved_by(f"c_{coil}", ms).items():
            self.loop.call_later(0.02, self._set, name, closed)

    def _set(self, name: str, closed: bool) -> None:
        if self.machine.switches[name].state != closed:
            self.machine.switch_controller.process_switch(name, closed, logical=True)

    def switch(self, name: str, closed: bool, wait: float = 0) -> None:
        self._set(f"s_{name}", closed)
        self.wait(wait)
        self.wait(1e-6)  # lets MPF finish what the switch set off

    def hit(self, *names: str, times: int = 1, gap: float = 0.1) -> None:
        """Each hit takes `gap`. Drop targets and kickers stay closed until their coil fires."""
        for name in names * times:
            self.switch(name, True, min(gap, 0.03))
            if not self.stays_closed(name):
                self.switch(name, False)
            self.wait(max(0, gap - 0.03))

    def stays_closed(self, name: str) -> bool:
        return f"s_{name}" in self.cabinet.switches.named("drop") or any(
            name == k.name for k in self.cabinet.all_kickers
        )

    def wait_until(self, condition: Callable[[], object], limit: float = 120, step: float = 0.05) -> None:
        deadline = self.time + limit
        while not condition():
            assert self.time < deadline, f"still waiting after {limit} s, in state {self.cabinet.state}"
            self.wait(step)

    def set(self, **pages: int) -> None:
        """Set settings and stored values by name."""
        for name, value in pages.items():
            self.set_page(name, value)

    def start(self, players: int = 1) -> None:
        """Pay for a game, and return once the ball is in the shooter lane and drop targets count."""
        self.hit("coin_1", times=players)
        self.hit("start", times=players)
        self.await_serve()

    def await_serve(self) -> None:
        self.wait_until(lambda: self.cabinet.state == "play" and not self.closed("outhole"))
        self.wait(1.1)

    def drain(self) -> None:
        """Put the ball in the outhole, and return just after the drain has been judged."""
        self.switch("outhole", True, 0.51)

    def end_ball(self) -> None:
        """Drain until the ball ends, through any save. Return once the next is served or the game is over."""
        assert not self.player.skill_shot, "a ball that has not left the skill shot is only served again"
        self.drain()
        if self.cabinet.state == "play":
            self.wait(3.5)  # any sooner, and the ball would only have rolled back
            self.drain()
        self.wait_until(lambda: self.cabinet.state != "bonus")
        if self.cabinet.state == "play":
            self.await_serve()

    def tilt(self) -> None:
        self.hit("tilt", times=self.machine.settings.tilt_warnings + 1, gap=1.1)

    def closed(self, name: str) -> bool:
        return bool(self.machine.switches[f"s_{name}"].state)

    def fired(self, coil: str, since: float = 0) -> list[float]:
        """When this coil was pulsed."""
        return [time for time, name, _ in self.pulses if name == coil and time >= since]

    def facts(self, event: str) -> list[dict[str, Any]]:
        """The arguments of each posting of this event, from the first call on."""
        if event not in self._facts:
            self.machine.events.add_handler(event, lambda **kwargs: self._facts[event].append(kwargs))
        return self._facts[event]

    def lamp(self, name: str) -> float:
        """Brightness now, from 0 to 1."""
        return self.machine.lights[f"l_{name}"].get_color().red / 255

    def flash_ms(self, name: str, seconds: float = 2) -> int | None:
        """Watch a lamp: how many ms it stays on and off, or None if it is steady."""
        changes, last = [], self.lamp(name)
        for _ in range(int(seconds * 100)):
            self.wait(0.01)
            if self.lamp(name) != last:
                last = self.lamp(name)
                changes.append(self.time)
        return round((changes[-1] - changes[0]) / (len(changes) - 1) * 100) * 10 if len(changes) > 2 else None

    def display(self, number: int) -> str:
        return self.machine.segment_displays[NAMES[number]].text

    def shown(self, number: int, seconds: float = 0.5) -> list[str]:
        """Watch a display: the texts that it shows, in order and without padding."""
        texts = []
        for _ in range(round(seconds / 0.05)):
            self.wait(0.05)
            texts.append(self.display(number).strip())
        return list(dict.fromkeys(texts))

    @property
    def time(self) -> float:
        return self.loop.time()

    @property
    def player(self) -> Any:
        return self.machine.game.player

    @property
    def score(self) -> int:
        return self.player.score

    @property
    def variables(self) -> Any:
        return self.machine.variables


class Driver:
    def __init__(self, table: Table, name: str, number: Any) -> None:
        self.table, self.name, self.number = table, name, number

    def pulse(self, pulse_settings: Any) -> None:
        self.table.pulsed(self.name, pulse_settings.duration)

    def enable(self, *settings: Any) -> None:
        assert self.name in self.table.machine.digital_outputs, f"momentary coil {self.name} was held on"
        self.table.energised[self.name] = True

    def disable(self) -> None:
        self.table.energised[self.name] = False
