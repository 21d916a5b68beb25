"""The five hardware tests."""

from typing import Any

from liftoff.cabinet.core.part import Core
from liftoff.cabinet.self_test.step import Menu, Step

MAIN_LAMPS, CREDIT_DIGITS, COILS = 60, 6, 15
ALL = 99
CODES_AT_ONCE, CODES_FOR_MS = 3, 3000
LAMP_PRIORITY = 100_000
MOST_REPEATS = 30  # a held coil is let go, in case the operator has walked away


def by_number(devices: Any) -> dict[int, Any]:
    numbers = ((str(device.config["number"]), device) for device in devices.values())
    return dict(sorted((int(number), device) for number, device in numbers if number.isdecimal()))


def label(device: Any) -> str:
    if device is None:
        return "not used"
    return device.config["label"] if device.config["label"] != "%" else device.name.partition("_")[2].replace("_", " ")


def _widths(cabinet: Core) -> list[int]:
    return [*[cabinet.digits.width] * 4, CREDIT_DIGITS]


def counting(cabinet: Core, ms: int, chosen: tuple[int, int] | None = None) -> list[str]:
    """Each display's text, while one place of one display, or all of them, count from 0 to 9."""
    return [
        "".join(str(ms // 250 % 10) if chosen in (None, (display, place)) else " " for place in range(width))
        for display, width in enumerate(_widths(cabinet))
    ]


class Test(Step):
    is_test = True


class SinglesTest(Test):
    """Tests everything at once; start steps through them one at a time, and back to all."""

    count = 0

    def enter(self) -> None:
        self.chosen: int | None = None

    def start_pressed(self) -> None:
        following = 0 if self.chosen is None else self.chosen + 1
        self.chosen = following if following < self.count else None
        self.changed()


class LampTest(SinglesTest):
    def enter(self) -> None:
        super().enter()
        self._lamps = by_number(self.machine.lights)
        self.count = max([MAIN_LAMPS - 1, *self._lamps]) + 1
        self._turn_codes(0)
        self._flash(True)

    def start_pressed(self) -> None:
        super().start_pressed()
        self._flash(True)

    def leave(self) -> None:
        super().leave()
        for lamp in self._lamps.values():
            lamp.remove_from_stack_by_key("lamp_test")

    def _turn_codes(self, turn: int) -> None:
        self._turn = turn
        self.timers.start("codes", CODES_FOR_MS, lambda: self._turn_codes(turn + 1))

    def _flash(self, lit: bool) -> None:
        for number, lamp in self._lamps.items():
            colour = "on" if lit and self.chosen in (None, number) else "off"
            lamp.color(colour, priority=LAMP_PRIORITY, key="lamp_test")
        self.timers.start("flash", 500, lambda: self._flash(not lit))

    def digits(self) -> list[int | str]:
        if self.chosen is not None:
            return [self.chosen]
        codes = self.menu.fault_codes()
        first = self._turn * CODES_AT_ONCE % len(codes) if len(codes) > CODES_AT_ONCE else 0
        shown = (codes[first:] + codes[:first])[:CODES_AT_ONCE]
        return [ALL, *(shown if self.cabinet.timeline.clock // 250 % 2 else [])]

    def meaning(self) -> str:
        return "All lamps" if self.chosen is None else f"Lamp {self.chosen}: {label(self._lamps.get(self.chosen))}"


class DisplayTest(SinglesTest):
    def setup(self) -> None:
        widths = enumerate(_widths(self.cabinet))
        self._places = [(display, place) for display, width in widths for place in range(width)]
        self.count = len(self._places)

    def digits(self) -> list[int | str]:
        chosen = None if self.chosen is None else self._places[self.chosen]
        return [*counting(self.cabinet, self.cabinet.timeline.clock, chosen)]

    def meaning(self) -> str:
        if self.chosen is None:
            return "All digits"
        display, place = self._places[self.chosen]
        return f"Display {display}, digit {place + 1}"


class CoilTest(Test):
    def enter(self) -> None:
        self._coils = by_number(self.machine.coils)
        self._number = self._repeats_left = 0
        self.menu.power.switch(True)
        self._fire()

    def leave(self) -> None:
        super().leave()
        self.menu.power.switch(False)

    def start_pressed(self) -> None:
        self._repeats_left = 0 if self._repeats_left else MOST_REPEATS
        self.changed()

    def _next(self) -> None:
        if self._repeats_left:
            self._repeats_left -= 1
        else:
            self._number = (self._number + 1) % COILS
        self._fire()
        self.changed()

    def _fire(self) -> None:
        if self._number in self._coils:
            self._coils[self._number].pulse()
        self.timers.start("fire", 1000, self._next)

    def digits(self) -> list[int | str]:
        return [self._number]

    def meaning(self) -> str:
        held = " (repeating)" if self._repeats_left else ""
        return f"Coil {self._number}: {label(self._coils.get(self._number))}{held}"


class SwitchTest(Test):
    def _closed(self) -> list[tuple[int, Any]]:
        closed = self.menu.switches.closed
        return [
            (number, switch) for number, switch in by_number(self.machine.switches).items() if switch.name in closed
        ]

    def digits(self) -> list[int | str]:
        return [number for number, _ in self._closed()[:4]]

    def meaning(self) -> str:
        return ", ".join(f"{number} {label(switch)}" for number, switch in self._closed()[:4]) or "No switch is closed"


class SoundTest(Test):
    def meaning(self) -> str:
        return "You should hear this test's name"


def all_tests(cabinet: Core, menu: Menu) -> list[Step]:
    kinds = {"lamp": LampTest, "display": DisplayTest, "solenoid": CoilTest, "switch": SwitchTest, "sound": SoundTest}
    return [
        kind(cabinet, menu, number, f"{name}_test", f"{name.capitalize()} test")
        for number, (name, kind) in enumerate(kinds.items(), 1)
    ]
