"""Lines with rounded corners."""

import math
from collections.abc import Sequence

Point = tuple[float, float]

ARC_STEP = math.radians(4)  # fine enough for a fast ball to follow an arch without rattling


def rounded(corners: Sequence[Sequence[float]], closed: bool = False) -> list[Point]:
    """The points of a line through corners, each of which is (x, y) or (x, y, radius)."""
    spots = [complex(corner[0], corner[1]) for corner in corners]
    path: list[complex] = []
    for index, corner in enumerate(corners):
        if len(corner) > 2 and (closed or 0 < index < len(corners) - 1):
            path += _arc(spots[index - 1], spots[index], spots[(index + 1) % len(spots)], corner[2])
        else:
            path.append(spots[index])
    return [(spot.real, spot.imag) for spot in (path + path[:1] if closed else path)]


def _arc(before: complex, corner: complex, after: complex, radius: float) -> list[complex]:
    into, out = corner - before, after - corner
    bend = out * into.conjugate()
    turn = math.atan2(bend.imag, bend.real)
    if radius <= 0 or abs(turn) < ARC_STEP:
        return [corner]
    slope = math.tan(abs(turn) / 2)
    cut = min(radius * slope, abs(into), abs(out))
    start = corner - into / abs(into) * cut
    centre = start + into / abs(into) * 1j * math.copysign(cut / slope, turn)
    steps = math.ceil(abs(turn) / ARC_STEP)
    angles = (turn * step / steps for step in range(steps + 1))
    return [centre + (start - centre) * complex(math.cos(angle), math.sin(angle)) for angle in angles]
