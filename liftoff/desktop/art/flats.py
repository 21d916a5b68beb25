"""The flat art, seen from above: the floor, the plastics over the blocks, the apron and the cabinet's back panel."""

import random
from itertools import pairwise

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from liftoff.desktop.art.camera import BACK_HEIGHT
from liftoff.desktop.art.inserts import draw_dark
from liftoff.desktop.art.painter import DARK, WHITE, Painter, blend, ink, star, text_width
from liftoff.desktop.art.solids import SHADOW_LEAN, Solids
from liftoff.graphics.textures import noise
from mpf_platforms.desktop.layout import LENGTH, WIDTH, Layout, Look

TABLE = WIDTH, LENGTH
COARSE = 8  # pixels to the inch, for light and shade
BULB = "#ffd9a0"


def floor(layout: Layout, solids: Solids, scale: float) -> Image.Image:
    painter = Painter(TABLE, scale, oversample=1)
    painter.image.paste(_ground(layout).resize(painter.image.size, Image.Resampling.BILINEAR))
    _paint(painter, layout.look)
    _set_into_floor(painter, layout)
    painter.image.paste((0, 0, 8), mask=_shadows(layout, solids).resize(painter.image.size, Image.Resampling.BILINEAR))
    return painter.image


def _clouds(seed: int) -> Image.Image:
    x, y = np.meshgrid(*(np.arange(side * COARSE, dtype=np.float32) / COARSE / 7 for side in TABLE))
    return Image.fromarray((np.clip(noise(x, y * 0.8, seed, 5) * 2.6 - 1.05, 0, 1) ** 1.4 * 255).astype(np.uint8))


def _ground(layout: Layout) -> Image.Image:
    """Colour, clouds, and the pools of light from the bulbs under the plastics."""
    look, clouds = layout.look, _clouds(3)
    ground = ImageOps.colorize(Image.linear_gradient("L"), *look.floor).resize(clouds.size)
    ground.paste(blend(look.plastic, look.secondary, 0.35), mask=clouds.point(lambda level: level * 0.5))
    ground.paste(blend(look.plastic, look.accent, 0.45), mask=_clouds(8).point(lambda level: level * 0.3))
    bulbs = Painter(TABLE, COARSE, oversample=1)
    for at in [*(post.at for post in layout.posts), *(end for sling in layout.slings for end in sling.points)]:
        bulbs.disc(at, 1.1, ink(BULB, 0.3))
    for at in [*(pop.at for pop in layout.pops), *(flipper.at for flipper in layout.flippers)]:
        bulbs.disc(at, 2, ink(BULB, 0.26))
    for wall in layout.walls:
        if wall.kind == "block":
            bulbs.line(wall.path, 0.45, ink(blend(DARK, look.secondary, 0.45)))
    return ImageChops.screen(ground, bulbs.image.filter(ImageFilter.GaussianBlur(COARSE * 0.8)))


def _sprinkle(painter: Painter, count: int, size: tuple[float, float] = TABLE) -> None:
    dice = random.Random(count)
    for _ in range(count):
        spot = dice.uniform(0, size[0]), dice.uniform(0, size[1])
        painter.disc(spot, 0.03 + 0.04 * dice.random() ** 4, ink(WHITE, dice.uniform(0.2, 0.8)))


def _paint(painter: Painter, look: Look) -> None:
    _sprinkle(painter, 520 * look.stars)
    if look.stripes:
        stripes = Painter(TABLE, painter.scale, "RGBA", oversample=1)
        for stripe in look.stripes:
            stripes.line(stripe.path, stripe.radius, ink(look.secondary, 0.14))
        painter.image.paste(stripes.image, mask=stripes.image)
    for decal in look.decals:
        painter.fill(decal.path, ink(decal.color, decal.opacity))
    for centre, radius in look.rings:
        painter.disc(centre, radius, ink(look.accent, 0.04))
        painter.ring(centre, radius, 0.06, ink(look.secondary, 0.34))
    _letter(painter, look)


def _letter(painter: Painter, look: Look) -> None:
    for words in look.lettering:
        painter.text(words.text, words.at, words.size, ink(blend(look.secondary, WHITE, 0.45)), words.turn)


def _set_into_floor(painter: Painter, layout: Layout) -> None:
    for insert in layout.inserts:
        if insert.shape != "cap":
            draw_dark(painter, insert)
    lamp_places = {insert.at for insert in layout.inserts}
    for rollover in layout.rollovers:
        x, y = rollover.at
        if not rollover.star:
            painter.line([(x, y - 0.5), (x, y + 0.5)], 0.11, ink(DARK))
            painter.line([(x, y - 0.4), (x, y + 0.4)], 0.04, ink("#c9d3e8"))
        elif rollover.at not in lamp_places:
            painter.disc(rollover.at, 0.5, ink(blend(DARK, layout.look.accent, 0.4)))
            painter.fill(star(rollover.at, 0.44, 0.15, 8), ink("#f3f0e6"))
    for target in layout.drop_targets:
        painter.line(target.ends, 0.18, ink("#02030a"))
    for kicker in layout.kickers:
        for radius, color, forward in (
            (0.8, "#56618a", 0),
            (0.74, "#dbe3f5", 0),
            (0.63, "#3a4468", 0),
            (0.52, "#02030a", 0.09),
        ):
            painter.disc((kicker.at[0], kicker.at[1] + forward), radius, ink(color))


