"""A pane that shows the table's game."""

from typing import TYPE_CHECKING

from solar_conquest.ui.kit.pane import Pane

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table


class TablePane(Pane):
    def __init__(self, table: "Table") -> None:
        super().__init__()
        self.table = table
        self._painted_for: object = None

    def depends_on(self) -> object:
        """A value that changes whenever the picture would. By default the pane is always painted again."""
        return object()

    def update(self) -> None:
        state = self.depends_on()
        if state != self._painted_for:
            self._painted_for = state
            self.repaint()
