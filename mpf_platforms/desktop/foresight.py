"""A mind's eye: a second table, on which a flip is tried before it is made."""

from collections.abc import Collection
from typing import NamedTuple

from mpf_platforms.desktop.layout import LENGTH, Layout, Pop, Sling
from mpf_platforms.desktop.motion import SLICE_MS, Moment
from mpf_platforms.desktop.table import FLIPPERS, Table

CRADLED_BELOW = 6.0  # inches a second
RISE_MS, SETTLE_MS = 100, 3000


class Flip(NamedTuple):
    side: int
    after_ms: int
    hold_ms: int


class Outcome(NamedTuple):
    switches: frozenset[str]  # that the ball closed
    lost: bool


class Foresight:
    def __init__(self, layout: Layout) -> None:
        self.table = table = Table(layout, seed=0)
        table.set_output(layout.flipper_relay, True)
        bumpers: list[Pop | Sling] = [*layout.pops, *layout.slings]
        table.autofire = {part.switch: (part.coil, 100) for part in bumpers}
        self._flipper_y = layout.flippers[0].at[1]

    def imagine(
        self,
        start: Moment,
        flips: list[Flip],
        ms: int,
        dropped: Collection[str] = (),
        through_luck: bool = False,
        until: Collection[str] = (),
    ) -> Outcome:
        """Follow the ball for this long after the last flip, or until it is lost or back at the flippers.

        Where a pop or a sling sends it is partly luck, so it is followed beyond one only if asked. With `until`, it is
        followed only until it closes one of those switches or is on its way back down.
        """
        table, world = self.table, self.table.world
        self.set_up(start, flips, dropped)
        switches: set[str] = set()
        ends = {table.outhole.switch, *until, *(() if through_luck else table.autofire)}
        went_up, high, low = False, self._flipper_y - 5, self._flipper_y + 2
        for _ in range((max((flip.after_ms for flip in flips), default=0) + ms) // SLICE_MS):
            table.advance()
            if table.changes:
                switches.update(switch for switch, closed in table.changes if closed)
                table.changes.clear()
                if not switches.isdisjoint(ends):
                    break
                if table.holder:
                    table.holder.fire()
            if world.y < high:
                went_up = True
                if until and world.vy > 0 and world.y > LENGTH / 3:
                    break
            elif world.y > low or (went_up and world.y > self._flipper_y - 2 and self._in_reach()):
                break
        return Outcome(frozenset(switches), table.holder is table.outhole or world.y > low)

    def catches(self, start: Moment, flips: list[Flip]) -> bool:
        """Whether the ball comes to rest on the last of these, which stays up."""
        table, world, side = self.table, self.table.world, flips[-1].side
        self.set_up(start, flips)
        inward, (x, y) = -1 if side else 1, table.layout.flippers[side].at
        beyond_tip = x + inward * table.flippers[side].face.length
        for ms in range(0, flips[-1].after_ms + SETTLE_MS, SLICE_MS):
            table.advance()
            is_up = ms > flips[-1].after_ms + RISE_MS
            if not y - 6 < world.y < y + 2 or (is_up and len(flips) == 1 and (world.x - beyond_tip) * inward > 0):
                break
            if is_up and world.speed < CRADLED_BELOW and cradling(table) == side:
                return True
        return False

    def set_up(self, start: Moment, flips: list[Flip], dropped: Collection[str] = ()) -> None:
        table = self.table
        table.pick_up()
        table.stop_everything()
        for target in table.layout.drop_targets:
            table.pulse(target.reset, 100)
        for target in table.layout.drop_targets:
            if target.switch in dropped:
                table.press(target.switch, True)
        table.motion.go_to(start)
        for flip in flips:
            table.control(FLIPPERS[flip.side], True, flip.after_ms)
            table.control(FLIPPERS[flip.side], False, flip.after_ms + flip.hold_ms)
        table.changes.clear()

    def cradle(self, side: int) -> Moment:
        """The ball at rest on a raised flipper, at the moment that the button is let go."""
        table = self.table
        (x, y), inward = table.layout.flippers[side].at, -1 if side else 1
        self.set_up(table.motion.moment(0), [])
        table.control(FLIPPERS[side], True)
        table.control(FLIPPERS[not side], False)
        table.world.put((x + 0.4 * inward, y - 2))
        for _ in range(SETTLE_MS // SLICE_MS):
            table.advance()
        table.flippers[side].power(False)
        return table.motion.moment(0)._replace(buttons=(False, False))

    def _in_reach(self) -> bool:
        world = self.table.world
        for flipper in self.table.flippers:
            along, height = flipper.face.locate(world.x, world.y)
            if -0.6 < along < flipper.face.length - 0.2 and abs(height) < 0.5:
                return True
        return False


def cradling(table: Table) -> int | None:
    """The side whose raised flipper has the ball in its crook."""
    world = table.world
    for flipper, place in zip(table.flippers, table.layout.flippers, strict=True):
        inward = (world.x - place.at[0]) * (-1 if flipper.side else 1)
        if flipper.powered and not flipper.moving and -1 < inward < 1.2 and 0.5 < place.at[1] - world.y < 1.6:
            return flipper.side
    return None
