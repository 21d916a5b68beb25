"""What the self-test button steps through."""

from typing import ClassVar, Protocol

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.power import Power
from liftoff.cabinet.core.switches import Switches
from liftoff.errors import UserError


class Menu(Protocol):
    """What a step needs of the self-test that holds it."""

    switches: Switches
    power: Power

    def fault_codes(self) -> list[int]: ...

    def publish(self) -> None: ...

    def leave(self) -> None: ...


class Step(Part):
    """One test or page."""

    menu: Menu
    number: int
    name: str
    title: str
    is_test: ClassVar[bool] = False

    def enter(self) -> None:
        """Start whatever the step does."""

    def leave(self) -> None:
        self.timers.clear()

    def start_pressed(self) -> None:
        """The start button has closed."""

    def start_released(self) -> None:
        """The start button has opened."""

    def enter_value(self, value: int | str) -> None:
        """Set the page without the buttons."""
        raise UserError(f"Page {self.number} ({self.title}) holds no value.")

    def digits(self) -> list[int | str]:
        """What displays 0, 1, ... show now. Those left out are blank."""
        return []

    def meaning(self) -> str:
        """The same in words, for the monitor."""
        return ""

    def changed(self) -> None:
        self.menu.publish()
