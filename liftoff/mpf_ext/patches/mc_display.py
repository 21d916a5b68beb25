"""MC's displays pass on no touches, and clip with a stencil that is slow in software."""

from typing import Any

from kivy.graphics import Rectangle, StencilPop, StencilPush, StencilUnUse, StencilUse

STENCIL_INSTRUCTIONS = (StencilPush, StencilUse, StencilUnUse, StencilPop, Rectangle)


def let_touches_in(display: Any) -> None:
    """MC attaches only the display's canvas."""
    display.parent.children.append(display)


def stop_clipping(widget: Any) -> None:
    """For a display or slide that fills the window."""
    for group in (widget.canvas.before, widget.canvas.after):
        for instruction in list(group.children):
            if isinstance(instruction, STENCIL_INSTRUCTIONS):
                group.remove(instruction)
