"""The base of the cabinet's parts. Each lists, as fields, the other parts that it works with."""

from dataclasses import dataclass
from typing import Any, dataclass_transform

from liftoff.cabinet.core.digits import Digits
from liftoff.cabinet.core.options import CabinetOptions
from liftoff.cabinet.core.tolerances import TODAY
from liftoff.cabinet.tuning import TunedMode
from liftoff.mpf_ext.timeline import Timeline, Timers


class Core(TunedMode):
    """As much of the cabinet as every part may know."""

    tuning: CabinetOptions

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.timeline: Timeline = self.machine.timeline
        self.tolerances = TODAY
        self.digits = Digits(self.machine.config["segment_displays"]["score_1"]["size"])
        self.state = "attract"
        self.last_hit: str | None = None  # the last playfield switch touched since the ball was served

    @property
    def state(self) -> str:
        """attract, waiting (for the ball to reach the outhole), play, tilt, bonus, game_over or self_test."""
        return self._state

    @state.setter
    def state(self, state: str) -> None:
        self._state = self.machine.variables["cabinet_state"] = state

    def shown_score(self, player: Any) -> int:
        return player.score + (player[self.tuning.ones_digit] if self.tuning.ones_digit else 0)


@dataclass_transform(eq_default=False)
class _WithFields:
    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)


class Part(_WithFields):
    cabinet: Core

    def __post_init__(self) -> None:
        self.machine = self.cabinet.machine
        self.options = self.cabinet.tuning
        self.settings = self.machine.settings
        self.variables = self.machine.variables
        self.timers = Timers(self.cabinet.timeline)
        self.post = self.machine.events.post
        self.setup()

    def setup(self) -> None:
        """Called once, at boot."""

    @property
    def now(self) -> int:
        return self.cabinet.timeline.now

    @property
    def player(self) -> Any:
        return self.machine.game.player
