"""Steps through the tests and pages, and tells the monitor what is showing."""

from collections.abc import Callable

from liftoff.cabinet.ball.kicker import Kickers
from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.power import Power
from liftoff.cabinet.core.switches import Switches
from liftoff.cabinet.flow.games import Games
from liftoff.cabinet.flow.start_button import StartButton
from liftoff.cabinet.self_test.pages import all_pages
from liftoff.cabinet.self_test.step import Step
from liftoff.cabinet.self_test.tests import SwitchTest, all_tests
from liftoff.cabinet.storage.historian import Historian
from liftoff.cabinet.storage.storage import Storage
from liftoff.names import printable

PRESS_GAP_MS = 250
DATA_RESTORED, CANNOT_SAVE, LINK_LOST = 901, 902, 903  # fault codes beyond any switch number


class SelfTest(Part):
    switches: Switches
    health: Health
    power: Power
    kickers: Kickers
    storage: Storage
    historian: Historian
    games: Games
    start_button: StartButton

    def setup(self) -> None:
        self.step: Step | None = None
        self.pages = all_pages(self.cabinet, self)
        self._steps = all_tests(self.cabinet, self) + self.pages
        self.switch_faults: dict[str, str] = {}
        self._link_losses = 0
        self._data_faults: list[str] = []
        self.notices: list[str] = []  # what other modes have for the operator, for as long as the table runs
        self.awaits_button: Callable[[], None] | None = None  # takes a press, in place of the self-test
        switches = self.switches
        switches.on_close("s_self_test", self._button)
        switches.on_close("s_slam", self.leave)
        switches.on_close("s_start", lambda: self.step.start_pressed() if self.step else None)
        switches.on_open("s_start", lambda: self.step.start_released() if self.step else None)
        switches.watchers.append(self._switch_changed)

    def faults_on_record(self) -> list[str]:
        """In sentences. Entering the self-test shows them, and clears the record."""
        losses = self.variables["link_losses"]
        return [
            *map(printable, self.variables["data_faults"]),
            *[f"The link to the board was lost {'once' if losses == 1 else f'{losses} times'}"] * bool(losses),
            *(self.health.describe(name, fault) for name, fault in self.health.faults().items()),
            *self.storage.remarks,
            *self.notices,
            *filter(None, [self.historian.fault]),
        ]

    def fault_codes(self) -> list[int]:
        """The faults, as the score displays show them."""
        codes = [CANNOT_SAVE] if self.variables["storage_fault"] or self.historian.fault else []
        codes += [DATA_RESTORED] if self._data_faults else []
        codes += [LINK_LOST] if self._link_losses else []
        codes += sorted(int(self.machine.switches[name].config["number"]) for name in self.switch_faults)
        return codes

    def status_digits(self) -> tuple[int | None, int | None]:
        """What the credit digits and the ball digits show."""
        assert self.step
        moves_at = self.options.self_test.pages_on_credit_digits_from
        on_credit_digits = self.step.is_test or (moves_at is not None and self.step.number >= moves_at)
        return (self.step.number, None) if on_credit_digits else (None, self.step.number)

    def publish(self) -> None:
        if step := self.step:
            self.variables["self_test_heading"] = f"{'Test' if step.is_test else 'Page'} {step.number}"
            self.variables["self_test_page"] = step.name
            self.variables["self_test_title"] = step.title
            self.variables["self_test_meaning"] = step.meaning()

    def leave(self) -> None:
        if self.step:
            self.step.leave()
            self.step = None
            self.cabinet.state = "attract"
            if not self.machine.game:  # or else MPF starts it, as the abandoned game ends
                self.machine.modes["attract"].start()
            self.post("self_test_left")

    def _button(self) -> None:
        if "gap" in self.timers:
            return
        self.timers.start("gap", PRESS_GAP_MS, lambda: None)
        if self.awaits_button:
            self.awaits_button()
        elif not self.step:
            self._enter()
            self._show(self._steps[0])
        elif self.step is self._steps[-1]:
            self.leave()
        else:
            self.step.leave()
            self._show(self._steps[self._steps.index(self.step) + 1])

    def _enter(self) -> None:
        self.games.abandon("self_test")
        self.start_button.timers.clear()
        for kicker in self.kickers.all:
            kicker.stop()
        self.machine.modes["attract"].stop()
        self.switch_faults, self._link_losses = self.health.faults(), self.variables["link_losses"]
        self._data_faults = self.variables["data_faults"]
        self.variables["faults"] = self.faults_on_record()
        self.variables["unseen_faults"], self.variables["link_losses"], self.variables["data_faults"] = {}, 0, []
        self.post("self_test_entered")

    def _show(self, step: Step) -> None:
        self.step = step
        step.enter()
        self.publish()
        self.post("self_test_stepped", page=step.name, number=step.number, is_test=step.is_test)

    def _switch_changed(self, name: str, closed: bool) -> None:
        if isinstance(self.step, SwitchTest):
            self.publish()
