"""The `cabinet` mode, which builds the parts and holds them together. Rules reach it as `self.cabinet`."""

from typing import Any

from liftoff.cabinet.awards import Awards
from liftoff.cabinet.ball import Ball
from liftoff.cabinet.ball_save import BallSave
from liftoff.cabinet.ball_search import BallSearch
from liftoff.cabinet.bank import Bank
from liftoff.cabinet.bonus import Bonus
from liftoff.cabinet.credits import Credits
from liftoff.cabinet.game_over import GameOver
from liftoff.cabinet.games import Games
from liftoff.cabinet.health import Health
from liftoff.cabinet.kicker import Kicker
from liftoff.cabinet.options import CabinetOptions
from liftoff.cabinet.outages import Outages
from liftoff.cabinet.power import Power
from liftoff.cabinet.recorder import Recorder
from liftoff.cabinet.self_test.self_test import SelfTest
from liftoff.cabinet.start_button import StartButton
from liftoff.cabinet.storage import Storage
from liftoff.cabinet.switches import Switches
from liftoff.cabinet.tilt import Tilt
from liftoff.cabinet.timeline import Timeline
from liftoff.cabinet.tolerances import TODAY
from liftoff.cabinet.tuning import TunedMode
from liftoff.cabinet.yaml_check import check_modes
from liftoff.mpf_ext.patches.show_leak import forget_stopped_shows


class Cabinet(TunedMode):
    tuning: CabinetOptions

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        check_modes(self.machine)
        forget_stopped_shows()
        self.machine.cabinet = self
        self.timeline = Timeline(self.machine)
        self.tolerances = TODAY
        self.state = "attract"
        # After MPF has read the switches, and before any other mode's `mode_init`.
        self.machine.events.add_handler("init_phase_2", self._build, priority=500)

    def _build(self, **kwargs: Any) -> None:
        self.storage = Storage(self)
        self.switches = Switches(self)
        self.recorder = Recorder(self)
        self.health = Health(self)
        self.power = Power(self)
        self.outhole = Kicker(self, "outhole")
        self.kickers = {name: Kicker(self, name) for name in self.tuning.kickers}
        self.all_kickers = [self.outhole, *self.kickers.values()]
        self.bank = Bank(self)
        self.search = BallSearch(self)
        self.save = BallSave(self)
        self.tilt = Tilt(self)
        self.bonus = Bonus(self)
        self.credits = Credits(self)
        self.awards = Awards(self)
        self.ball = Ball(self)
        self.game_over = GameOver(self)
        self.games = Games(self)
        self.start_button = StartButton(self)
        self.outages = Outages(self)
        self.self_test = SelfTest(self)

    @property
    def state(self) -> str:
        """attract, waiting (for the ball to reach the outhole), play, tilt, bonus, game_over or self_test."""
        return self._state

    @state.setter
    def state(self, state: str) -> None:
        self._state = self.machine.variables["cabinet_state"] = state

    def shown_score(self, player: Any) -> int:
        return player.score + (player[self.tuning.ones_digit] if self.tuning.ones_digit else 0)
