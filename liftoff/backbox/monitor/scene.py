"""What a table supplies to give the monitor a look of its own."""

from collections.abc import Callable
from typing import NamedTuple

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen
from liftoff.graphics.textures import Texture

COMPACT_BELOW = 720  # units of width; beside the playfield in perspective, the monitor has about 470


class Pane(NamedTuple):
    """A drawing that is made again only when something that it read from its view has changed.

    Still panes are kept in one picture, and must not overlap. A live pane floats over them and is painted in every
    frame, so it should hold only the few things that move.
    """

    box: Box
    draw: Callable[[Pen, View, Box], None]
    live: bool = False


class Scene:
    """As it stands, this serves a table that has no art."""

    title = ("Liftoff", "")  # the second part takes the accent colour
    palette = theme.AMBER
    fill = theme.with_alpha(theme.PANEL, 0.82)

    def backdrop(self, size: tuple[int, int]) -> Texture:
        return theme.star_field(self.palette, size)

    def attract(self, box: Box) -> list[Pane]:
        """The picture under the title."""
        return []

    def play(self, box: Box) -> list[Pane]:
        """The picture and instruments under the objective. The box is 736 or more wide, or about 446 by 280."""
        return []

    def captions(self, box: Box) -> Box:
        """The part of that box which a caption may cover."""
        return box._replace(y=box.bottom - 140, h=140)
