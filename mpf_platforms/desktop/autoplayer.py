"""A player who watches the ball, is told what to shoot, and has a plunger, flippers, a nudge and human timing."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from mpf_platforms.desktop.aim import CATCH_MS, TAP_MS, Knowledge
from mpf_platforms.desktop.foresight import Flip, Foresight, Outcome, cradling
from mpf_platforms.desktop.motion import SLICE_MS, Moment
from mpf_platforms.desktop.shots import HOLD_MS
from mpf_platforms.desktop.table import FLIPPERS, Table


@dataclass(frozen=True)
class Ability:
    timing_ms: float  # the spread of its flips round the moment that it meant
    options: int  # how many moments it weighs for a moving ball
    plays_safe: bool  # whether it turns down a shot from which the ball would drain
    traps: float  # the share of balls that it tries to cradle
    nudges: float  # the share of balls down the middle that it shoves towards a flipper
    lapses: float  # the share of fast balls that it sees too late


ABILITIES = {
    "novice": Ability(timing_ms=35, options=0, plays_safe=False, traps=0, nudges=0, lapses=0.3),
    "regular": Ability(timing_ms=13, options=3, plays_safe=False, traps=1, nudges=0.6, lapses=0.06),
    "expert": Ability(timing_ms=1.2, options=10, plays_safe=True, traps=1, nudges=1, lapses=0),
}

WATCHED_INCHES = 5.5  # above the flippers
GAP_INCHES, BOB_SETTLES_MS = 0.45, 2000  # from the middle, within which no flipper reaches; between nudges
DECIDES_BEFORE = 0.08  # seconds before the ball lands
LAPSE_MS, BOUNCE_OVER_MS = 80, 320
SHOT_MS, RETURN_MS = 1100, 12_000  # how long it follows an imagined ball, to see the shot and to see it come back
AT_REST, FAST = 0.6, 30  # inches a second
WORTH_TRYING = 0.15  # of a chance, from a cradle
SIDE_SHOTS = 0.05  # the share of its shots that go to whatever it has left alone for longest


class Autoplayer:
    """Call `play` before each slice. `objective` gives the switches that the rules are asking for."""

    def __init__(
        self, table: Table, skill: str, seed: int | None = None, objective: Callable[[], Collection[str]] = tuple
    ) -> None:
        self._table, self._world, self._objective = table, table.world, objective
        self._ability, self._random = ABILITIES[skill], random.Random(seed)
        self._foresight = Foresight(table.layout)
        self._knowledge = Knowledge.of(table.layout) if self._ability.traps else None
        self._watch_from = table.layout.flippers[0].at[1] - WATCHED_INCHES
        self.watches_below = self._watch_from - 2  # higher up than this, `play` has nothing to do
        self._middle = sum(flipper.at[0] for flipper in table.layout.flippers) / 2
        self._least_recent_first = list(table.layout.shots.values())
        self._busy_until = [0, 0]
        self._catching: int | None = None  # the side that is held up
        self._just_passed = False
        self._tips_y, self._may_nudge_at = table.layout.flippers[0].at[1] + 1, 0

    def play(self) -> None:
        table, world = self._table, self._world
        if self._catching is not None:
            self._hold(self._catching)
        if world.y < self._watch_from or not world.rolling:
            return
        side = int(world.x > self._middle)
        if table.time < self._busy_until[side]:
            return
        if table.plunger.loaded:
            wait = self._random.randrange(600, 1800)
            pull = SLICE_MS + round(table.plunger.FULL_PULL_MS * self._random.random())
            table.after(wait, partial(table.control, "plunger", True))
            table.after(wait + pull, partial(table.control, "plunger", False))
            self._busy_until[side] = table.time + wait + pull + 100
        elif table.flippers_live and (window := self._window(side)):
            self._make(self._choose(side, *window), may_lapse=world.speed > FAST)
        elif world.vy > 15 and table.time >= self._may_nudge_at:
            self._save_from_the_middle()

    def _save_from_the_middle(self) -> None:
        table, world = self._table, self._world
        off_centre = world.x + world.vx * (self._tips_y - world.y) / world.vy - self._middle
        if abs(off_centre) < GAP_INCHES and world.y < self._tips_y:
            self._may_nudge_at = table.time + BOB_SETTLES_MS
            if self._random.random() < self._ability.nudges:
                table.control("nudge_right" if off_centre > 0 else "nudge_left", True)

    def _wanted(self) -> frozenset[str]:
        wanted = frozenset(self._objective()) - self._table.closed
        if self._least_recent_first and (not wanted or self._random.random() < SIDE_SHOTS):
            self._least_recent_first.append(self._least_recent_first.pop(0))
            return frozenset(self._least_recent_first[-1]) - self._table.closed
        return wanted

    def _hold(self, side: int) -> None:
        table, world = self._table, self._world
        is_at_rest = world.speed < AT_REST and cradling(table) == side
        has_gone = world.y < self._watch_from or not world.rolling or table.time >= self._busy_until[side]
        if table.motion.buttons[side] and (is_at_rest or has_gone):
            table.control(FLIPPERS[side], False)
            self._catching, self._busy_until[side] = None, table.time + 100
            if is_at_rest:
                self._make(self._from_cradle(side))

    def _from_cradle(self, side: int) -> Flip:
        assert self._knowledge
        wanted, spread = self._wanted(), self._ability.timing_ms
        here, there = (self._knowledge.aim(one, wanted, spread) for one in (side, 1 - side))
        pass_ms, just_passed, self._just_passed = self._knowledge.passes[side], self._just_passed, False
        if here.chance < WORTH_TRYING < there.chance and pass_ms and not just_passed:
            self._just_passed = True
            return Flip(side, pass_ms, TAP_MS)
        if here.chance < WORTH_TRYING:
            here = self._knowledge.aim(side, {one for shot in self._least_recent_first for one in shot}, spread)
        flips = [Flip(side, here.wait_ms + change, HOLD_MS) for change in (0, 5, -5, 10, -10, 40, -40, -120)]
        return next(filter(self._is_safe, flips), flips[0])

    def _window(self, side: int) -> tuple[float, float] | None:
        """If the ball is nearly on this flipper, the first and last moments that are worth a flip, in seconds."""
        world, flipper = self._world, self._table.flippers[side]
        along, height = flipper.face.locate(world.x, world.y)
        speed, rising = flipper.face.resolve(world.vx, world.vy)
        length = flipper.face.length
        if height < -0.6 or along < -0.6:
            return None
        if height < 0.25 and abs(rising) < 8:
            pull = self._table.layout.gravity * 0.45

            def reaches(place: float) -> float:
                return float(((speed**2 + 2 * pull * max(0, place - along)) ** 0.5 - speed) / pull)

            return (reaches(0.3 * length), reaches(length - 0.3)) if speed > 0 else None
        if rising >= 0 or (lands_in := height / -rising) > DECIDES_BEFORE:
            return None
        lands_at = along + speed * lands_in
        if not 0 < lands_at < length + 0.9:
            return None
        return lands_in - 0.035, lands_in + (0.015 if lands_at < 0.8 * length else -0.005)

    def _choose(self, side: int, first: float, last: float) -> Flip:
        ability, dice = self._ability, self._random

        def flip_at(share: float) -> Flip:
            return Flip(side, max(0, round((first + (last - first) * share) * 1000)), HOLD_MS)

        if not ability.options:
            return flip_at(dice.uniform(0.2, 0.8))
        if dice.random() < ability.traps:
            for catch in (Flip(side, 0, CATCH_MS), Flip(1 - side, BOUNCE_OVER_MS, CATCH_MS)):
                if self._foresight.catches(self._table.motion.moment(0), [catch]):
                    self._busy_until[side] = self._table.time + BOUNCE_OVER_MS
                    return catch
        wanted = self._wanted()
        options = list(dict.fromkeys(flip_at((n + dice.random()) / ability.options) for n in range(ability.options)))
        options.sort(key=lambda option: abs(option.after_ms - flip_at(0.55).after_ms))  # the middle forgives most
        worths: dict[Flip, int] = {}
        for option in options:
            outcome = self._imagine(option, SHOT_MS, until=wanted)
            worths[option] = -1 if outcome.lost else 1 if outcome.switches & wanted else 0
            if worths[option] == 1 and self._is_safe(option):
                return option
        ranked = sorted(options, key=lambda option: -worths[option])
        return next(filter(self._is_safe, ranked), ranked[0])

    def _imagine(self, flip: Flip, ms: int, through_luck: bool = False, until: Collection[str] = ()) -> Outcome:
        table = self._table
        if through_luck:
            self._foresight.table.random.setstate(table.random.getstate())
        return self._foresight.imagine(self._now(), [flip], ms, table.closed, through_luck, until)

    def _now(self) -> Moment:
        """With the flippers let go, as they are just about to be."""
        moment = self._table.motion.moment(0)
        return moment._replace(
            poses=tuple((lift, rate, False) for lift, rate, _ in moment.poses), buttons=(False, False)
        )

    def _is_safe(self, flip: Flip) -> bool:
        return not self._ability.plays_safe or not self._imagine(flip, RETURN_MS, through_luck=True).lost

    def _make(self, flip: Flip, may_lapse: bool = False) -> None:
        table, ability, dice = self._table, self._ability, self._random
        error = dice.gauss(0, ability.timing_ms) + (LAPSE_MS if may_lapse and dice.random() < ability.lapses else 0)
        after = max(0, round(flip.after_ms + error))
        self._press(FLIPPERS[flip.side], True, after)
        self._busy_until[flip.side] = table.time + after + flip.hold_ms + 40
        if flip.hold_ms == CATCH_MS:
            if self._catching not in (None, flip.side):
                table.control(FLIPPERS[1 - flip.side], False)
                self._busy_until[1 - flip.side] = table.time
            self._catching = flip.side
        else:
            self._press(FLIPPERS[flip.side], False, after + flip.hold_ms)

    def _press(self, flipper: str, down: bool, in_ms: int) -> None:
        """Handed to the table in the slice that it falls in, so that the flipper is not heard early."""
        early = in_ms - in_ms % SLICE_MS
        press = partial(self._table.control, flipper, down, in_ms - early)
        if early:
            self._table.after(early, press)
        else:
            press()
