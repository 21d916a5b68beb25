"""A person's view of the simulated machine: orders in words, and its displays, lamps and coils as text."""

import queue
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.options import STERN_BOARDS
from mpf_platforms.rpu.simulator.bench import GARBLED, Bench
from mpf_platforms.rpu.simulator.cable import Cable

HIT_SECONDS = 0.04
SELF_TEST = "self_test"
HELP = """\
hit SWITCH, close SWITCH, open SWITCH   work a switch, by number or name; `hit self_test` is the coin door's button
off, on                                 the machine's power switch
unplug, plug                            the USB cable
reset                                   the Arduino's reset button
show                                    print the displays, lamps, outputs and switches
quit"""


@dataclass
class Names:
    """By hardware number. A continuous output's number is `c4` to `c7`."""

    switches: Mapping[str, str] = field(default_factory=dict)
    coils: Mapping[str, str] = field(default_factory=dict)
    lamps: Mapping[str, str] = field(default_factory=dict)


def _named(names: Mapping[str, str], number: object) -> str:
    return f"{number} {names.get(str(number), '')}".strip()


class Panel:
    """`order` may be called from any thread. `step` belongs to the one that runs the machine."""

    cable: Cable

    def __init__(self, bench: Bench, names: Names, say: Callable[[str], object]) -> None:
        self._bench, self._names, self._say = bench, names, say
        self._orders: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._resume_at = 0.0
        self._mistreatments: set[str] = set()
        self._switches = {str(number): number for number in range(bench.options.switch_count)}
        for number, name in names.switches.items():
            if number in self._switches:
                self._switches |= dict.fromkeys((name.lower(), name.lower().removeprefix("s_")), int(number))
        self._plain: dict[str, Callable[[], object]] = {
            "off": partial(self._power, False),
            "on": partial(self._power, True),
            "unplug": lambda: self.cable.pull(),
            "plug": self._plug,
            "reset": bench.reset_arduino,
            "show": lambda: say(self.picture()),
            "help": lambda: say(HELP),
        }

    @property
    def words(self) -> list[str]:
        names = (name for name in self._names.switches.values() if name.lower() in self._switches)
        return ["hit", "close", "open", *self._plain, "quit", SELF_TEST, *names]

    @property
    def is_idle(self) -> bool:
        return self._orders.empty() and self._bench.now >= self._resume_at

    def order(self, line: str) -> None:
        match line.lower().split():
            case []:
                pass
            case [word] if word in self._plain:
                self._orders.put(self._plain[word])
            case ["hit", switch] if switch.removeprefix("s_") == SELF_TEST:
                self._orders.put(self._bench.self_test_edge)
            case ["hit" | "close" | "open" as verb, switch]:
                if switch not in self._switches:
                    last = self._bench.options.switch_count - 1
                    raise RpuError(f"There is no switch {switch!r}. Give a number from 0 to {last}, or a name.")
                for closed in {"hit": (True, False), "close": (True,), "open": (False,)}[verb]:
                    self._orders.put(partial(self._bench.set_switch, self._switches[switch], closed))
            case _:
                raise RpuError(f"{line.strip()!r} is not an order. These are:\n{HELP}")

    def step(self) -> None:
        bench = self._bench
        if bench.now >= self._resume_at and not self._orders.empty():
            self._resume_at = bench.now + HIT_SECONDS  # long enough for the firmware to see each
            self._orders.get()()
        while bench.pulses and bench.pulses[0].end is not None:
            pulse = bench.pulses.pop(0)
            self._say(f"{pulse.start:8.2f} s  coil {_named(self._names.coils, pulse.coil)}: {pulse.ms:.0f} ms")
        while bench.output_changes:
            at, outputs = bench.output_changes.pop(0)
            self._say(f"{at:8.2f} s  energised: {self._outputs(outputs)}")
        self._tell_sounds()
        for what in {what for what, _ in bench.violations} - self._mistreatments:
            self._mistreatments.add(what)
            self._say(f"{bench.now:8.2f} s  THE HARDWARE WAS MISTREATED: {what}")
        bench.violations.clear()

    def _tell_sounds(self) -> None:
        bench = self._bench
        while bench.bally_sounds:
            at, number = bench.bally_sounds.pop(0)
            if number != GARBLED:
                self._say(f"{at:8.2f} s  sound {number}")
        if bench.sound_board_writes and bench.options.sound_board in STERN_BOARDS:
            writes = " ".join(f"{address:02X}={value:02X}" for address, value in bench.sound_board_writes)
            self._say(f"{bench.now:8.2f} s  sound board: {writes}")
        bench.sound_board_writes.clear()

    def picture(self) -> str:
        bench, names = self._bench, self._names
        closed = (_named(names.switches, n) for n in range(bench.options.switch_count) if bench.is_closed(n))
        lamps = (names.lamps.get(str(lamp), str(lamp)) for lamp in bench.lamps)
        return "\n".join(
            (
                f"Displays   {' '.join(f'[{text}]' for text in bench.displays)}",
                f"Energised  {self._outputs(bench.outputs)}",
                f"Closed     {', '.join(closed) or 'none'}",
                f"Lamps      {' '.join(lamps) or 'none'}",
            )
        )

    def _outputs(self, bits: set[int]) -> str:
        return ", ".join(_named(self._names.coils, f"c{bit}") for bit in sorted(bits)) or "none"

    def _power(self, on: bool) -> None:
        if on != self._bench.mpu.powered:
            self._bench.power(on)

    def _plug(self) -> None:
        self.cable.plug()
        self._bench.reset_arduino()  # as the first opening of a real port does
