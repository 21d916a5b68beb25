"""A flipper's shape and how it swings. The window draws from the same figures as the physics."""

import math
from dataclasses import dataclass

BASE_RADIUS, TIP_RADIUS = 0.42, 0.22
REST = math.radians(31)  # below the horizontal
SWING = math.radians(53)
PULL, TOP_RATE = 2400.0, 34.0  # radians a second squared, radians a second
SPRING = 650.0


@dataclass
class Stroke:
    lift: float = 0.0  # radians above rest
    rate: float = 0.0

    def advance(self, powered: bool, seconds: float) -> None:
        if powered:
            self.rate = min(TOP_RATE, self.rate + PULL * seconds)
        else:
            self.rate -= (SPRING if self.rate <= 0 else PULL) * seconds
        self.lift += self.rate * seconds
        if not 0 < self.lift < SWING:
            self.lift, self.rate = max(0.0, min(SWING, self.lift)), 0.0


def bat_angle(side: int, lift: float) -> float:
    """Radians clockwise from the x axis. `side` is 0 for the left flipper and 1 for the right."""
    return math.pi - REST + lift if side else REST - lift
