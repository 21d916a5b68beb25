"""What the start button does: start a game, add a player, restart."""

from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches
from liftoff.cabinet.flow.games import Games

BLIP_MS = 15  # longer than one scan of the matrix, shorter than any finger
RESTART_HOLD_S, NEVER = 1, 99  # unless the table has the setting `restart_hold`


class StartButton(Part):
    switches: Switches
    health: Health
    games: Games

    def setup(self) -> None:
        self.switches.on_close("s_start", self._closed)
        self.switches.on_open("s_start", self._opened)

    def _closed(self) -> None:
        if self.cabinet.state != "self_test" and "s_start" not in self.health.chattering:
            self.timers.start("press", BLIP_MS, self._pressed)

    def _opened(self) -> None:
        # A closure with no length at all comes from a keyboard or a test, never from the matrix.
        tapped = self.timers.left("press") == BLIP_MS
        self.timers.clear()
        if tapped:
            self._pressed()
            self.timers.clear()

    def _pressed(self) -> None:
        cabinet = self.cabinet
        if not self._is_heeded():
            return
        if cabinet.state in ("attract", "game_over"):
            self.games.buy_game()
        elif self.variables["ball_number"] == 1:
            self.games.buy_player()
        elif not self.settings.tournament:
            seconds = getattr(self.settings, "restart_hold", RESTART_HOLD_S)
            if not seconds:
                self.games.buy_game()
            elif seconds != NEVER:
                self.timers.start("hold", seconds * 1000 - BLIP_MS, self._held)

    def _held(self) -> None:
        if self._is_heeded():
            self.games.buy_game()

    def _is_heeded(self) -> bool:
        ignored_in_tilt = self.variables["tilted"] and not self.options.start_heeded_while_tilted
        return self.cabinet.state != "self_test" and not ignored_in_tilt
