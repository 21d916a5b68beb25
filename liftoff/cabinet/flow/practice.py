"""A game that is for learning: it may start part of the way in, and it sets no record."""

from functools import cached_property
from typing import Any

from liftoff.cabinet.core.part import Part
from liftoff.names import in_words

START = "practice_start"  # a machine variable, so that a switch log has it


class Practice(Part):
    def setup(self) -> None:
        self.variables["practice"] = 0
        self.machine.events.add_handler("game_start", self._game_starts, priority=1000)
        self.machine.events.add_handler("player_added", self._player_added)
        if self.options.practice:
            self.machine.events.add_handler("init_phase_4", lambda **kwargs: bool(self.starts))

    @cached_property
    def starts(self) -> dict[str, dict[str, Any]]:
        """Each one's player variables, by its name."""
        starts = {}
        for entry in self.options.practice:
            rows = self.cabinet.device("lookups", entry.each).rows if entry.each else [""]
            for row in map(str, rows):
                variables = {
                    n: v.replace("{row}", row) if isinstance(v, str) else v for n, v in entry.variables.items()
                }
                starts[entry.name.replace("{row}", in_words(row))] = variables
        return starts

    def begin(self) -> None:
        """The game in progress becomes practice."""
        if self.cabinet.state not in ("attract", "game_over"):
            self.variables["practice"] = 1

    def _game_starts(self, **kwargs: Any) -> None:
        self.variables["practice"] = int(bool(self.variables[START]))

    def _player_added(self, player: Any, **kwargs: Any) -> None:
        for name, value in (self.variables[START] or {}).items():
            player[name] = value
