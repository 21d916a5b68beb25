"""Completing the drop bank."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Ms, Points, Tuning
from machines.supersonic2022.modes.legs.code.legs import Legs
from machines.supersonic2022.modes.multiplier.code.multiplier import Multiplier


class DropBankTuning(Tuning):
    per_bank: Points
    resets_after: Ms


class DropBank(Rules):
    tuning: DropBankTuning

    def mode_init(self) -> None:
        self._multiplier, self._legs = self.peer(Multiplier), self.peer(Legs)
        self._paid = False  # a target that was stuck down can still count before the reset
        self.listen("bank_reset", self._raised)

    def ball_begins(self) -> None:
        self.player.banks = 0

    @on_hit("drop")
    def _fell(self, hit: Hit) -> None:
        player = self.player
        in_window = player.phase == hit.phase and player.leg_window_seconds > 0
        self.post("drop_target_fell", boosted=hit.claimed and (in_window or hit.phase == "excursion"))
        if self.cabinet.bank.standing or self._paid:
            return
        self._paid = True
        player.banks += 1
        points = self.tuning.per_bank * player.banks * hit.multiplier
        self.score(points, "bank_completions", big=True)
        self.cabinet.bank.reset(self.tuning.resets_after)
        self._multiplier.step_up()
        self._legs.spot()
        self.post("bank_completed", banks=player.banks, points=points)

    def _raised(self, **kwargs: Any) -> None:
        self._paid = False