def _shadows(layout: Layout, solids: Solids) -> Image.Image:
    scale = 2 * COARSE
    mask = Image.new("L", (round(WIDTH * scale), round(LENGTH * scale)))
    draw = ImageDraw.Draw(mask)
    for outline, height in solids.outlines:
        for share in (0, 0.5, 1):
            draw.polygon(((outline + SHADOW_LEAN * height * share) * scale).ravel().tolist(), 165)
    return mask.filter(ImageFilter.GaussianBlur(0.15 * scale))


def plastics(layout: Layout, scale: float) -> tuple[Image.Image, Image.Image]:
    """The art, and its shape: the tops of the blocks, and panels over the corners outside the arch."""
    look, clouds = layout.look, _clouds(5)
    art, shape = (Painter(TABLE, scale, oversample=1) for _ in range(2))
    color = Image.new("RGB", clouds.size, blend(look.plastic, look.secondary, 0.1))
    color.paste(blend(look.plastic, look.secondary, 0.65), mask=clouds)
    art.image.paste(color.resize(art.image.size, Image.Resampling.BILINEAR))
    skyline = [(0, 0), *((x, _first_wall_below(layout, x)) for x in np.linspace(0.01, WIDTH, 201).tolist()), (WIDTH, 0)]
    art.fill(skyline, ink(DARK, 0.45))
    shape.fill(skyline, ink(WHITE))
    _sprinkle(art, 900 * look.stars)
    for wall in layout.walls:
        if wall.kind == "block":
            shape.fill(wall.path, ink(WHITE))
            art.line(wall.path, 0.27, ink(look.accent))
            art.line(wall.path, 0.2, ink(blend(look.plastic, DARK, 0.4)))
    _letter(art, look)
    return art.image, shape.image.convert("L")


def _first_wall_below(layout: Layout, x: float) -> float:
    crossings = (
        a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0])
        for wall in layout.walls
        for a, b in pairwise(wall.path)
        if a[0] < x <= b[0] or b[0] < x <= a[0]
    )
    return min(crossings, default=layout.flippers[0].at[1] if x < WIDTH / 2 else 0)


def apron(layout: Layout, top: float, scale: float) -> Image.Image:
    """From `top` to the foot of the table, and clear where there is none."""
    look, size = layout.look, (WIDTH, LENGTH - top)
    art, shape = (Painter(size, scale, origin=(0, top), oversample=1) for _ in range(2))
    shades = ImageOps.colorize(
        Image.linear_gradient("L"), blend(look.plastic, DARK, 0.1), blend(look.plastic, DARK, 0.7)
    )
    art.image.paste(shades.resize(art.image.size))
    edge = [point for point in look.apron if point[1] < LENGTH]
    for drop, radius, color in ((0.45, 0.09, look.accent), (0.75, 0.04, look.secondary)):
        art.line([(x, y + drop) for x, y in edge], radius, ink(color))
    shape.fill(look.apron, ink(WHITE))
    art.image.putalpha(shape.image.convert("L"))
    return art.image


def back_panel(look: Look, scale: float) -> Image.Image:
    size = WIDTH, BACK_HEIGHT
    painter, glow = Painter(size, scale, oversample=1), Painter(size, scale, oversample=1)
    painter.image.paste(ImageOps.colorize(Image.linear_gradient("L"), DARK, look.plastic).resize(painter.image.size))
    _sprinkle(painter, 70 * look.stars, size)
    title, middle = look.title.upper(), (WIDTH / 2, BACK_HEIGHT * 0.38)
    tall = min(1.9, (WIDTH - 2) / max(0.1, text_width(title, 1)))
    glow.text(title, middle, tall, ink(look.accent))
    painter.image.paste(ImageChops.screen(painter.image, glow.image.filter(ImageFilter.GaussianBlur(0.25 * scale))))
    painter.text(title, middle, tall, ink(blend(look.accent, WHITE, 0.65)))
    return painter.image


def room(look: Look, size: tuple[int, int]) -> Image.Image:
    """The dark round the cabinet, which its lights reach a little."""
    glow = Image.radial_gradient("L").resize((64, 64))
    return ImageOps.colorize(glow, blend(look.plastic, DARK, 0.25), "#03040a", whitepoint=235).resize(
        size, Image.Resampling.BILINEAR
    )
