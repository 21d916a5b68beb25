"""A table as one camera sees it: the still picture, and a patch for each lamp and for each pose of what moves."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from liftoff.desktop.art import fixtures, flats
from liftoff.desktop.art.camera import BACK_HEIGHT, RAIL_HEIGHT, RAIL_WIDTH, Camera, Pixel
from liftoff.desktop.art.inserts import lit_sprite
from liftoff.desktop.art.painter import DARK, blend
from liftoff.desktop.art.solids import LEVELS_PER_INCH, OVERSAMPLE, SHADOW_LEAN, Finish, Solids, upright
from mpf_platforms.desktop.layout import LENGTH, WIDTH, Insert, Layout

Heights = NDArray[np.uint8]
FINEST_ART = 72  # pixels to the inch
SHADOW_ROOM = 0.5  # inches round a moving part


class Patch(NamedTuple):
    image: Image.Image  # RGBA
    corner: Pixel
    heights: Heights | None = None


class Still(NamedTuple):
    image: Image.Image
    heights: Heights
    lamps: list[Patch]  # one for each insert, lit


def cut_out(heights: Heights, corner: Pixel, size: Pixel) -> Heights:
    """A rectangle of them, which may run over the edge."""
    (x, y), part = corner, np.zeros(size[::-1], np.uint8)
    inside = heights[max(0, y) : max(0, y + size[1]), max(0, x) : max(0, x + size[0])]
    part[max(0, -y) : max(0, -y) + inside.shape[0], max(0, -x) : max(0, -x) + inside.shape[1]] = inside
    return part


def draw_still(layout: Layout, camera: Camera) -> Still:
    scale = min(FINEST_ART, camera.scale_at(WIDTH / 2, LENGTH / 2) * OVERSAMPLE)
    solids = fixtures.build(layout)
    image = flats.room(layout.look, (camera.size[0] * OVERSAMPLE, camera.size[1] * OVERSAMPLE))
    image.putalpha(0)

    def lay(art: Image.Image, top: float, height: float) -> None:
        """Flat art from `top` to the foot of the table."""
        warped, corner = camera.warp(art, (0, top, height), (WIDTH, 0, 0), (0, LENGTH - top, 0), OVERSAMPLE)
        shape = warped.getchannel("A").point(lambda level: 255 * (level > 127), "1")
        warped.putalpha(round(height * LEVELS_PER_INCH))
        image.paste(warped, corner, shape)

    lay(flats.floor(layout, solids, scale).convert("RGBA"), 0, 0)
    if camera.elevation < 90:
        _add_cabinet(image, solids, layout, camera, scale)
    faces = solids.seen_by(camera)
    faces.paint(image, heights=(0, fixtures.APRON_HEIGHT))
    if layout.look.apron:
        top = min(y for _, y in layout.look.apron)
        lay(flats.apron(layout, top, scale), top, fixtures.APRON_HEIGHT)
    faces.paint(image, heights=(fixtures.APRON_HEIGHT, fixtures.PLASTICS_HEIGHT))
    art, shape = flats.plastics(layout, scale)
    art.putalpha(shape)
    lay(art, 0, fixtures.PLASTICS_HEIGHT)
    faces.paint(image, heights=(fixtures.PLASTICS_HEIGHT, np.inf))
    heights = _heights(image)
    lamps = [_lamp(insert, camera, heights) for insert in layout.inserts]
    return Still(image.convert("RGB").reduce(OVERSAMPLE), heights, lamps)


def _heights(image: Image.Image) -> Heights:
    levels = np.asarray(image.getchannel("A"))
    return np.maximum(levels[::OVERSAMPLE, ::OVERSAMPLE], levels[1::OVERSAMPLE, 1::OVERSAMPLE])


def _add_cabinet(image: Image.Image, solids: Solids, layout: Layout, camera: Camera, scale: float) -> None:
    panel = flats.back_panel(layout.look, scale).convert("RGBA")
    warped, corner = camera.warp(panel, (0, 0, BACK_HEIGHT), (WIDTH, 0, 0), (0, 0, -BACK_HEIGHT), OVERSAMPLE)
    shape = warped.getchannel("A")
    warped.putalpha(0)
    image.paste(warped, corner, shape)
    radius, wood = RAIL_WIDTH / 2, Finish(blend(layout.look.plastic, DARK, 0.3), gloss=0.1, glow=0.15)
    for x in (-radius, WIDTH + radius):
        side = [(x, y) for y in np.linspace(0, LENGTH + 3, 40).tolist()]
        solids.bar(side, radius, [(1, 0), (1, RAIL_HEIGHT - 0.25)], wood)
        solids.bar(
            side, radius, upright(RAIL_HEIGHT, RAIL_HEIGHT - 0.25, 0.14), fixtures.STEEL._replace(color="#8d98b8")
        )
        solids.round((x, 0), radius, upright(BACK_HEIGHT, RAIL_HEIGHT, 0.14), fixtures.STEEL._replace(color="#8d98b8"))
    solids.bar(
        [(0, 0), (WIDTH, 0)], 0.1, upright(BACK_HEIGHT, BACK_HEIGHT - 0.15), Finish(layout.look.accent, glow=0.3)
    )


def _lamp(insert: Insert, camera: Camera, heights: Heights) -> Patch:
    height = fixtures.CAP_HEIGHT if insert.shape == "cap" else 0
    sprite, (left, top, wide, tall) = lit_sprite(insert, camera.scale_at(*insert.at))
    lit, corner = camera.warp(sprite, (left, top, height), (wide, 0, 0), (0, tall, 0))
    if not height:  # its light still catches what stands in front
        in_view = np.where(cut_out(heights, corner, lit.size) > 2, 40, 255).astype(np.uint8)
        lit.putalpha(ImageChops.multiply(lit.getchannel("A"), Image.fromarray(in_view)))
    return Patch(lit, corner)


def draw_part(build: Callable[[Solids], None], camera: Camera, still_heights: Heights) -> Patch:
    """With its shadow, and without whatever of it the still picture hides."""
    solids = Solids()
    build(solids)
    faces = solids.seen_by(camera)
    room = SHADOW_ROOM * camera.scale_at(WIDTH / 2, LENGTH)
    pixels = faces.pixels.reshape(-1, 2)
    low, high = np.floor(pixels.min(axis=0) - room).astype(int), np.ceil(pixels.max(axis=0) + room).astype(int)
    corner, size = (int(low[0]), int(low[1])), (int(high[0] - low[0]), int(high[1] - low[1]))
    large = Image.new("RGBA", (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE))
    faces.paint(large, corner)
    behind, heights = cut_out(still_heights, corner, size), _heights(large)
    shows = np.asarray(large.getchannel("A")) > behind.repeat(OVERSAMPLE, 0).repeat(OVERSAMPLE, 1)
    large.putalpha(Image.fromarray(shows))
    shadow = Image.new("L", size)
    for outline, height in solids.outlines[:2]:
        on_floor = np.pad(outline + SHADOW_LEAN * height * 0.6, ((0, 0), (0, 1)))
        ImageDraw.Draw(shadow).polygon((camera.project(on_floor) - corner).ravel().tolist(), 130)
    patch = Image.new("RGBA", size, (0, 0, 8))
    patch.putalpha(Image.fromarray(np.asarray(shadow.filter(ImageFilter.GaussianBlur(room / 4))) * (behind < 3)))
    patch.alpha_composite(large.reduce(OVERSAMPLE))
    return Patch(patch, corner, heights)
