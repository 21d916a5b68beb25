"""Where the parts of the main window lie."""

from typing import NamedTuple

from liftoff.graphics.box import Box


class Layout(NamedTuple):
    bar: Box
    below_bar: Box
    board: Box
    strip: Box
    sidebar: Box


def layout(screen: Box) -> Layout:
    bar, below_bar = screen.cut_top(48)
    sidebar, rest = below_bar.cut_right(304)
    strip, board = rest.cut_bottom(88)
    return Layout(bar, below_bar, board, strip.inset(8), sidebar)
