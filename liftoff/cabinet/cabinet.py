"""The `cabinet` mode, which builds the parts and holds them together. Rules reach it as `self.cabinet`."""

from typing import Any

from liftoff.cabinet.ball.ball import Ball
from liftoff.cabinet.ball.ball_save import BallSave
from liftoff.cabinet.ball.ball_search import BallSearch
from liftoff.cabinet.ball.bank import Banks
from liftoff.cabinet.ball.bonus import Bonus
from liftoff.cabinet.ball.kicker import Kickers
from liftoff.cabinet.ball.knock_downs import KnockDowns
from liftoff.cabinet.ball.tilt import Tilt
from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Core
from liftoff.cabinet.core.power import Power
from liftoff.cabinet.core.pulses import Pulses
from liftoff.cabinet.core.switches import Switches
from liftoff.cabinet.flow.game_over import GameOver
from liftoff.cabinet.flow.games import Games
from liftoff.cabinet.flow.practice import Practice
from liftoff.cabinet.flow.records import Records
from liftoff.cabinet.flow.smart_virtual import SmartVirtual
from liftoff.cabinet.flow.start_button import StartButton
from liftoff.cabinet.money.awards import Awards
from liftoff.cabinet.money.credits import Credits
from liftoff.cabinet.self_test.outages import Outages
from liftoff.cabinet.self_test.self_test import SelfTest
from liftoff.cabinet.storage.historian import Historian
from liftoff.cabinet.storage.recorder import Recorder
from liftoff.cabinet.storage.storage import Storage
from liftoff.mpf_ext.patches.show_leak import forget_stopped_shows


class Cabinet(Core):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        forget_stopped_shows()
        self.machine.cabinet = self
        # After MPF has read the switches, and before any other mode's `mode_init`.
        self.machine.events.add_handler("init_phase_2", self._build, priority=500)

    def _build(self, **kwargs: Any) -> None:
        storage = self.storage = Storage(self)
        historian = self.historian = Historian(self, storage)
        self.pulses = Pulses(self)
        switches = self.switches = Switches(self)
        health = self.health = Health(self, switches)
        power = Power(self, health)
        credits = self.credits = Credits(self, switches, health)
        awards = self.awards = Awards(self, credits)

        kickers = Kickers(self, switches, health)
        self.outhole, self.kickers, self.all_kickers = kickers.outhole, kickers.on_playfield, kickers.all
        banks = Banks(self, switches, health)
        self.bank, self.banks = banks.main, banks.named
        search = BallSearch(self, switches, kickers)
        save = self.save = BallSave(self)
        bonus = self.bonus = Bonus(self, awards)
        ball = self.ball = Ball(self, switches, health, power, awards, kickers, banks, search, save)
        self.knock_downs = {name: KnockDowns(self, bank, ball.hits) for name, bank in banks.named.items()}
        tilt = self.tilt = Tilt(self, switches, ball)

        recorder = self.recorder = Recorder(self, switches, storage, tilt)
        self.practice, self.records = Practice(self), Records(self, credits)
        game_over = GameOver(self, credits, self.records)
        games = self.games = Games(self, switches, health, credits, kickers, search, bonus, ball, game_over, recorder)
        start_button = StartButton(self, switches, health, games)
        self.self_test = SelfTest(self, switches, health, power, kickers, storage, historian, games, start_button)
        Outages(self, kickers, games, start_button, self.self_test)
        if hasattr(self.machine.default_platform, "add_ball_to_device"):
            SmartVirtual(self, games, self.moved_by)

    def moved_by(self, coil: str, ms: int) -> dict[str, bool]:
        """The switches that this pulse would close or open on a real table. A tap moves nothing."""
        if 2 * ms < self.machine.coils[coil].get_and_verify_pulse_ms(None):
            return {}
        moves = {kicker.switch: False for kicker in self.all_kickers if f"c_{kicker.name}" == coil}
        moves |= {name: True for name, knocker in self.tuning.drop_bank.knock_down_coils.items() if knocker == coil}
        banks = (bank for bank in self.banks.values() if bank.coil and bank.coil.name == coil)
        return moves | {name: False for bank in banks for name in bank.targets}
