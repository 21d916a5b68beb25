"""The autoplayer's mind's eye: a second table, on which it tries a flip before making it."""

from typing import NamedTuple

from mpf_platforms.desktop.table import FLIPPERS, SLICE_MS, Table


class Flip(NamedTuple):
    side: int
    after_ms: int
    hold_ms: int


class Outcome(NamedTuple):
    shot: str | None = None
    lost: bool = False
    cradled: bool = False


class Foresight:
    def __init__(self, table: Table) -> None:
        self._real, self._table = table, Table(table.layout, seed=0)
        self._table.set_output(table.layout.flipper_relay, True)
        self._shots = {switch: shot for shot, switches in table.layout.shots.items() for switch in switches}
        self._flipper_y = table.layout.flippers[0].at[1]

    def imagine(self, flip: Flip, ms: int, through_kickers: bool = False) -> Outcome:
        """Follow the ball for this long, or until it is lost, in a kicker or back at the flippers."""
        table, world = self._table, self._table.world
        self._copy()
        shot, went_up = None, False
        for elapsed in range(0, flip.after_ms + ms, SLICE_MS):
            if elapsed == flip.after_ms or elapsed == flip.after_ms + flip.hold_ms:
                table.control(FLIPPERS[flip.side], elapsed == flip.after_ms)
            table.advance()
            if table.changes:
                shot = shot or next(
                    (self._shots[s] for s, closed in table.changes if closed and s in self._shots), None
                )
                table.changes.clear()
                if table.holder and (table.holder is table.outhole or not through_kickers):
                    break
                if table.holder:
                    table.holder.fire()
            if world.y < self._flipper_y - 5:
                went_up = True
            elif world.y > self._flipper_y + 2 or (went_up and world.y > self._flipper_y - 2 and self._in_reach()):
                break
        lost = table.holder is table.outhole or world.y > self._flipper_y + 2
        cradled = not lost and table.flippers[flip.side].powered and abs(world.vx) + abs(world.vy) < 12 and not went_up
        return Outcome(shot, lost, cradled)

    def _in_reach(self) -> bool:
        world = self._table.world
        for flipper in self._table.flippers:
            along, height = flipper.face.locate(world.x, world.y)
            if -0.6 < along < flipper.face.length - 0.2 and abs(height) < 0.5:
                return True
        return False

    def _copy(self) -> None:
        table, real = self._table, self._real
        table.pick_up()
        table.autofire = real.autofire
        table.random.setstate(real.random.getstate())
        for side, flipper in enumerate(table.flippers):
            table.control(FLIPPERS[side], False)
            flipper.jump_to(real.flippers[side].stroke)
        for target in table.layout.drop_targets:
            table.pulse(target.reset, 100)
        for target in table.layout.drop_targets:
            if target.switch in real.closed:
                table.press(target.switch, True)
        table.world.put((real.world.x, real.world.y), (real.world.vx, real.world.vy))
        table.changes.clear()
