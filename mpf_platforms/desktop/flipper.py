"""A flipper bat in the ball's world."""

import math

import pymunk
from pymunk._chipmunk_cffi import lib as chipmunk

from mpf_platforms.desktop import layout
from mpf_platforms.desktop.stroke import BASE_RADIUS, SWING, TIP_RADIUS, Stroke, bat_angle
from mpf_platforms.desktop.world import STEP, Material, World

# The ball does not push the bat back. The lower bounces stand in for the give of a bat that is held up or swinging.
AT_REST, HELD, SWINGING = Material(0.58, 0.8), Material(0.2, 0.8), Material(0.15, 0.8)
Pose = tuple[float, float, bool]  # the stroke's lift and rate, and whether it is powered


class Flipper:
    def __init__(self, world: World, place: layout.Flipper, side: int) -> None:
        self._world, self.side, self.face = world, side, Face(place, side)
        self.stroke = Stroke()
        self.powered = self.moving = False
        self._body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._body.position = place.at
        self._body.angle = bat_angle(side, 0)
        # A rounded wedge, and a disc for the fat end.
        spare = BASE_RADIUS - TIP_RADIUS
        self._shapes = [
            pymunk.Poly(self._body, [(0, -spare), (place.length, 0), (0, spare)], radius=TIP_RADIUS),
            pymunk.Circle(self._body, BASE_RADIUS - 0.01),
        ]
        self._cover(AT_REST)
        world.space.add(self._body, *self._shapes)

    def power(self, on: bool) -> None:
        if on != self.powered:
            self.powered, self.moving = on, True
            self._cover(SWINGING if on else AT_REST)

    @property
    def pose(self) -> Pose:
        return self.stroke.lift, self.stroke.rate, self.powered

    def jump_to(self, pose: Pose) -> None:
        lift, rate, self.powered = pose
        self.stroke, self.moving = Stroke(lift, rate), True
        self._body.angle = bat_angle(self.side, lift)
        self._cover(SWINGING if self.powered else AT_REST)

    def drive(self) -> None:
        """Set the bat's speed for the next step."""
        before = self.stroke.lift
        self.stroke.advance(self.powered, STEP)
        turned = self.stroke.lift - before
        # The body's own property costs more than the step of physics that follows.
        chipmunk.cpBodySetAngularVelocity(self._body._body, (turned if self.side else -turned) / STEP)
        if not turned and self.stroke.lift == (SWING if self.powered else 0):
            self.moving = False
            self._body.angle = bat_angle(self.side, self.stroke.lift)
            self._cover(HELD if self.powered else AT_REST)

    def _cover(self, material: Material) -> None:
        for shape in self._shapes:
            shape.elasticity, shape.friction = material


class Face:
    """The top of a resting bat as a ruler: `along` from the pivot, and the ball's `height` above the rubber."""

    def __init__(self, place: layout.Flipper, side: int) -> None:
        slope = bat_angle(0, 0) + math.asin((BASE_RADIUS - TIP_RADIUS) / place.length)
        inward = -1 if side else 1
        self.length = place.length
        self._x, self._y = place.at
        self._along = inward * math.cos(slope), math.sin(slope)
        self._up = inward * math.sin(slope), -math.cos(slope)

    def resolve(self, x: float, y: float) -> tuple[float, float]:
        """A velocity's parts along and above the face."""
        return x * self._along[0] + y * self._along[1], x * self._up[0] + y * self._up[1]

    def locate(self, x: float, y: float) -> tuple[float, float]:
        along, height = self.resolve(x - self._x, y - self._y)
        return along, height - BASE_RADIUS - layout.BALL_RADIUS
