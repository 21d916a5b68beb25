"""The ball and what it can touch, on pymunk. Lengths are inches, and y runs down the table."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pymunk
from pymunk._chipmunk_cffi import lib as chipmunk

from mpf_platforms.desktop.layout import BALL_RADIUS
from mpf_platforms.desktop.outline import Point

STEP = 0.001
TOP_SPEED = 160.0  # under a third of the ball's radius a step, so it cannot pass through a wall
INERTIA = 0.4 * BALL_RADIUS**2  # a solid sphere's
SPEED_KEPT_EACH_SECOND = 0.9
BALL, WATCHED = 1, 2
NOTHING = pymunk.ShapeFilter(mask=0)


class Material(NamedTuple):
    bounce: float
    friction: float


METAL = Material(0.3, 0.02)
RUBBER = Material(0.6, 0.6)
PLASTIC = Material(0.4, 0.05)


class Touch(NamedTuple):
    normal: Point  # from the part towards the ball
    speed: float  # of the ball towards the part


class Ball(NamedTuple):
    at: Point
    velocity: Point
    spin: float  # radians a second, clockwise


class World:
    """`x`, `y`, `vx`, `vy` and `speed` are the ball's, as of the last `settle`."""

    def __init__(self, gravity: float) -> None:
        self.space = pymunk.Space()
        self.space.gravity = 0, gravity
        self.space.damping = SPEED_KEPT_EACH_SECOND
        self.space.collision_slop = 0.005
        self.space.iterations = 5
        self._ball = pymunk.Body(1, INERTIA)
        self._shape = pymunk.Circle(self._ball, BALL_RADIUS)
        self._shape.elasticity = self._shape.friction = 1
        self._shape.collision_type = BALL
        self.space.add(self._ball, self._shape)
        self.space.on_collision(BALL, WATCHED, begin=self._began, separate=self._parted)
        self._on_touch: dict[pymunk.Shape, Callable[[Touch], object]] = {}
        self._on_leave: dict[pymunk.Shape, Callable[[], object]] = {}
        self._one_way: dict[pymunk.Shape, Point] = {}
        self._due: list[tuple[Callable[..., object], tuple[Touch, ...]]] = []
        self.x = self.y = self.vx = self.vy = self.speed = 0.0
        self.upsets = 0  # counts all that has happened to the ball besides rolling and bouncing
        self.rolling = False
        # Space.step's own bookkeeping costs more than the physics, and nothing is added or removed during a step.
        self.step = partial(chipmunk.cpSpaceStep, self.space._space)
        self._position = partial(chipmunk.cpBodyGetPosition, self._ball._body)
        self._velocity = partial(chipmunk.cpBodyGetVelocity, self._ball._body)

    def line(self, start: Point, end: Point, radius: float, material: Material | None) -> pymunk.Shape:
        """A part with no material is only a sensor."""
        return self._add(pymunk.Segment(self.space.static_body, start, end, radius), material)

    def circle(self, centre: Point, radius: float, material: Material | None) -> pymunk.Shape:
        return self._add(pymunk.Circle(self.space.static_body, radius, centre), material)

    def _add(self, shape: pymunk.Shape, material: Material | None) -> pymunk.Shape:
        if material:
            shape.elasticity, shape.friction = material
        shape.sensor = material is None
        self.space.add(shape)
        return shape

    def watch(
        self, shape: pymunk.Shape, touched: Callable[[Touch], object], left: Callable[[], object] | None = None
    ) -> None:
        shape.collision_type = WATCHED
        self._on_touch[shape] = touched
        if left:
            self._on_leave[shape] = left

    def let_through(self, shape: pymunk.Shape, towards: Point) -> None:
        shape.collision_type = WATCHED
        self._one_way[shape] = towards

    @staticmethod
    def set_solid(shape: pymunk.Shape, solid: bool) -> None:
        shape.filter = pymunk.ShapeFilter() if solid else NOTHING

    @property
    def ball(self) -> Ball:
        return Ball((self.x, self.y), (self.vx, self.vy), chipmunk.cpBodyGetAngularVelocity(self._ball._body))

    def put(self, at: Point, velocity: Point = (0, 0), spin: float = 0) -> None:
        """Set the ball rolling from here."""
        self.rolling = True
        self._ball.position = self.x, self.y = at
        self._ball.angular_velocity = spin
        self.throw(*velocity)
        self.set_solid(self._shape, True)

    def throw(self, vx: float, vy: float) -> None:
        self._ball.velocity = self.vx, self.vy = vx, vy
        self.speed = math.hypot(vx, vy)
        self.upsets += 1

    def lift(self) -> None:
        """Take the ball out of play."""
        self.rolling = False
        self.throw(0, 0)
        self.set_solid(self._shape, False)
        self.space.step(STEP)  # so that the switches under it open

    def settle(self) -> None:
        """Read the ball, and tell the parts what it has touched."""
        if self.rolling:
            position, velocity = self._position(), self._velocity()
            self.x, self.y = position.x, position.y
            self.vx, self.vy = vx, vy = velocity.x, velocity.y
            self.speed = speed = math.hypot(vx, vy)
            if speed > TOP_SPEED:
                self.throw(vx * TOP_SPEED / speed, vy * TOP_SPEED / speed)
        while self._due:
            handler, arguments = self._due.pop(0)
            self.upsets += 1
            handler(*arguments)

    def _began(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
        shape, normal = arbiter.shapes[1], arbiter.normal
        if shape in self._one_way:
            arbiter.process_collision = normal.dot(self._one_way[shape]) < 0
        else:
            touch = Touch((-normal.x, -normal.y), normal.dot(self._ball.velocity))
            self._due.append((self._on_touch[shape], (touch,)))

    def _parted(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
        if left := self._on_leave.get(arbiter.shapes[1]):
            self._due.append((left, ()))
