"""The stack of open pages, which lies over the whole window."""

from collections.abc import Callable

from kivy import graphics

from liftoff.desktop.input.devices import Stroke
from liftoff.desktop.menus.page import Page, Target
from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.pen import Pen

ARROWS = {way: way for way in ("up", "down", "left", "right")}
WAYS = {
    "key": ARROWS | {"return": "accept", "space": "accept", "escape": "back", "backspace": "back"},
    "pad": ARROWS | {f"stick {way}": way for way in ARROWS} | {"a": "accept", "b": "back", "start": "back"},
}


class Menu:
    def __init__(self, on_close: Callable[[], None]) -> None:
        self.canvas = graphics.Canvas()
        self.pages: list[Page] = []
        self.grab: Callable[[Stroke], bool] | None = None  # sees each press first, and says whether it has taken it
        self._on_close = on_close
        self._targets: list[Target] = []
        self._drawn: object = None

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def back(self) -> None:
        self.pages.pop()
        self.grab = None
        if not self.pages:
            self._on_close()

    def close(self) -> None:
        while self.pages:
            self.back()

    def press(self, stroke: Stroke) -> None:
        way = WAYS.get(stroke.device, {}).get(stroke.name)
        if (stroke.repeated and way not in ARROWS) or (self.grab and self.grab(stroke)):
            return
        if way == "back":
            self.back()
        elif way:
            self.pages[-1].work(way)

    def point_at(self, point: Point) -> Target | None:
        if target := next((target for target in self._targets if target.box.contains(point)), None):
            self.pages[-1].chosen = target.row
        return target

    def click(self, point: Point) -> None:
        if target := self.point_at(point):
            self._targets = []  # until it has been drawn again
            self._drawn = ()
            self.pages[-1].work({-1: "left", 0: "accept", 1: "right"}[target.step])

    def show(self, pen: Pen, window: Box) -> None:
        page = self.pages[-1] if self.pages else None
        looks = page and (id(page), pen, page.chosen, page.note(), [(row.label, row.value) for row in page.rows()])
        if looks != self._drawn:
            self._drawn, self._targets = looks, []
            self.canvas.clear()
            if page:
                with self.canvas:
                    pen.rect(window, theme.with_alpha(theme.INK, 0.62))
                    pen.written = []
                    self._targets = page.draw(pen, window)
