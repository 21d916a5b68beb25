"""The picture of all that stands still on a table, drawn from its layout."""

import cmath
import random
from itertools import pairwise

from PIL import Image, ImageFilter, ImageOps

from liftoff.desktop.inserts import DARK, WHITE, draw_dark
from liftoff.desktop.painter import Painter, blend, ink, star
from mpf_platforms.desktop.layout import BALL_RADIUS, LENGTH, SLING_RADIUS, WIDTH, Blade, Layout, Wall, heading
from mpf_platforms.desktop.outline import Point
from mpf_platforms.desktop.stroke import BASE_RADIUS, TIP_RADIUS, bat_angle

STEEL, STEEL_EDGE, RUBBER = "#c9d3e8", "#56618a", "#f3f0e6"
SHADOW_OFFSET = 0.1, 0.2


def draw_table(layout: Layout, scale: float, with_moving_parts: bool = False) -> Image.Image:
    """`scale` is pixels to the inch."""
    floor, raised = Painter((WIDTH, LENGTH), scale), Painter((WIDTH, LENGTH), scale, "RGBA")
    _paint_floor(floor, layout)
    _set_into_floor(floor, layout)
    _build_walls(raised, layout)
    _build_parts(raised, layout)
    if with_moving_parts:
        for target in layout.drop_targets:
            draw_blade(raised, target)
        for side, flipper in enumerate(layout.flippers):
            draw_bat(raised, flipper.at, flipper.length, bat_angle(side, 0), layout.look.accent)
    picture, top = floor.finished(), raised.finished()
    shadow = top.getchannel("A").filter(ImageFilter.GaussianBlur(0.16 * scale)).point(lambda level: level * 0.75)
    picture.paste((0, 0, 6), (round(SHADOW_OFFSET[0] * scale), round(SHADOW_OFFSET[1] * scale)), shadow)
    picture.paste(top, mask=top)
    return picture


def _paint_floor(painter: Painter, layout: Layout) -> None:
    look = layout.look
    painter.image.paste(ImageOps.colorize(Image.linear_gradient("L"), *look.floor).resize(painter.image.size))
    dice = random.Random(1)
    for _ in range(420 if look.stars else 0):
        spot = dice.uniform(0, WIDTH), dice.uniform(0, LENGTH)
        painter.disc(spot, 0.03 + 0.04 * dice.random() ** 4, ink(WHITE, dice.uniform(0.15, 0.7)))
    stripes = Painter((WIDTH, LENGTH), painter.scale / 2, "RGBA")
    for stripe in look.stripes:
        stripes.line(stripe.path, stripe.radius, ink(look.secondary, 0.11))
    if look.stripes:
        painter.image.paste(stripes.image, mask=stripes.image)
    for decal in look.decals:
        painter.fill(decal.path, ink(decal.color, decal.opacity))
    for centre, radius in look.rings:
        painter.disc(centre, radius, ink(look.accent, 0.035))
        painter.ring(centre, radius, 0.05, ink(look.secondary, 0.25))


def _set_into_floor(painter: Painter, layout: Layout) -> None:
    for insert in layout.inserts:
        draw_dark(painter, insert)
    lamp_places = {insert.at for insert in layout.inserts}
    for rollover in layout.rollovers:
        x, y = rollover.at
        if not rollover.star:
            painter.line([(x, y - 0.5), (x, y + 0.5)], 0.11, ink(DARK))
            painter.line([(x, y - 0.4), (x, y + 0.4)], 0.035, ink(STEEL))
        elif rollover.at not in lamp_places:
            painter.disc(rollover.at, 0.5, ink(blend(DARK, layout.look.accent, 0.4)))
            painter.fill(star(rollover.at, 0.44, 0.15, 8), ink(RUBBER))
    for target in layout.drop_targets:
        painter.line(target.ends, 0.14, ink("#02030a"))
    for kicker in layout.kickers:
        for radius, color in ((0.78, STEEL_EDGE), (0.72, STEEL), (0.62, "#1b2138"), (0.46, "#02030a")):
            painter.disc(kicker.at, radius, ink(color))


def _build_walls(painter: Painter, layout: Layout) -> None:
    look = layout.look
    _cover_outside(painter, layout)
    for wall in layout.walls:
        if wall.kind == "block":
            painter.fill(wall.path, ink(look.plastic))
    for gate in layout.one_way_gates:
        painter.line(gate.points, 0.045, ink(look.accent))
    for edge in (True, False):
        for wall in layout.walls:
            _draw_wall(painter, wall, edge, look.secondary)
    for words in look.lettering:
        painter.text(words.text, words.at, words.size, ink(blend(look.secondary, WHITE, 0.3)), words.turn)


