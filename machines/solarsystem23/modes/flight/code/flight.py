"""Launch, the three legs and landing."""

from functools import partial
from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Duration, Goal, Ms, Tuning
from machines.solarsystem23.modes.common import begin_normal_play
from machines.solarsystem23.modes.planets.code.planets import Planets


class Tally(Tuning):
    lower_pop: Count
    top_pop: Count


class FlightTuning(Tuning):
    launch: Ms
    leg_1: Duration
    tally: Tally
    tally_per_boost: Goal
    leg_2: Duration
    leg_2_stalls_after: Duration
    leg_3: Duration
    end_shot_reminders: list[Ms]
    landing: Ms
    landing_after_timeout: Ms


class Flight(Rules):
    tuning: FlightTuning

    def mode_init(self) -> None:
        self._planets = self.peer(Planets)
        self._clock = self.countdown("leg", self._next_leg)
        self._last_hit_at = 0
        self.listen("progress_resumed", self._resume)

    def ball_over(self) -> None:
        self._end_legs()

    def launch(self) -> None:
        self.player.phase = "launch"
        self.post("mission_launched", planet=self.player.destination)
        self.timers.start("launch", self.tuning.launch, self._next_leg)

    @on_hit("pop")
    def _tally(self, hit: Hit) -> None:
        if hit.phase == "leg_1":
            self.player.pop_tally += self.tuning.tally.top_pop if "top_pop" in hit.tags else self.tuning.tally.lower_pop

    @on_hit("playfield")
    def _fly(self, hit: Hit) -> None:
        self._last_hit_at = self.now
        # A hit that spots a target is heard after that target's own, which may have ended the leg.
        if hit.phase not in ("leg_2", "leg_3") or hit.phase != self.player.phase:
            return
        planet = self._planets.destination
        if planet.feature_shot in hit.tags:
            self._pay_feature(planet.feature_points * hit.multiplier)
        if hit.phase == "leg_3":
            if planet.end_shot in hit.tags:
                self._arrive(planet.arrival_points * hit.multiplier + self.player.mission_bonus, timed_out=False)
        elif "saucer" in hit.tags:
            self._next_leg()
        else:
            self._wake()

    def _resume(self, phase: str, **kwargs: Any) -> None:
        if phase == "launch":
            self.launch()

    def _pay_feature(self, points: int) -> None:
        self.score(points, "feature_shot")
        if self.player.leg == 3:
            self.player.mission_bonus += points
            self.post("mission_bonus_grew", points=points)

    def _next_leg(self) -> None:
        player, planet = self.player, self._planets.destination
        if player.leg == 3:
            self._arrive(planet.arrival_points * (1 + player.quests_running), timed_out=True)
            return
        self.timers.clear()
        leg = player.leg = next(leg for leg in planet.legs if leg > player.leg)
        player.phase, player.leg_stalled = f"leg_{leg}", 0
        player.pop_boost = player.pop_tally // self.tuning.tally_per_boost
        self._clock.start(getattr(self.tuning, player.phase))
        shots = {"feature_shot": planet.feature_shot, "end_shot": planet.end_shot}
        self.post("leg_began", leg=leg, planet=player.destination, **shots)
        if leg == 2:
            self._wake()
        elif leg == 3:
            for ms in self.tuning.end_shot_reminders:
                self.timers.start(
                    f"reminder_{ms}", ms, partial(self.post, "end_shot_reminder", end_shot=planet.end_shot)
                )

    def _wake(self) -> None:
        """Cryo Sleep's clock runs only for a while after each hit."""
        awake_for = self._last_hit_at + self.tuning.leg_2_stalls_after - self.now
        if awake_for > 0:
            self._clock.resume()
            self.player.leg_stalled = 0
            self.timers.start("stall", awake_for, self._stall)
        else:
            self._stall()

    def _stall(self) -> None:
        if self._clock.left:  # or else the leg ends in this same millisecond
            self._clock.pause()
            self.player.leg_stalled = 1

    def _arrive(self, points: int, timed_out: bool) -> None:
        self.stop_timers()
        self.score(points, "arrival", big=True)
        self.player.phase = "landing"
        self._planets.arrive(timed_out)
        self.post("planet_reached", planet=self.player.destination, points=points, timed_out=timed_out)
        self._end_legs()
        self.timers.start(
            "landing", self.tuning.landing_after_timeout if timed_out else self.tuning.landing, self._land
        )

    def _end_legs(self) -> None:
        player = self.player
        player.leg = player.leg_stalled = player.pop_tally = player.pop_boost = player.mission_bonus = 0

    def _land(self) -> None:
        self.post("landed", sun_follows=bool(self.player.sun_earned))
        if not self.player.sun_earned:
            begin_normal_play(self)
