"""The solid parts that move. Each is built in a pose, which runs from 0 to 1."""

import cmath
import math

from liftoff.desktop.art.fixtures import RUBBER, RUBBER_HEIGHT, SPINNER_HEIGHT, STEEL, add_blade
from liftoff.desktop.art.painter import WHITE, blend
from liftoff.desktop.art.solids import Finish, Solids, tube, upright
from mpf_platforms.desktop.layout import BALL_RADIUS, SLING_RADIUS, Blade, Diverter, Layout, Pop, Sling, heading
from mpf_platforms.desktop.stroke import BASE_RADIUS, SWING, TIP_RADIUS, bat_angle

PLUNGER_TRAVEL = 1.2


def flipper(layout: Layout, side: int, solids: Solids, pose: float) -> None:
    place = layout.flippers[side]
    reach = cmath.rect(place.length, bat_angle(side, pose * SWING))
    line = [place.at, (place.at[0] + reach.real, place.at[1] + reach.imag)]
    solids.bar(
        line, (BASE_RADIUS - 0.07, TIP_RADIUS - 0.06), upright(0.78, bevel=0.12), Finish("#fffdf4", 0.5, glow=0.1)
    )
    band = [(0.85, 0.16), (1, 0.22), (1, 0.54), (0.92, 0.6), (0.75, 0.62)]
    solids.bar(line, (BASE_RADIUS, TIP_RADIUS), band, Finish(blend(layout.look.accent, "#e82818", 0.7), 0.2, glow=0.25))
    solids.round(place.at, 0.13, [(1, 0.79), (0.7, 0.84), (0, 0.86)], STEEL)


def drop_target(target: Blade, solids: Solids, pose: float) -> None:
    add_blade(solids, target, 1.2 - 1.12 * pose)


def pop_ring(pop: Pop, solids: Solids, pose: float) -> None:
    height = 0.85 - 0.55 * pose
    solids.round(
        pop.at, pop.radius, [(1.02, height - 0.08), (1.04, height), (0.98, height + 0.06), (0.62, height + 0.1)], STEEL
    )


def sling(part: Sling, solids: Solids, pose: float) -> None:
    (x, y), (far_x, far_y) = part.points
    out = 0.5 * pose / math.dist(*part.points)
    middle = (x + far_x) / 2 + (far_y - y) * out, (y + far_y) / 2 + (x - far_x) * out
    solids.bar([part.points[0], middle, part.points[1]], SLING_RADIUS + 0.04, tube(RUBBER_HEIGHT, 0.17), RUBBER)


def spinner(part: Blade, solids: Solids, pose: float) -> None:
    """Half a turn, after which it looks the same."""
    (x, y), (across, down), (out_x, out_y) = part.at, heading(part.facing + 90), heading(part.facing)
    half, sin, cos = part.width / 2 - 0.22, math.sin(pose * math.pi), math.cos(pose * math.pi)
    for stripe in range(6):
        edges = [(side * half, (stripe + end) * 0.17 - 0.51) for side, end in ((-1, 0), (1, 0), (1, 1), (-1, 1))]
        corners = [
            (x + across * s + out_x * r * sin, y + down * s + out_y * r * sin, SPINNER_HEIGHT + r * cos)
            for s, r in edges
        ]
        solids.plate(corners, Finish(WHITE if stripe in (1, 4) else part.color, gloss=0.7, glow=0.3))


def diverter(layout: Layout, part: Diverter, solids: Solids, pose: float) -> None:
    tip = complex(*part.released) + (complex(*part.energised) - complex(*part.released)) * pose
    solids.bar([part.hinge, (tip.real, tip.imag)], 0.1, upright(0.7), Finish(layout.look.accent, 0.6, glow=0.2))


def plunger(layout: Layout, solids: Solids, pose: float) -> None:
    x, y = layout.plunger.at
    tip, end = y + BALL_RADIUS + 0.25 + pose * PLUNGER_TRAVEL, y + 2.6
    solids.bar([(x, tip), (x, end)], 0.13, tube(0.75, 0.13), STEEL)
    for coil in range(1, 7):
        at = tip + 0.1 + (end - tip - 0.1) * coil / 6
        solids.bar([(x - 0.28, at + 0.05), (x + 0.28, at - 0.05)], 0.05, tube(0.9, 0.05), STEEL)
    solids.bar([(x - 0.18, tip), (x + 0.18, tip)], 0.24, tube(0.8, 0.24), Finish(layout.look.accent, glow=0.2))
