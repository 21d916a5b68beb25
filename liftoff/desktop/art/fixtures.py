"""The solid parts that stand still."""

import math

from liftoff.desktop.art.painter import DARK, WHITE, blend
from liftoff.desktop.art.solids import Finish, Solids, tube, upright
from mpf_platforms.desktop.layout import Blade, Layout, Look, Pop, Wall, heading
from mpf_platforms.desktop.outline import Point

STEEL = Finish("#cfd8ec", gloss=0.6, mirror=0.8)
RUBBER = Finish("#f6f3ea", gloss=0.08, glow=0.1)
WALL_HEIGHT, PLASTICS_HEIGHT, APRON_HEIGHT, RUBBER_HEIGHT, CAP_HEIGHT = 0.7, 0.8, 0.55, 0.45, 1.35
SPINNER_HEIGHT = 1.35


def build(layout: Layout) -> Solids:
    solids, look = Solids(), layout.look
    for wall in layout.walls:
        _wall(solids, wall, look)
    for post in layout.posts:
        add_post(solids, post.at, post.radius, look)
    for sling in layout.slings:
        for end in sling.points:
            add_post(solids, end, 0.24, look)
    for gate in layout.one_way_gates:
        _bracket(solids, gate.points, 1.15)
        (x, y), (far_x, far_y) = gate.points
        for share in (0.3, 0.7):
            solids.round((x + (far_x - x) * share, y + (far_y - y) * share), 0.04, upright(1.15, 0.3), STEEL)
    for spinner in layout.spinners:
        _bracket(solids, spinner.ends, SPINNER_HEIGHT)
    for standup in layout.standups:
        add_blade(solids, standup, 1.15)
    for pop in layout.pops:
        _pop(solids, pop, look)
    return solids


def add_post(solids: Solids, at: Point, radius: float, look: Look) -> None:
    stem = [(1.05, 0), (1, 0.12), (0.7, 0.3), (0.7, 0.65), (0.95, 0.8), (0.85, 0.9), (0, 0.9)]
    solids.round(at, radius, stem, Finish(look.accent, gloss=0.6, glow=0.25))
    solids.round(at, radius + 0.05, tube(RUBBER_HEIGHT, 0.14), RUBBER)
    solids.round(at, 0.11, [(1, 0.9), (1, 1), (0.7, 1.08), (0, 1.11)], STEEL)


def add_blade(solids: Solids, blade: Blade, top: float) -> None:
    """A target, with a white eye on its face."""
    (x, y), (across, down), (out_x, out_y) = blade.at, heading(blade.facing + 90), heading(blade.facing)

    def span(half: float, out: float = 0) -> list[Point]:
        return [(x + across * half * end + out_x * out, y + down * half * end + out_y * out) for end in (-1, 1)]

    solids.bar(span(blade.width / 2 - 0.14), 0.14, upright(top), Finish(blade.color, gloss=0.5, glow=0.35))
    if top > 0.6:
        eye = Finish(
            blend(blade.color, WHITE if sum(bytes.fromhex(blade.color[1:])) < 550 else "#c03020", 0.8), glow=0.3
        )
        solids.bar(span(0.12, 0.1), 0.07, upright(top - 0.25, top - 0.55), eye)


def _wall(solids: Solids, wall: Wall, look: Look) -> None:
    if wall.kind == "rubber":
        solids.bar(wall.path, wall.radius + 0.03, tube(RUBBER_HEIGHT, 0.15), RUBBER)
        for end in (wall.path[0], wall.path[-1]):
            add_post(solids, end, wall.radius, look)
        if wall.radius >= 0.18:  # a lane guide, with a lit hood
            hood = Finish(look.secondary, gloss=0.7, glow=0.2)
            solids.bar(wall.path, wall.radius + 0.04, upright(0.88, 0.7), hood)
    elif wall.kind == "block":
        solids.bar(
            wall.path,
            wall.radius,
            [(1, 0), (1, PLASTICS_HEIGHT - 0.1)],
            Finish(blend(look.plastic, DARK, 0.25), glow=0.15),
        )
        trim = Finish(look.secondary, gloss=0.5, glow=0.15)
        solids.bar(wall.path, min(wall.radius, 0.1), tube(PLASTICS_HEIGHT - 0.02, 0.08), trim)
    else:
        solids.bar(wall.path, wall.radius, upright(WALL_HEIGHT), STEEL)


def _bracket(solids: Solids, ends: tuple[Point, Point], height: float) -> None:
    solids.bar(ends, 0.05, tube(height, 0.05), STEEL)
    for end in ends:
        solids.round(end, 0.07, upright(height + 0.05), STEEL)


def _pop(solids: Solids, pop: Pop, look: Look) -> None:
    """All but its ring, which moves."""
    solids.round(pop.at, pop.radius, [(1, 0), (1, 0.05), (0.6, 0.2)], Finish(look.accent, glow=0.2))
    solids.round(pop.at, pop.radius * 0.58, [(1, 0.2), (1, 1.2)], Finish("#f4f0e4", glow=0.25))
    top = CAP_HEIGHT
    solids.round(
        pop.at,
        pop.radius * 0.92,
        [(1, top - 0.3), (1, top - 0.18), (0.94, top - 0.08), (0.84, top - 0.02)],
        Finish(look.accent, gloss=0.8, glow=0.15),
    )
    solids.round(pop.at, pop.radius * 0.78, [(1, top - 0.02), (0, top - 0.01)], Finish("#fbf6e8", gloss=0, glow=0.02))
    for point in range(10):
        ways = [heading(point * 36 + turn) for turn in (-18, 0, 18)]
        tips = [
            (pop.at[0] + x * reach * pop.radius, pop.at[1] + y * reach * pop.radius, top + 0.01)
            for (x, y), reach in zip(ways, (0.34, 0.7, 0.34), strict=True)
        ]
        solids.plate([(*pop.at, top + 0.01), *tips], Finish(blend(look.accent, "#e03010", 0.55), gloss=0))
    dome = [(math.cos(angle), top + 0.02 + 0.1 * math.sin(angle)) for angle in (0, 0.5, 1, math.pi / 2)]
    solids.round(pop.at, pop.radius * 0.22, dome, Finish(look.plastic, gloss=0.9))
