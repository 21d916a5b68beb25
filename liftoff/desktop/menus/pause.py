"""The pause menu and its plainer pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from liftoff.backbox.monitor import attract
from liftoff.desktop.frame import Frame
from liftoff.desktop.link import Link
from liftoff.desktop.menus.menu import Menu
from liftoff.desktop.menus.page import Page, Row
from liftoff.desktop.preferences import View
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

VIEWS = {"perspective": "From the player's end", "top_down": "From above", "portrait": "Portrait"}
BASICS = {
    "heading": "The basics",
    "lines": [
        "The monitor says what to shoot next, and green arrows show where it is.",
        "Hold a flipper up to catch the ball. Let it roll, then flip: later goes further across.",
        "One nudge is free. Another too soon is a warning, and three tilt the table.",
    ],
}


@dataclass
class PauseMenu:
    menu: Menu
    link: Link
    frame: Frame
    controls: Callable[[], Page]
    other_games: Callable[[], dict[str, str]]  # each one's title, by its name
    leave_for: Callable[[str | None], None]  # another game, or none
    go_to_bench: Callable[[], None]
    view_changed: Callable[[], None]

    def main(self) -> Page:
        def opens(page: Callable[[], Page]) -> Callable[[], None]:
            return lambda: self.menu.open(page())

        rows = [
            Row("Resume" if self.link.in_game else "Back to the table", self.menu.close),
            Row("New game", self._new_game),
            Row("Practice", opens(self._practice)),
            Row("How to play", opens(self._how_to_play)),
            Row("Controls", opens(self.controls)),
            Row("Volume", opens(self._volume)),
            Row("View", opens(self._view)),
            Row("High scores", opens(self._high_scores)),
            *([Row("Another game", opens(self._another_game))] if self.other_games() else []),
            Row("Quit", partial(self.leave_for, None)),
        ]
        return Page("Paused" if self.link.in_game else "Menu", lambda: rows, note=self._main_note)

    def _main_note(self) -> str:
        game = self.link.game
        if not (game.get("credits") or (game.get("settings") or {}).get("free_play", 1)):
            return "A new game needs a credit"
        return "Arrows choose, Enter accepts, Escape goes back"

    def _page(self, heading: str, rows: Callable[[], list[Row]], **more: Any) -> Page:
        return Page(heading, lambda: [*rows(), Row("Back", self.menu.back)], **more)

    def _new_game(self, practice: str | None = None) -> None:
        self.menu.close()
        self.link.ask_attendant("new_game", practice=practice)

    def _practice(self) -> Page:
        rows = [Row(name, partial(self._new_game, name)) for name in self.link.offers["practice"]]
        rows.append(Row("The bench: work the switches by hand", self.go_to_bench))
        return self._page("Practice", lambda: rows, note=lambda: "Practice never sets a record")

    def _how_to_play(self) -> Page:
        pages, at = [BASICS, *(self.link.game.get("pages") or [])], 0

        def turn(by: int) -> None:
            nonlocal at
            at = (at + by) % len(pages)

        def draw(pen: Pen, box: Box) -> None:
            pen.text(str(pages[at]["heading"]), box.x, box.y + 14, 24, pen.secondary, bold=True, fit=box.w)
            attract.rules(pen, list(pages[at]["lines"]), box.cut_top(36)[1])

        def rows() -> list[Row]:
            return [Row("Page", None, f"{at + 1} of {len(pages)}", turn)]

        return self._page("How to play", rows, picture=draw, picture_height=330)

    def _volume(self) -> Page:
        def step(name: str, by: int) -> None:
            self.link.ask_attendant("step", name=name, by=by)

        def rows() -> list[Row]:
            return [Row(label, None, words, partial(step, name)) for name, label, words in self.link.offers["settings"]]

        return self._page("Volume", rows)

    def _view(self) -> Page:
        def step(by: int) -> None:
            views = get_args(View)
            self.frame.set_view(views[(views.index(self.frame.view) + by) % len(views)])
            self.view_changed()

        def rows() -> list[Row]:
            full = self.frame.is_full_screen
            return [
                Row("View", None, VIEWS[self.frame.view], step),
                Row(
                    "Full screen (F11)", None, "On" if full else "Off", lambda by: self.frame.set_full_screen(not full)
                ),
            ]

        return self._page("View", rows)

    def _high_scores(self) -> Page:
        def draw(pen: Pen, box: Box) -> None:
            attract.best_scores(pen, self.link.game.get("best_scores") or [], box)

        return self._page("High scores", list, picture=draw, picture_height=380)

    def _another_game(self) -> Page:
        rows = [Row(title, partial(self.leave_for, name)) for name, title in self.other_games().items()]
        return self._page("Another game", lambda: rows)
