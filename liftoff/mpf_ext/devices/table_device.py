"""What lookups, cycles and checklists share."""

from collections.abc import Callable
from typing import Any

from mpf.core.mode_device import ModeDevice
from mpf.core.utility_functions import Util

from liftoff.errors import UserError, mistake_in


class TableDevice(ModeDevice):
    """It keeps its state in player variables, so it can be read whether or not its mode is running."""

    allow_empty_configs = True

    def __init__(self, machine: Any, name: str) -> None:
        super().__init__(machine, name)
        machine.events.add_handler("init_phase_2", lambda **kwargs: self.prepare(), priority=1000)

    def prepare(self) -> None:
        """Check the config, now that every other device has been read."""

    @property
    def player(self) -> Any:
        game = self.machine.game
        return game.player if game and game.player else {self.name: 0}

    def mistake(self, message: str) -> UserError:
        return mistake_in(self.mode.name, f"{self.collection}: {self.name}: {message}")

    def reader(self, expression: str | None) -> Callable[[dict[str, Any]], Any]:
        evaluate: Callable[[dict[str, Any]], Any]
        evaluate = self.machine.placeholder_manager.build_raw_template(expression or "None").evaluate
        return evaluate

    def rows_of(self, name: str) -> dict[Any, dict[str, Any]]:
        if name not in self.machine.lookups:
            raise self.mistake(f"there is no lookup {name!r}")
        rows: dict[Any, dict[str, Any]] = self.machine.lookups[name].rows
        return rows

    def switches_of(self, shots: Any) -> set[str]:
        """The switches that have one of these names or tags."""
        found: set[str] = set()
        for shot in Util.string_to_list(shots):
            names = {switch.name for switch in self.machine.switches.values() if shot in (switch.name, *switch.tags)}
            if not names:
                raise self.mistake(f"no switch has the name or tag {shot!r}")
            found |= names
        return found
