"""A player who watches the ball and has a plunger and two flipper buttons. It knows the shots, but no rules."""

import random
from dataclasses import dataclass
from functools import partial

from mpf_platforms.desktop.foresight import Flip, Foresight, Outcome
from mpf_platforms.desktop.table import FLIPPERS, SLICE_MS, Table


@dataclass(frozen=True)
class Ability:
    timing_ms: float  # the spread of its flips round the moment that it meant
    options: int  # how many moments it weighs
    plays_safe: bool  # whether it turns down a shot from which the ball would drain
    traps: float  # the share of balls that it thinks of cradling
    lapses: float  # the share of balls that it sees too late


ABILITIES = {
    "novice": Ability(timing_ms=35, options=0, plays_safe=False, traps=0, lapses=0.15),
    "regular": Ability(timing_ms=13, options=4, plays_safe=False, traps=0.3, lapses=0.06),
    "expert": Ability(timing_ms=1.2, options=14, plays_safe=True, traps=1, lapses=0),
}

WATCHED_INCHES = 5.5  # above the flippers
DECIDES_BEFORE = 0.08  # seconds before the ball lands
HOLD_MS, CRADLE_MS, LAPSE_MS = 120, 1400, 80
SHOT_MS, RETURN_MS = 700, 12_000  # how long it follows an imagined ball, to see the shot and to see it come back
STALE_MS = 20_000  # the longer since it made a shot, the more it wants it; after this long, more than a cradle


class Autoplayer:
    """Call `play` before each slice."""

    def __init__(self, table: Table, skill: str, seed: int | None = None) -> None:
        self._table, self._world = table, table.world
        self._ability, self._random = ABILITIES[skill], random.Random(seed)
        self._foresight = Foresight(table)
        self._watch_from = table.layout.flippers[0].at[1] - WATCHED_INCHES
        self._middle = sum(flipper.at[0] for flipper in table.layout.flippers) / 2
        self._made_at = dict.fromkeys(table.layout.shots, -STALE_MS)
        self._busy_until = [0, 0]
        self._just_cradled = False

    def play(self) -> None:
        table, world = self._table, self._world
        if world.y < self._watch_from or not world.rolling:
            return
        side = int(world.x > self._middle)
        if table.time < self._busy_until[side]:
            return
        if table.plunger.loaded:
            wait = self._random.randrange(600, 1800)
            pull = SLICE_MS + _whole_slices(table.plunger.FULL_PULL_MS * self._random.random() ** 1.4)  # often soft
            self._press("plunger", wait, pull)
            self._busy_until[side] = table.time + wait + pull + 100
        elif table.flippers_live and (window := self._window(side)):
            self._make(self._choose(side, *window))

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

            return (reaches(0.4), reaches(length - 0.3)) if speed > 0 else None
        if rising >= 0 or (lands_in := height / -rising) > DECIDES_BEFORE:
            return None
        lands_at = along + speed * lands_in
        if not 0 < lands_at < length + 0.9:
            return None
        return lands_in - 0.035, lands_in + (0.015 if lands_at < 0.8 * length else -0.005)

    def _choose(self, side: int, first: float, last: float) -> Flip:
        ability, dice = self._ability, self._random

        def flip_at(share: float) -> Flip:
            return Flip(side, _whole_slices((first + (last - first) * share) * 1000), HOLD_MS)

        if not ability.options:
            return flip_at(dice.uniform(0.2, 0.8))
        options = list(dict.fromkeys(flip_at((n + dice.random()) / ability.options) for n in range(ability.options)))
        dice.shuffle(options)
        if dice.random() < ability.traps and not self._just_cradled:
            options.append(Flip(side, 0, CRADLE_MS))
        most_wanted = min(self._made_at, key=self._made_at.__getitem__, default="")
        outcomes: dict[Flip, Outcome] = {}
        for option in options:
            outcomes[option] = self._foresight.imagine(option, SHOT_MS)
            if outcomes[option].shot == most_wanted and self._is_safe(option):
                best = option
                break
        else:
            ranked = sorted(options, key=lambda option: -self._worth(outcomes[option]))
            best = next(filter(self._is_safe, ranked), ranked[0])
        if shot := outcomes[best].shot:
            self._made_at[shot] = self._table.time
        return best

    def _is_safe(self, flip: Flip) -> bool:
        return not self._ability.plays_safe or not self._foresight.imagine(flip, RETURN_MS, through_kickers=True).lost

    def _worth(self, outcome: Outcome) -> float:
        if outcome.lost:
            return -1
        if outcome.shot:
            return 0.1 + (self._table.time - self._made_at[outcome.shot]) / STALE_MS
        return 1 if outcome.cradled else 0

    def _make(self, flip: Flip) -> None:
        ability, dice = self._ability, self._random
        error = dice.gauss(0, ability.timing_ms) + (LAPSE_MS if dice.random() < ability.lapses else 0)
        after = _whole_slices(flip.after_ms + error)
        self._press(FLIPPERS[flip.side], after, flip.hold_ms)
        self._busy_until[flip.side] = self._table.time + after + flip.hold_ms + 40
        self._just_cradled = flip.hold_ms == CRADLE_MS

    def _press(self, control: str, after_ms: int, hold_ms: int) -> None:
        table = self._table
        if after_ms:
            table.after(after_ms, partial(table.control, control, True))
        else:
            table.control(control, True)
        table.after(after_ms + hold_ms, partial(table.control, control, False))


def _whole_slices(ms: float) -> int:
    return max(0, round(ms / SLICE_MS) * SLICE_MS)
