"""The legs of a flight."""

from collections import Counter

from pydantic import Field

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Goal, Ms, Points, Tuning
from machines.supersonic2022.modes.common import DIGITS, check_tag, enter_lobby

PROGRESSIVE, IN_ORDER, VARIANTS = 1, 2, 4  # setting 31 is these two bits, plus 4 for each step of time limit
FIRST_FLIGHT, EVERY_FLIGHT = 1, 2  # setting 30
OTHER_PHASES = "skill_shot lobby boarding landing landed frequent_flier announcement excursion closing"


class Leg(Tuning):
    shot: str
    window: Duration
    in_window: Points
    after: Points
    resets_bank_after: Ms | None = None


class LegsTuning(Tuning):
    legs: dict[str, Leg]
    hits: Goal
    progressive_hits: list[Goal] = Field(min_length=len(DIGITS), max_length=len(DIGITS))
    time_limits: list[Ms] = Field(min_length=4, max_length=4)


class Legs(Rules):
    tuning: LegsTuning

    def mode_init(self) -> None:
        for name, leg in self.tuning.legs.items():
            check_tag(self, leg.shot)
            if name in OTHER_PHASES.split() or not name.isidentifier():
                raise self.mistake(f"a leg's name is one word, and not that of another phase: {name!r}")
        self._hits: Counter[str] = Counter()
        self._window = self.countdown("leg_window", self._window_closed)
        self._limit = self.countdown("leg", self._time_ran_out)

    def resume(self) -> None:
        self.post("flight_resumed", flight=self.player.flight, leg=self._first_not_made())
        self.advance()

    def advance(self) -> None:
        """Begin the first leg that is not made yet."""
        player, name = self.player, self._first_not_made()
        leg = self.tuning.legs.get(name)
        player.phase = name
        player.leg_goal = self._goal() if leg else 1
        player.hits_needed = player.leg_goal - self._hits[name]
        if leg:
            self._window.start(leg.window)
            if leg.resets_bank_after is not None:
                self.cabinet.bank.reset(leg.resets_bank_after)
        else:
            self._window.cancel()
        if limit := self.tuning.time_limits[self.settings.flight_difficulty // VARIANTS]:
            self._limit.start(limit)
        self.post("leg_began", leg=name)
        instructions = self.settings.flight_instructions
        if instructions == EVERY_FLIGHT or (instructions == FIRST_FLIGHT and not player.landings):
            self.post("leg_instruction", leg=name)

    def spot(self) -> None:
        """Give the player the current leg, unless it is the landing."""
        if self.player.phase in self.tuning.legs:
            self._make(self.player.phase, "spotted")
            self.advance()

    def end_flight(self) -> None:
        self._forget_hits()
        self.stop_timers()
        self.player.flight, self.player.legs_made = 0, ""

    def ball_over(self) -> None:
        self._forget_hits()

    @on_hit("playfield")
    def _count(self, hit: Hit) -> None:
        if hit.phase != "boarding" and hit.phase not in self.tuning.legs:
            return
        for name, leg in self.tuning.legs.items():
            if leg.shot not in hit.tags:
                continue
            if name == hit.phase:
                self._fly(name, leg, hit)
                return
            if not self.settings.flight_difficulty & IN_ORDER and not self._is_made(name):
                self._hits[name] += 1
                if self._hits[name] == self._goal():
                    self._make(name, "early")
                return

    def _fly(self, name: str, leg: Leg, hit: Hit) -> None:
        player, in_window = self.player, self._window.running
        hit.claimed = True
        points = (leg.in_window if in_window else leg.after) * hit.multiplier
        self.score(points, name)
        made = player.hits_needed == 1
        player.hits_needed = max(0, player.hits_needed - 1)
        self.post("leg_hit", leg=name, in_window=in_window, made=made, points=points)
        if made:
            self._make(name, "hit")
            if not in_window:
                self.advance()

    def _window_closed(self) -> None:
        self.post("leg_window_closed", leg=self.player.phase)
        if self._is_made(self.player.phase):
            self.advance()

    def _time_ran_out(self) -> None:
        if self._is_made(self.player.phase):  # only with a limit that is shorter than the window
            self.advance()
            return
        self.post("flight_cancelled", flight=self.player.flight)
        self.end_flight()
        enter_lobby(self)

    def _goal(self) -> int:
        if self.settings.flight_difficulty & PROGRESSIVE:
            return self.tuning.progressive_hits[len(self.player.flights_landed)]
        return self.tuning.hits

    def _is_made(self, name: str) -> bool:
        return name in self.player.legs_made.split()

    def _first_not_made(self) -> str:
        return next((name for name in self.tuning.legs if not self._is_made(name)), "landing")

    def _make(self, name: str, how: str) -> None:
        if not self._is_made(name):
            self.player.legs_made = " ".join(leg for leg in self.tuning.legs if leg == name or self._is_made(leg))
            self.post("leg_made", leg=name, how=how)

    def _forget_hits(self) -> None:
        self._hits.clear()
        self.player.leg_goal = self.player.hits_needed = 0
