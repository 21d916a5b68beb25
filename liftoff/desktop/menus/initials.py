"""Asks for the initials of a player who has made one of the ten best scores."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits

from liftoff.desktop.input.devices import Stroke
from liftoff.desktop.menus.page import Page, Row
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

LETTERS = f"{ascii_uppercase}{digits} "
PLACES = ("First letter", "Second letter", "Third letter")


class Initials:
    def __init__(
        self, player: int, score: int, first: str, label: Callable[[str], str], done: Callable[[str], None]
    ) -> None:
        self._letters, self._score, self._label, self._done = list(first.ljust(3)[:3]), score, label, done
        note = "Type them, or use the arrows. Escape leaves the score unsigned"
        self.page = Page(f"Well played, player {player}", self._rows, self._draw, 170, lambda: note)

    def typed(self, stroke: Stroke) -> bool:
        label, place = (
            self._label(stroke.name) if stroke.device == "key" else "",
            min(self.page.chosen, len(PLACES) - 1),
        )
        if len(label) == 1 and label.isalnum():
            self._letters[place:] = label.ljust(len(PLACES) - place)
            self.page.chosen = place + 1
        elif label == "Backspace":
            self.page.chosen = max(0, self.page.chosen - 1)
            self._letters[self.page.chosen] = " "
        elif label == "Enter":
            self._done("".join(self._letters))
        else:
            return False
        return True

    def _rows(self) -> list[Row]:
        onward = partial(self.page.work, "down")
        rows = [
            Row(name, onward, self._letters[n].strip() or "_", partial(self._step, n)) for n, name in enumerate(PLACES)
        ]
        return [*rows, Row("Save", lambda: self._done("".join(self._letters)))]

    def _step(self, place: int, by: int) -> None:
        self._letters[place] = LETTERS[(LETTERS.find(self._letters[place]) + by) % len(LETTERS)]

    def _draw(self, pen: Pen, box: Box) -> None:
        pen.text(f"{self._score:,} is one of the ten best", box.cx, box.y + 14, 24, align="centre", fit=box.w)
        for place, tile in enumerate(Box.around(box.cx, box.y + 100, 300, 104).columns(1, 1, 1, gap=12)):
            pen.panel(tile, theme.INK, pen.accent if place == self.page.chosen else theme.LINE)
            pen.text(
                self._letters[place].strip(), tile.cx, tile.cy, 72, theme.WHITE, "centre", bold=True, fit=tile.w - 8
            )
