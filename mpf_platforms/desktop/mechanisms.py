"""The parts on the playfield. Each closes its switch when the ball works it, and moves only when its coil fires."""

import math
from itertools import pairwise

from mpf_platforms.desktop import layout
from mpf_platforms.desktop.board import Board
from mpf_platforms.desktop.layout import BALL_RADIUS, SLING_RADIUS, heading
from mpf_platforms.desktop.outline import Point
from mpf_platforms.desktop.world import METAL, PLASTIC, RUBBER, Material, Touch

LIGHTEST_HIT = 4.0  # inches a second; a leaf switch ignores a softer touch
BLADE_RADIUS = 0.1


def left_of(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def add_wall(table: Board, wall: layout.Wall) -> None:
    for start, end in pairwise(wall.path):
        shape = table.world.line(start, end, wall.radius, RUBBER if wall.kind == "rubber" else METAL)
        if wall.switch:
            table.world.watch(shape, Leaf(table, wall.switch).touched)


def add_rollover(table: Board, part: layout.Rollover) -> None:
    shape = table.world.circle(part.at, 0.1 if part.star else 0.25, None)
    table.world.watch(shape, lambda touch: table.close(part.switch), lambda: table.open(part.switch))


def add_standup(table: Board, part: layout.Blade) -> None:
    shape = table.world.line(*part.ends, BLADE_RADIUS, PLASTIC)
    table.world.watch(shape, Leaf(table, part.switch, heading(part.facing)).touched)


def add_one_way_gate(table: Board, gate: layout.OneWayGate) -> None:
    table.world.let_through(table.world.line(*gate.points, 0.05, Material(gate.bounce, 0.02)), left_of(*gate.points))


class Leaf:
    """A switch behind a rubber or a target."""

    def __init__(self, table: Board, switch: str, front: Point | None = None) -> None:
        self._table, self._switch, self._front = table, switch, front

    def is_hit(self, touch: Touch) -> bool:
        from_front = not self._front or touch.normal[0] * self._front[0] + touch.normal[1] * self._front[1] > 0.3
        return from_front and touch.speed > LIGHTEST_HIT

    def touched(self, touch: Touch) -> None:
        if self.is_hit(touch):
            self._table.tap(self._switch)


class Bumper:
    """A pop bumper or a sling: its coil throws a ball that has only just touched it."""

    REACH_MS = 20

    def __init__(self, table: Board, part: layout.Pop | layout.Sling) -> None:
        self._table, self._part = table, part
        self._touch: Touch | None = None
        self._touched_at = 0
        if isinstance(part, layout.Pop):
            self._noise = "pop"
            shape = table.world.circle(part.at, part.radius, PLASTIC)
        else:
            self._noise = "sling"
            shape = table.world.line(*part.points, SLING_RADIUS, RUBBER)
        table.world.watch(shape, self._touched)
        table.on_pulse(part.coil, self._kick)

    def _touched(self, touch: Touch) -> None:
        if isinstance(self._part, layout.Sling):
            across, down = left_of(*self._part.points)
            if touch.speed < 2 * LIGHTEST_HIT or touch.normal[0] * across + touch.normal[1] * down < 0.99:
                return  # too soft, or on a post at one end
        self._touch, self._touched_at = touch, self._table.time
        self._table.tap(self._part.switch)

    def _kick(self) -> None:
        table, world = self._table, self._table.world
        table.happened(self._noise, self._part.switch)
        if self._touch and world.rolling and table.time - self._touched_at <= self.REACH_MS:
            across, down = self._touch.normal
            leaving = world.vx * across + world.vy * down
            gain = math.hypot(leaving, self._part.speed * table.random.uniform(0.85, 1.1)) - leaving
            skew = table.random.gauss(0, 0.08)
            world.throw(world.vx + gain * (across - skew * down), world.vy + gain * (down + skew * across))
        self._touch = None


class DropTarget(Leaf):
    def __init__(self, table: Board, part: layout.DropTarget) -> None:
        super().__init__(table, part.switch, heading(part.facing))
        self._shape = table.world.line(*part.ends, BLADE_RADIUS, Material(0.3, 0.05))
        table.world.watch(self._shape, self.touched)
        table.on_pulse(part.reset, self._rise)
        table.by_hand[part.switch] = self._fall
        if part.knock_down:
            table.on_pulse(part.knock_down, self._fall)

    def touched(self, touch: Touch) -> None:
        if self.is_hit(touch):
            self._fall()

    def _fall(self) -> None:
        if self._switch not in self._table.closed:
            self._table.world.set_solid(self._shape, False)
            self._table.close(self._switch)
            self._table.happened("drop", self._switch)

    def _rise(self) -> None:
        if self._switch in self._table.closed:
            self._table.world.set_solid(self._shape, True)
            self._table.open(self._switch)
            self._table.happened("drop_reset", self._switch)


class Spinner:
    """Its switch closes once a turn."""

    TURNS_PER_INCH = 0.36  # turns a second for each inch a second of the ball
    FASTEST, DRAG, FRICTION = 30.0, 0.55, 3.0

    def __init__(self, table: Board, part: layout.Blade) -> None:
        self._table, self._part = table, part
        self.turns = self._rate = 0.0
        table.world.watch(table.world.line(*part.ends, 0.01, None), self._touched)

    def _touched(self, touch: Touch) -> None:
        world = self._table.world
        self._rate = min(self.FASTEST, abs(touch.speed) * self.TURNS_PER_INCH)
        world.throw(world.vx * 0.9, world.vy * 0.9)
        self._table.keep_running(self._turn)

    def _turn(self, seconds: float) -> bool:
        self._rate -= (self._rate * self.DRAG + self.FRICTION) * seconds
        self.turns += self._rate * seconds
        if self._rate <= 0:
            self.turns = 0
        if (0.4 < self.turns % 1 < 0.8) != (self._part.switch in self._table.closed):
            self._table.set_switch(self._part.switch, self._part.switch not in self._table.closed)
        return self._rate > 0


class Hole:
    """Keeps the ball, with its switch closed, until its coil fires."""

    SINK_RATE = 25.0

    def __init__(self, table: Board, part: layout.Kicker | layout.Outhole) -> None:
        self._table, self.switch, self._at = table, part.switch, part.at
        table.on_pulse(part.coil, self.fire)
        table.by_hand[part.switch] = self.take

    def take(self) -> None:
        table = self._table
        if table.holder is not self:
            table.pick_up()
            table.holder = self
            table.close(self.switch)
            table.keep_running(self._sink)

    def _sink(self, seconds: float) -> bool:
        world = self._table.world
        if self._table.holder is not self:
            return False
        world.x += (self._at[0] - world.x) * self.SINK_RATE * seconds
        world.y += (self._at[1] - world.y) * self.SINK_RATE * seconds
        return math.dist((world.x, world.y), self._at) > 0.01

    def fire(self) -> None:
        self._table.happened("kicker", self.switch)
        if self._table.holder is self:
            self._table.pick_up()
            if not self._table.parked:
                self._eject()

    def _eject(self) -> None:
        raise NotImplementedError


class Kicker(Hole):
    """A saucer, or the pocket at the end of a lane. A fast ball skips over it, and is slowed by the lip."""

    RIM = 0.75

    def __init__(self, table: Board, part: layout.Kicker) -> None:
        super().__init__(table, part)
        self._part = part
        self._deaf_until = 0
        table.world.watch(table.world.circle(part.at, self.RIM - BALL_RADIUS, None), self._touched)

    def _touched(self, touch: Touch) -> None:
        world = self._table.world
        if not world.rolling or self._table.time < self._deaf_until:
            return
        if world.speed < self._part.catches_below:
            self.take()
        else:
            world.throw(world.vx * 0.7, world.vy * 0.7)

    def _eject(self) -> None:
        random = self._table.random
        across, down = heading(self._part.direction + random.uniform(-1.5, 1.5))
        speed = self._part.speed * random.uniform(0.96, 1.04)
        self._deaf_until = self._table.time + 50
        self._table.world.put(self._at, (across * speed, down * speed))


class Outhole(Hole):
    """Its kick sends the ball under the apron to the shooter lane."""

    JOURNEY_MS = 350

    def _eject(self) -> None:
        self._table.after(self.JOURNEY_MS, self._table.serve)


class Diverter:
    def __init__(self, table: Board, part: layout.Diverter) -> None:
        self._world = table.world
        self._arms = [table.world.line(part.hinge, tip, 0.08, METAL) for tip in (part.released, part.energised)]
        self.move(False)

    def move(self, energised: bool) -> None:
        for position, arm in enumerate(self._arms):
            self._world.set_solid(arm, position == energised)
