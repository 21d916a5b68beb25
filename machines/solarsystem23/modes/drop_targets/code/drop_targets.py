"""The drop bank: points, order, spotting and staging. Targets go by their colours."""

from functools import partial
from typing import Any

from liftoff.cabinet.bank import SHAKE_MS
from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Duration, Ms, Points, Tuning

TARGETS = ("red", "blue", "yellow", "black")


def colour_of(hit: Hit) -> str:
    return hit.switch.rpartition("_")[2]


class Staging(Tuning):
    after_reset: Ms
    step: Duration
    pulse: Duration
    in_place_of: Duration = 25


class DropTargetsTuning(Tuning):
    points: Points
    in_order_points: Points
    completion_bonus: Count
    reset_after: Ms
    staging: Staging


class DropTargets(Rules):
    tuning: DropTargetsTuning

    def mode_init(self) -> None:
        self._bank = self.cabinet.bank
        self._coils = {target: self.device("coils", f"c_drop_{target}") for target in TARGETS}
        self._fallen: list[str] = []
        self.listen("bank_reset", self._forget_order)
        for coil in self._coils.values():
            if (most := coil.config["max_pulse_ms"]) and self._staging_pulse(coil) > most:
                raise self.mistake(f"staging: pulse: {coil.name} may be pulsed for at most {most}ms")

    @property
    def staging(self) -> bool:
        return "staging" in self.timers

    def stands(self, target: str) -> bool:
        return f"s_drop_{target}" in self._bank.standing

    def spot(self, *targets: str) -> None:
        """Knock down the first of these that stands, and play it as a hit."""
        target = next(filter(self.stands, targets), None)
        if target and not self.staging and not self._bank.resetting and self._bank.count(f"s_drop_{target}"):
            self._coils[target].pulse()
            self.cabinet.ball.hit(f"s_drop_{target}")

    def stage(self, target: str) -> None:
        """Leave only this target standing."""
        others = [other for other in TARGETS if other != target]
        wait = 0
        if self._bank.resetting or not self.stands(target):
            self._bank.reset()
            wait = self.tuning.staging.after_reset
        self._forget_order()
        self._bank.ignore_for(wait + len(others) * self.tuning.staging.step)
        self.timers.start("staging", wait, partial(self._knock_down, others, 0))
        self.post("bank_staged", target=target)

    def raise_all(self) -> None:
        self.timers.cancel("staging")
        self._bank.ignore_for(SHAKE_MS)
        self._bank.reset()

    @on_hit("standup")
    def _spot_own_colour(self, hit: Hit) -> None:
        self.spot(colour_of(hit))

    @on_hit("drop")
    def _fell(self, hit: Hit) -> None:
        tuning, phase = self.tuning, self.player.phase
        self._fallen.append(colour_of(hit))
        in_order = tuple(self._fallen) == TARGETS
        completes = not self._bank.standing and phase != "sun_mission"
        if in_order:
            self.score(tuning.in_order_points, "drops_in_order", big=True)
        else:
            self.score(tuning.points * hit.multiplier, self.name)
        self.post("drop_target_fell", target=colour_of(hit), in_order=in_order, completes=completes, phase=phase)
        if completes:
            self.cabinet.bonus.add(tuning.completion_bonus)
            self._bank.ignore_for(tuning.reset_after)
            self._bank.reset(tuning.reset_after)
            self.post("bank_completed", phase=phase)

    def _knock_down(self, targets: list[str], index: int) -> None:
        if index < len(targets):
            coil = self._coils[targets[index]]
            coil.pulse(self._staging_pulse(coil))
            self.timers.start("staging", self.tuning.staging.step, partial(self._knock_down, targets, index + 1))
        else:
            for target in targets:  # so that one which is slow to fall is still no hit
                self._bank.count(f"s_drop_{target}")

    def _staging_pulse(self, coil: Any) -> int:
        own: int = coil.get_and_verify_pulse_ms(None)
        return self.tuning.staging.pulse if own == self.tuning.staging.in_place_of else own

    def _forget_order(self, **kwargs: Any) -> None:
        self._fallen.clear()
