"""One ball, from the serve to the drain: which closures count as hits, and when it is over."""

from collections.abc import Callable
from functools import partial
from typing import Any

from liftoff.cabinet.ball.ball_save import BallSave
from liftoff.cabinet.ball.ball_search import BallSearch
from liftoff.cabinet.ball.bank import Banks
from liftoff.cabinet.ball.hits import Hits
from liftoff.cabinet.ball.kicker import FALL_BACKS_ALLOWED, Kickers
from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.power import Power
from liftoff.cabinet.core.switches import Switches
from liftoff.cabinet.money.awards import Awards

SERVE_AFTER_MS = 600
SERVE_AGAIN_AFTER_MS = 100
DRAIN_AFTER_MS = 500
BEFORE_MPFS_SAVES = 2000


class Ball(Part):
    switches: Switches
    health: Health
    power: Power
    awards: Awards
    kickers: Kickers
    banks: Banks
    search: BallSearch
    save: BallSave

    def setup(self) -> None:
        self.on_begin: list[Callable[[], None]] = [self.banks.ball_begins, self.awards.ball_begins]
        self.hits = Hits(self.cabinet, self.switches, self.banks, self.save)
        self.hit = self.hits.play
        self._roll_backs = 0  # failed serves in a row
        self._served = self._saved = False
        self._serves_owed = 0
        self._counted_at: dict[str, int] = {}
        guards = self.options.repeat_guards
        self._guards = {name: ms for tag, ms in guards.items() for name in self.hits.switches_named(tag)}
        self._kickers = {kicker.switch: kicker for kicker in self.kickers.on_playfield.values()}
        for name in self.switches.named("playfield"):
            self.switches.on_close(name, partial(self._closed, name))
        self.switches.on_close("s_outhole", self._outhole_closed)
        self.switches.on_open("s_outhole", self._outhole_opened)
        self.machine.playfield.on_request = self._ball_requested
        self.machine.events.add_handler("ball_drain", self._use_save, priority=BEFORE_MPFS_SAVES)

    def begin(self, is_extra_ball: bool) -> None:
        player = self.player
        self._counted_at.clear()
        self._served = self._saved = False
        self._serves_owed = -1  # MPF is about to ask for the ball that is served here
        player.skill_shot = player.multiplier = player.bonus = 1
        self.cabinet.state = "play"
        self.variables["ball_number"] = player.ball
        self.power.switch(True)
        for begin in self.on_begin:
            begin()
        self.serve(SERVE_AFTER_MS)
        players = self.machine.game.num_players
        self.post("ball_began", number=player.number, ball=player.ball, players=players, extra=is_extra_ball)
        for mode in self.hits.rules:
            if mode.active:
                mode.ball_begins()
        if not self.kickers.outhole.occupied:
            self._left_outhole()

    def serve(self, after_ms: int) -> None:
        self.await_plunge()
        self.kickers.outhole.eject(after_ms)

    def await_plunge(self) -> None:
        """The ball is on its way to the shooter lane, which has no switch."""
        self.cabinet.last_hit = None
        self.variables["awaiting_plunge"] = 1
        self.search.ball_came_home()
        self.search.stop()

    def finish(self, next_state: str) -> None:
        """Take the playfield away from the player."""
        cabinet = self.cabinet
        was_playing = cabinet.state == "play"
        cabinet.state = next_state
        self.power.switch(False)
        if was_playing:
            self._stop_rules()
            self.player.skill_shot = 0
            self.save.clear()
            self.banks.stop()
            self.post("ball_over")
        for kicker in self.kickers.on_playfield.values():
            kicker.release()
        if next_state != "tilt":
            self.timers.clear()
            self.variables["awaiting_plunge"] = 0
            self.kickers.outhole.stop()
            self.search.stop()
        elif self.kickers.outhole.occupied:
            self.kickers.outhole.stop()
            self.timers.start("drain", DRAIN_AFTER_MS, self._drained)

    def _stop_rules(self) -> None:
        """Modes run on through a tilt and the bonus count, for their lamps. Nothing that they have timed does."""
        for mode in self.hits.rules:
            if mode.active:
                mode.ball_over()
        for mode in self.hits.rules:
            mode.stop_timers()
        for mode in self.machine.mode_controller.active_modes:
            if mode.is_game_mode:
                self.machine.event_player.halt(mode.name)
        for device in (*self.machine.timers.values(), *self.machine.cycles.values()):
            if device.mode.is_game_mode and device.mode.active:
                device.halt()
        for save in self.machine.ball_saves.values():
            save.disable()

    def _closed(self, name: str) -> None:
        cabinet = self.cabinet
        if cabinet.state in ("attract", "self_test"):
            return
        kicker = self._kickers.get(name)
        if name in self.health.chattering:
            if kicker:
                kicker.check_later()
            return
        if self.search.has_shaken(name) or (kicker and not kicker.is_arrival()):
            return
        counts = cabinet.state == "play" and self._is_fresh(name)
        if counts or name not in self.banks.of:  # the bank's own coils close its switches too
            self.cabinet.last_hit = name
            if name not in self.health.suspect:  # or it would put off the search for ever
                self.search.ball_seen()
        if kicker:
            kicker.eject(self.options.kickers[kicker.name].eject_after if counts else SERVE_AGAIN_AFTER_MS)
        if counts:
            self.variables["awaiting_plunge"] = 0
            self.hit(name)

    def _is_fresh(self, name: str) -> bool:
        if name in self.banks.of:
            return self.banks.of[name].count(name)
        if self.now - self._counted_at.get(name, -(10**9)) < self._guards.get(name, 0):
            return False
        self._counted_at[name] = self.now
        return True

    def _outhole_closed(self) -> None:
        state = self.cabinet.state
        if state == "tilt":
            self.kickers.outhole.stop()  # or else a retry of the last serve could kick this ball back out
        if state == "tilt" or (state == "play" and self.kickers.outhole.is_arrival()):
            self.timers.start("drain", DRAIN_AFTER_MS, self._drained)

    def _outhole_opened(self) -> None:
        self.timers.cancel("drain")
        if self.cabinet.state == "play":
            self.post("outhole_opened")
            self._left_outhole()

    def _left_outhole(self) -> None:
        if not self._served:
            self._served = True
            self.post("ball_served")

    def _drained(self) -> None:
        playing = self.cabinet.state == "play"
        outhole = self.kickers.outhole
        rolled_back = (
            not self.cabinet.last_hit and outhole.since_kick - DRAIN_AFTER_MS < self.cabinet.tolerances.roll_back_ms
        )
        self._roll_backs = self._roll_backs + 1 if rolled_back else 0
        if self._roll_backs > FALL_BACKS_ALLOWED:
            outhole.report_weak()
        if playing and (self.player.skill_shot or rolled_back):
            self.serve(SERVE_AGAIN_AFTER_MS)
        else:
            self.machine.events.post_relay("ball_drain", self._drain_judged, balls=1)

    def _use_save(self, balls: int, **kwargs: Any) -> dict[str, int]:
        if balls and self.save.use():
            self._serves_owed += 1
            return {"balls": 0}
        return {}

    def _drain_judged(self, balls: int, **kwargs: Any) -> None:
        playing, game = self.cabinet.state == "play", self.machine.game
        if playing and not balls:
            self._saved = True
            self._ball_requested(0)
            self.post("ball_saved")
        else:
            self.post("ball_drained", last_ball=self.player.ball >= game.balls_per_game, tilted=not playing)
            self.finish("bonus")
            game.end_ball()

    def _ball_requested(self, balls: int) -> None:
        """One of MPF's ball saves may ask before the ball has drained, or long after."""
        self._serves_owed += balls
        if self._saved and self._serves_owed > 0 and self.cabinet.state == "play":
            self._saved, self._serves_owed = False, 0
            self.serve(SERVE_AGAIN_AFTER_MS)
