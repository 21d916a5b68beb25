"""Every moving part of a layout, in one list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image

from liftoff.desktop.art import moving
from liftoff.desktop.art.camera import Camera
from liftoff.desktop.art.picture import Heights, Patch, draw_part, draw_still
from liftoff.desktop.art.solids import Solids
from mpf_platforms.desktop.layout import Layout


class Part(NamedTuple):
    kind: str
    key: str | int  # its switch or output, or which of its kind it is
    steps: int  # from one end of its travel to the other
    build: Callable[[Solids, float], None]

    def draw(self, step: int, camera: Camera, still_heights: Heights) -> Patch:
        return draw_part(lambda solids: self.build(solids, step / self.steps), camera, still_heights)


def moving_parts(layout: Layout) -> list[Part]:
    """The further are first, so that the nearer cover them."""
    targets = sorted(layout.drop_targets, key=lambda target: target.at[1])
    return [
        *(Part("pop", pop.switch, 3, partial(moving.pop_ring, pop)) for pop in layout.pops),
        *(Part("spinner", n, 8, partial(moving.spinner, one)) for n, one in enumerate(layout.spinners)),
        *(Part("drop", target.switch, 4, partial(moving.drop_target, target)) for target in targets),
        *(Part("sling", sling.switch, 3, partial(moving.sling, sling)) for sling in layout.slings),
        *(Part("diverter", one.output, 1, partial(moving.diverter, layout, one)) for one in layout.diverters),
        *(Part("flipper", side, 18, partial(moving.flipper, layout, side)) for side in (0, 1)),
        Part("plunger", 0, 20, partial(moving.plunger, layout)),
    ]


def draw_at_rest(layout: Layout, camera: Camera) -> Image.Image:
    still = draw_still(layout, camera)
    for part in moving_parts(layout):
        patch = part.draw(0, camera, still.heights)
        still.image.paste(patch.image, patch.corner, patch.image)
    return still.image
