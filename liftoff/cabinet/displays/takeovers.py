"""Figures that take the scores' place on the displays, as a table lists them in YAML."""

from typing import Annotated, Any, Literal

from mpf.core.machine import MachineController
from pydantic import BeforeValidator

from liftoff.cabinet.checks.typos import check_expression
from liftoff.cabinet.core.digits import lit
from liftoff.cabinet.tuning import Ms, Names, Tuning


def _expression(text: object) -> str:
    check_expression(text)
    return str(text)


Expression = Annotated[str, BeforeValidator(_expression)]


class TakeoverOptions(Tuning):
    where: Literal["own", "others", "credits"]
    value: Expression  # an MPF expression, such as current_player.fuel_needed
    when: Expression = "True"  # an MPF condition
    after: Names = []  # events; the figure then shows only for `lasting` after one of them
    lasting: Ms = 0
    alternating: Ms = 0  # takes turns with the scores
    style: Literal["plain", "centred", "bouncing", "shimmering", "flickering"] = "plain"


class Takeover:
    def __init__(self, machine: MachineController, options: TakeoverOptions) -> None:
        self.options = options
        self._timeline, self._digits = machine.cabinet.timeline, machine.cabinet.digits
        self._when = machine.placeholder_manager.build_bool_template(options.when)
        self._value = machine.placeholder_manager.build_int_template(options.value)
        self._until = 0
        self._since: int | None = None
        for event in options.after:
            machine.events.add_handler(event, self._triggered)

    def reset(self) -> None:
        self._until, self._since = 0, None

    def text(self, clock: int) -> str | None:
        options = self.options
        if (options.after and clock >= self._until) or not self._when.evaluate({}):
            self._since = None
            return None
        if self._since is None:
            self._since = clock
        if options.alternating and not lit(clock - self._since, options.alternating):
            return None
        return self._digits.styled(max(0, self._value.evaluate({})), options.style, clock)

    def _triggered(self, **kwargs: Any) -> None:
        self._until = self._timeline.clock + self.options.lasting