def _cover_outside(painter: Painter, layout: Layout) -> None:
    """Panels over the corners outside the arch, and the apron over the way to the outhole."""
    look = layout.look
    cover = ink(blend(look.plastic, DARK, 0.68))
    columns = [WIDTH * n / 200 for n in range(201)]
    skyline = [(x, _first_wall_below(layout, x)) for x in columns]
    painter.fill([(0, 0), *skyline, (WIDTH, 0)], cover)
    if look.apron:
        painter.fill(look.apron, cover)
        x, y = layout.outhole.at
        painter.text(look.title.upper(), (x, y + 1.3), 0.8, ink(look.accent))


def _first_wall_below(layout: Layout, x: float) -> float:
    crossings = (
        a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0])
        for wall in layout.walls
        for a, b in pairwise(wall.path)
        if a[0] < x <= b[0] or b[0] < x <= a[0]
    )
    return min(crossings, default=LENGTH)


def _draw_wall(painter: Painter, wall: Wall, edge: bool, trim: str) -> None:
    colors = {"metal": (STEEL_EDGE, STEEL), "rubber": ("#8b8fa3", RUBBER), "block": (blend(trim, DARK, 0.6), trim)}
    radius = wall.radius if edge else wall.radius * 0.75 if wall.kind == "rubber" else 0.045
    painter.line(wall.path, radius, ink(colors[wall.kind][not edge]))


def _build_parts(painter: Painter, layout: Layout) -> None:
    look = layout.look
    for sling in layout.slings:
        painter.line(sling.points, SLING_RADIUS, ink("#8b8fa3"))
        painter.line(sling.points, SLING_RADIUS - 0.06, ink(RUBBER))
        for end in sling.points:
            _draw_post(painter, end, SLING_RADIUS, look.accent)
    for standup in layout.standups:
        draw_blade(painter, standup)
    for spinner in layout.spinners:
        painter.line(spinner.ends, 0.035, ink(STEEL))
    for post in layout.posts:
        _draw_post(painter, post.at, post.radius + 0.03, look.accent)
    caps = {insert.at: insert for insert in layout.inserts if insert.shape == "cap"}
    for pop in layout.pops:
        for share, color in ((1, STEEL_EDGE), (0.95, STEEL), (0.86, blend(look.accent, DARK, 0.35))):
            painter.disc(pop.at, pop.radius * share, ink(color))
        painter.disc(pop.at, pop.radius * 0.74, ink(blend(look.plastic, DARK, 0.3) if pop.at in caps else RUBBER))
        painter.fill(star(pop.at, pop.radius * 0.66, pop.radius * 0.33, 10), ink(look.accent))
        painter.disc(pop.at, pop.radius * 0.2, ink(look.plastic))


def draw_blade(painter: Painter, blade: Blade) -> None:
    (x, y), (across, down), half = blade.at, heading(blade.facing + 90), blade.width / 2 - 0.08
    ends = [(x - across * half, y - down * half), (x + across * half, y + down * half)]
    painter.line(ends, 0.19, ink(blend(blade.color, WHITE, 0.55)))
    painter.line(ends, 0.14, ink(blade.color))


def draw_bat(painter: Painter, pivot: Point, length: float, angle: float, rubber: str) -> None:
    def spot(along: float, across: float) -> Point:
        offset = complex(along, across) * cmath.rect(1, angle)
        return pivot[0] + offset.real, pivot[1] + offset.imag

    for inset, color in ((0, rubber), (0.11, RUBBER)):
        base, tip = BASE_RADIUS - inset, TIP_RADIUS - inset
        painter.disc(pivot, base, ink(color))
        painter.disc(spot(length, 0), tip, ink(color))
        painter.fill([spot(0, -base), spot(length, -tip), spot(length, tip), spot(0, base)], ink(color))
    painter.disc(pivot, 0.1, ink(DARK))


def _draw_post(painter: Painter, at: Point, radius: float, color: str) -> None:
    painter.disc(at, radius, ink(RUBBER))
    painter.disc(at, radius * 0.62, ink(color))


def draw_ball(scale: float) -> Image.Image:
    """Polished steel, lit from the upper left."""
    painter = Painter((2 * BALL_RADIUS, 2 * BALL_RADIUS), scale, "RGBA", (-BALL_RADIUS, -BALL_RADIUS))
    painter.disc((0, 0), BALL_RADIUS, ink("#c3cde6"))
    for step in range(24):
        share = step / 23
        shade = blend("#39415e", WHITE, min(1, share * 1.25) ** 0.8)
        painter.disc((-0.17 * share, -0.2 * share), BALL_RADIUS * (0.93 - 0.8 * share), ink(shade))
    return painter.finished()
