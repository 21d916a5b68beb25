"""Shakes loose a ball that has gone quiet, with the coils tagged `ball_search`.

The flipper buttons cannot be read, so a quiet ball may only be cradled. The search therefore never gives up, ends a
ball or scores.
"""

from functools import partial

from liftoff.cabinet.ball.kicker import Kickers
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches

STEP_MS = 300
SHAKE_MS = 150
PAUSE_MS = 15_000


class BallSearch(Part):
    switches: Switches
    kickers: Kickers

    def setup(self) -> None:
        self._coils = self.machine.coils.items_tagged("ball_search")
        self._switch_of = {a.config["coil"].name: a.config["switch"].name for a in self.machine.autofire_coils.values()}
        self._loose = False  # seen on the playfield since it was last in the outhole, so not in the shooter lane
        self.switches.on_close("s_outhole", self.ball_came_home)
        self.switches.on_open("s_outhole", self.ball_came_home)

    def ball_seen(self) -> None:
        self._loose = True
        if self._coils and self.cabinet.state in ("play", "tilt", "waiting"):
            self.timers.start("search", self.options.ball_search_after, partial(self._pulse, 0))

    def stop(self) -> None:
        self.timers.clear()

    def resume(self) -> None:
        """Look for a ball that an abandoned game left on the playfield."""
        if self._loose:
            self.ball_seen()

    def has_shaken(self, switch: str) -> bool:
        """Whether the search has just fired this switch's own coil, which can close it."""
        return switch in self.timers

    def ball_came_home(self) -> None:
        """It is in the outhole or the shooter lane."""
        self._loose = False

    def _pulse(self, index: int) -> None:
        if any((kicker.occupied or kicker.holding) and not kicker.faulty for kicker in self.kickers.all):
            self.ball_seen()
            return
        if index == 0:
            self.post("ball_search_started")
        coil = self._coils[index]
        if not any(kicker.faulty and coil.name == f"c_{kicker.name}" for kicker in self.kickers.all):
            coil.pulse()  # a faulty kicker paces its own retries
        if coil.name in self._switch_of:
            self.timers.start(self._switch_of[coil.name], SHAKE_MS, lambda: None)
        following = (index + 1) % len(self._coils)
        self.timers.start("search", STEP_MS if following else PAUSE_MS, partial(self._pulse, following))
