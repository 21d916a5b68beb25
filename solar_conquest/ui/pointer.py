"""Outlines the control under the pointer, and after a moment says what it is for."""

from collections.abc import Callable, Sequence
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.ui.widgets import Drawing, inside
from solar_conquest.ui.writer import Writer

HINT_DELAY = 0.35
HINT_WIDTH = 320


class Pointer(Drawing):
    def __init__(self, reachable: Callable[[], Sequence[Any]]) -> None:
        super().__init__()
        self._reachable = reachable
        self._at: Point = (-1, -1)
        self._hint = self._told = ""
        self._hint_timer = Clock.create_trigger(self._tell, HINT_DELAY)
        self.look_again = Clock.create_trigger(self._look)

    def move_to(self, pixel: Point) -> None:
        self._at = pixel
        self.look_again()

    def widget_at(self, pixel: Point) -> Any:
        """The one there that can be pressed or has a hint."""
        for part in self._reachable():
            if part.collide_point(*pixel):
                there = (one for one in inside(part) if one.collide_point(*pixel))
                return next(
                    (one for one in there if any(getattr(one, n, "") for n in ("job", "hint", "hint_at"))), None
                )
        return None

    def _look(self, *_: object) -> None:
        widget, pen = self.widget_at(self._at), Writer(Window.size)
        hint = widget.hint_at(self._at) if hasattr(widget, "hint_at") else getattr(widget, "hint", "")
        if hint != self._hint:
            self._hint, self._told = hint, ""
            self._hint_timer.cancel()
            self._hint_timer()
        box = pen.box_of(widget) if widget else None
        anchor = Box.around(*pen.point_at(self._at), 0, 28) if hasattr(widget, "hint_at") else box
        self.show(_paint, box if getattr(widget, "job", None) else None, self._told, self._told and anchor)

    def _tell(self, *_: object) -> None:
        self._told = self._hint
        self._look()


def _paint(pen: Writer, screen: Box, control: Box | None, hint: str, anchor: Box) -> None:
    if control:
        pen.panel(control, theme.with_alpha(theme.WHITE, 0.1), theme.with_alpha(theme.WHITE, 0.45))
    size = TypeScale.CAPTION + 1
    if lines := [line for part in hint.splitlines() for line in pen.wrap(part, HINT_WIDTH, size)]:
        width, height = max(pen.text_width(line, size) for line in lines) + 22, len(lines) * 19 + 14
        top = anchor.bottom + 6 if anchor.bottom + height + 12 < screen.bottom else anchor.y - height - 6
        box = Box(anchor.cx - width / 2, top, width, height).kept_inside(screen.inset(4))
        pen.panel(box, theme.INK, theme.MUTED, 6)
        for index, line in enumerate(lines):
            pen.write(line, box.inset(10, 7).row(index, 19), size)
