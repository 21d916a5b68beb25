"""One ball, from the serve to the drain: which closures count as hits, and who hears of them."""

from collections.abc import Callable
from functools import partial

from liftoff.cabinet.kicker import FALL_BACKS_ALLOWED
from liftoff.cabinet.part import Part
from liftoff.cabinet.rules import Hit, Rules

SERVE_AFTER_MS = 600
SERVE_AGAIN_AFTER_MS = 100
DRAIN_AFTER_MS = 500


class Ball(Part):
    def setup(self) -> None:
        switches = self.cabinet.switches
        self.last_hit: str | None = None  # the last playfield switch touched since the ball was served
        self._roll_backs = 0  # failed serves in a row
        self._counted_at: dict[str, int] = {}
        self._keeps_skill_shot = {name for tag in self.options.skill_shot_ignores for name in self._named(tag)}
        self._guards = {name: ms for tag, ms in self.options.repeat_guards.items() for name in self._named(tag)}
        self._kickers = {kicker.switch: kicker for kicker in self.cabinet.kickers.values()}
        self._rules = sorted(
            (mode for mode in self.machine.modes.values() if isinstance(mode, Rules)),
            key=lambda mode: (-mode.config["mode"]["priority"], mode.name),
        )
        self._handlers: dict[str, list[tuple[Rules, Callable[[Hit], None]]]] = {}
        for name in switches.named("playfield"):
            self._handlers[name] = []
            switches.on_close(name, partial(self._closed, name))
        for mode in self._rules:
            for targets, handler in mode.hit_handlers():
                for name in {name for target in targets for name in self._named(target)}:
                    self._handlers[name].append((mode, handler))
        switches.on_close("s_outhole", self._outhole_closed)
        switches.on_open("s_outhole", self._outhole_opened)

    def begin(self, is_extra_ball: bool) -> None:
        cabinet, player = self.cabinet, self.player
        self._counted_at.clear()
        player.skill_shot = player.multiplier = player.bonus = 1
        cabinet.state = "play"
        self.variables["ball_number"] = player.ball
        cabinet.power.switch(True)
        for part in (cabinet.bank, cabinet.tilt, cabinet.awards):
            part.ball_begins()
        self.serve(SERVE_AFTER_MS)
        players = self.machine.game.num_players
        self.post("ball_began", number=player.number, ball=player.ball, players=players, extra=is_extra_ball)
        for mode in self._rules:
            if mode.active:
                mode.ball_begins()

    def serve(self, after_ms: int) -> None:
        self.await_plunge()
        self.cabinet.outhole.eject(after_ms)

    def await_plunge(self) -> None:
        """The ball is on its way to the shooter lane, which has no switch."""
        self.last_hit = None
        self.variables["awaiting_plunge"] = 1
        self.cabinet.search.ball_came_home()
        self.cabinet.search.stop()

    def hit(self, name: str) -> None:
        """Play a hit on this switch: first the Python rules, then the events `hit_<tag>` for YAML."""
        player = self.player
        tags = self.machine.switches[name].tags
        in_skill_shot = bool(player.skill_shot)
        ends_skill_shot = in_skill_shot and name not in self._keeps_skill_shot
        hit = Hit(name, tags, player.multiplier, player.phase or "", in_skill_shot, ends_skill_shot)
        if "out_lane" in tags:
            self.cabinet.save.out_lane_hit()
        if ends_skill_shot:
            player.skill_shot = 0
            self.cabinet.save.until(self.settings.ball_save * 1000)
            self.post("skill_shot_ended")
        for mode, handler in self._handlers[name]:
            if mode.active:
                handler(hit)
        for tag in tags:
            self.post(f"hit_{tag}", switch=name, multiplier=hit.multiplier, phase=hit.phase, claimed=hit.claimed)

    def finish(self, next_state: str) -> None:
        """Take the playfield away from the player."""
        cabinet = self.cabinet
        was_playing = cabinet.state == "play"
        cabinet.state = next_state
        cabinet.power.switch(False)
        if was_playing:
            for mode in self._rules:
                if mode.active:
                    mode.ball_over()
            for mode in self._rules:
                mode.stop_timers()
            self.player.skill_shot = 0
            cabinet.save.clear()
            cabinet.bank.timers.clear()
            self.post("ball_over")
        for kicker in cabinet.kickers.values():
            kicker.release()
        if next_state != "tilt":
            self.timers.clear()
            self.variables["awaiting_plunge"] = 0
            cabinet.outhole.stop()
            cabinet.search.stop()
        elif cabinet.outhole.occupied:
            cabinet.outhole.stop()
            self.timers.start("drain", DRAIN_AFTER_MS, self._drained)

    def _named(self, name_or_tag: str) -> list[str]:
        names = self.cabinet.switches.named(name_or_tag)
        if not names or not set(names) <= set(self.cabinet.switches.named("playfield")):
            raise self.cabinet.mistake(f"{name_or_tag!r} is not the name or tag of a switch tagged playfield")
        return names

    def _closed(self, name: str) -> None:
        cabinet = self.cabinet
        if cabinet.state in ("attract", "self_test"):
            return
        kicker = self._kickers.get(name)
        if name in cabinet.health.chattering:
            if kicker:
                kicker.check_later()
            return
        if cabinet.search.has_shaken(name) or (kicker and not kicker.is_arrival()):
            return
        counts = cabinet.state == "play" and self._is_fresh(name)
        if counts or name not in cabinet.bank.targets:  # the bank's own coils close its switches too
            self.last_hit = name
            if name not in cabinet.health.suspect:  # or it would put off the search for ever
                cabinet.search.ball_seen()
        if kicker:
            kicker.eject(self.options.kickers[kicker.name].eject_after if counts else SERVE_AGAIN_AFTER_MS)
        if counts:
            self.variables["awaiting_plunge"] = 0
            self.hit(name)

    def _is_fresh(self, name: str) -> bool:
        if name in self.cabinet.bank.targets:
            return self.cabinet.bank.count(name)
        if self.now - self._counted_at.get(name, -(10**9)) < self._guards.get(name, 0):
            return False
        self._counted_at[name] = self.now
        return True

    def _outhole_closed(self) -> None:
        state = self.cabinet.state
        if state == "tilt":
            self.cabinet.outhole.stop()  # or else a retry of the last serve could kick this ball back out
        if state == "tilt" or (state == "play" and self.cabinet.outhole.is_arrival()):
            self.timers.start("drain", DRAIN_AFTER_MS, self._drained)

    def _outhole_opened(self) -> None:
        self.timers.cancel("drain")
        if self.cabinet.state == "play":
            self.post("outhole_opened")

    def _drained(self) -> None:
        playing = self.cabinet.state == "play"
        outhole = self.cabinet.outhole
        rolled_back = not self.last_hit and outhole.since_kick - DRAIN_AFTER_MS < self.cabinet.tolerances.roll_back_ms
        self._roll_backs = self._roll_backs + 1 if rolled_back else 0
        if self._roll_backs > FALL_BACKS_ALLOWED:
            outhole.report_weak()
        if playing and (self.player.skill_shot or rolled_back):
            self.serve(SERVE_AGAIN_AFTER_MS)
        elif playing and self.cabinet.save.use():
            self.serve(SERVE_AGAIN_AFTER_MS)
            self.post("ball_saved")
        else:
            game = self.machine.game
            self.post("ball_drained", last_ball=self.player.ball >= game.balls_per_game, tilted=not playing)
            self.finish("bonus")
            game.end_ball()
