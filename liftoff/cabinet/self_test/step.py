"""What the self-test button steps through."""

from typing import TYPE_CHECKING

from liftoff.cabinet.part import Part
from liftoff.errors import UserError

if TYPE_CHECKING:
    from liftoff.cabinet.cabinet import Cabinet


class Step(Part):
    """One test or page."""

    is_test = False

    def __init__(self, cabinet: "Cabinet", number: int, name: str, title: str) -> None:
        super().__init__(cabinet)
        self.number, self.name, self.title = number, name, title

    def enter(self) -> None:
        """Start whatever the step does."""

    def leave(self) -> None:
        self.timers.clear()

    def start_pressed(self) -> None:
        """The start button has closed."""

    def start_released(self) -> None:
        """The start button has opened."""

    def enter_value(self, value: int) -> None:
        """Set the page without the buttons."""
        raise UserError(f"Page {self.number} ({self.title}) holds no value.")

    def digits(self) -> list[int | str]:
        """What displays 0, 1, ... show now. Those left out are blank."""
        return []

    def meaning(self) -> str:
        """The same in words, for the monitor."""
        return ""

    def changed(self) -> None:
        self.cabinet.self_test.publish()
