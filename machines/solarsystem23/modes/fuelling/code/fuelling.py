"""Fuelling and Ready."""

from functools import partial
from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Points, Tuning
from machines.solarsystem23.modes.drop_targets.code.drop_targets import TARGETS, DropTargets
from machines.solarsystem23.modes.flight.code.flight import Flight

CHECK_EVERY_MS = 1000
QUICK_RESTAGINGS = 5
JAMMED_CHECK_EVERY_MS = 10_000  # Ready has no time limit, so a bank that will not rise must not cook its coils


class FuellingTuning(Tuning):
    spin_points: Points


class Fuelling(Rules):
    tuning: FuellingTuning

    def mode_init(self) -> None:
        self._targets, self._flight = self.peer(DropTargets), self.peer(Flight)
        self.listen("progress_resumed", self._resume)

    def begin(self) -> None:
        """Fuel for the destination, counting what is already aboard."""
        if self._update_gauge():
            self.player.phase = "fuelling"
            self.post("fuelling_began", fuel=self.player.fuel)
        else:
            self._get_ready()

    @on_hit("spinner")
    def _collect(self, hit: Hit) -> None:
        if hit.phase == "fuelling":
            hit.claimed = True
            self.score(self.tuning.spin_points * hit.multiplier, self.name)
            self.player.fuel += 1
            needed = self._update_gauge()
            self.post("fuel_collected", fuel=self.player.fuel, needed=needed)
            if not needed:
                self._get_ready()

    @on_hit("drop")
    def _launch(self, hit: Hit) -> None:
        if hit.phase == "ready":
            self.timers.clear()
            self._flight.launch()

    def _resume(self, phase: str, **kwargs: Any) -> None:
        if phase in ("fuelling", "ready"):
            self.begin()

    def _update_gauge(self) -> int:
        self.player.fuel_needed = max(0, self.player.fuel_goal - self.player.fuel)
        return self.player.fuel_needed

    def _get_ready(self) -> None:
        self.player.phase = "ready"
        self.post("ready_began")
        self._targets.stage(self.random.choice(TARGETS))
        self.timers.start("check", CHECK_EVERY_MS, partial(self._check_bank, 0))

    def _check_bank(self, restagings: int) -> None:
        if self.cabinet.bank.standing or self._targets.staging:
            restagings = 0
        else:
            restagings += 1
            self._targets.stage(self.random.choice(TARGETS))
        wait = CHECK_EVERY_MS if restagings < QUICK_RESTAGINGS else JAMMED_CHECK_EVERY_MS
        self.timers.start("check", wait, partial(self._check_bank, restagings))
