"""Drop targets that have a coil of their own to knock them down: spotting one, and staging a bank."""

from functools import partial
from typing import Any

from liftoff.cabinet.ball.bank import SHAKE_MS, Bank
from liftoff.cabinet.ball.hits import Hits, which
from liftoff.cabinet.core.part import Part

CHECK_EVERY_MS = 1000
QUICK_RESTAGINGS = 5
JAMMED_CHECK_EVERY_MS = 10_000  # a bank that will not rise must not cook its coils


class KnockDowns(Part):
    """Targets go by the last word of their switch's name. It uses the bank's timers, so it stops with the bank."""

    bank: Bank
    hits: Hits

    def setup(self) -> None:
        coils = self.options.drop_bank.knock_down_coils
        self.switches = {str(which(name)): name for name in coils if name in self.bank.targets}
        self._coils = {target: self.cabinet.device("coils", coils[name]) for target, name in self.switches.items()}
        self.timers = self.bank.timers
        for coil in self._coils.values():
            if (most := coil.config["max_pulse_ms"]) and self._staging_pulse(coil) > most:
                raise self.cabinet.mistake(f"drop_bank: staging: pulse: {coil.name} may be pulsed for at most {most}ms")

    def spot(self, wanted: str) -> None:
        """Knock down this target if it stands, or the first of `any` that does, and play it as a hit."""
        target = next((target for target in self.switches if wanted in (target, "any") and self._stands(target)), None)
        busy = "staging" in self.timers or self.bank.resetting
        if target and not busy and self.bank.count(self.switches[target]):
            self._coils[target].pulse()
            self.hits.play(self.switches[target])

    def stage(self, target: str) -> None:
        """Leave only this target standing, or `all`. With `random`, choose one, and another whenever none stands."""
        self.timers.cancel("check")
        if target == "random":
            self._keep_one_standing(-1)
        elif target == "all":
            self.timers.cancel("staging")
            self.bank.ignore_for(SHAKE_MS)
            self.bank.reset()
        elif target in self.switches:
            self._stage(target)

    def _stands(self, target: str) -> bool:
        return self.switches[target] in self.bank.standing

    def _stage(self, target: str) -> None:
        staging, others = self.options.drop_bank.staging, [other for other in self.switches if other != target]
        wait = 0
        if self.bank.resetting or not self._stands(target):
            self.bank.reset()
            wait = staging.after_reset
        self.bank.ignore_for(wait + len(others) * staging.step)
        self.timers.start("staging", wait, partial(self._knock_down, others, 0))
        self.post("bank_staged", target=target)

    def _keep_one_standing(self, restagings: int) -> None:
        if restagings >= 0 and (self.bank.standing or "staging" in self.timers):
            restagings = 0
        else:
            restagings += 1
            self._stage(self.cabinet.timeline.dice.choice(list(self.switches)))
        wait = CHECK_EVERY_MS if restagings < QUICK_RESTAGINGS else JAMMED_CHECK_EVERY_MS
        self.timers.start("check", wait, partial(self._keep_one_standing, restagings))

    def _knock_down(self, targets: list[str], index: int) -> None:
        if index < len(targets):
            coil = self._coils[targets[index]]
            coil.pulse(self._staging_pulse(coil))
            step = self.options.drop_bank.staging.step
            self.timers.start("staging", step, partial(self._knock_down, targets, index + 1))
        else:
            for target in targets:  # so that one which is slow to fall is still no hit
                self.bank.count(self.switches[target])

    def _staging_pulse(self, coil: Any) -> int:
        staging = self.options.drop_bank.staging
        own: int = coil.get_and_verify_pulse_ms(None)
        return staging.pulse if staging.pulse and own == staging.in_place_of else own
