"""A flipper bat in the ball's world."""

import math

import pymunk
from pymunk._chipmunk_cffi import lib as chipmunk

from mpf_platforms.desktop import layout
from mpf_platforms.desktop.stroke import BASE_RADIUS, SWING, TIP_RADIUS, Stroke, bat_angle
from mpf_platforms.desktop.world import STEP, Material, World

# The ball neither spins nor pushes the bat back. These stand in for the give of a real bat and the grip of its rubber.
AT_REST, HELD = Material(0.45, 0.14), Material(0.25, 0.2)
SWINGING_BOUNCE = 0.15
GRIP_AT_PIVOT, GRIP_AT_TIP = 0.58, 0.08  # spreads the shots evenly along the bat, from a backhand to the far side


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
            along = self.face.locate(self._world.x, self._world.y)[0] / self.face.length
            grip = GRIP_AT_PIVOT + (GRIP_AT_TIP - GRIP_AT_PIVOT) * min(1, max(0, along))
            self._cover(Material(SWINGING_BOUNCE, grip) if on else AT_REST)

    def jump_to(self, stroke: Stroke) -> None:
        self.stroke, self.moving = Stroke(stroke.lift, stroke.rate), True
        self._body.angle = bat_angle(self.side, stroke.lift)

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

    def rolling_ball(self, along: float, speed: float) -> tuple[tuple[float, float], tuple[float, float]]:
        """The position and velocity of a ball that is rolling down the face."""
        height = BASE_RADIUS + layout.BALL_RADIUS
        x = self._x + self._along[0] * along + self._up[0] * height
        y = self._y + self._along[1] * along + self._up[1] * height
        return (x, y), (self._along[0] * speed, self._along[1] * speed)
