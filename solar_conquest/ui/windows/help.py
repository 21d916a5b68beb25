"""How to play, in brief."""

from functools import partial
from importlib.resources import files

from ruamel.yaml import YAML

from liftoff.graphics.box import Box
from solar_conquest.ui.kit.form import PALETTE, Form
from solar_conquest.ui.windows.window import CLOSING_KEYS, Button, Window

PAGES: dict[str, dict[str, str]] = YAML(typ="safe").load((files(__package__) / "help.yaml").read_text(encoding="utf-8"))


class Help(Window):
    title = "How to play"
    extent = (920, 560)
    page = 0
    text_bottom = 0.0

    def paint_body(self, pen: Form, body: Box) -> None:
        tabs, text = body.cut_left(160, 24)
        for index, name in enumerate(PAGES):
            pen.button(
                name,
                tabs.row(index, 40, 6),
                partial(self._turn_to, index),
                name=f"page {name}",
                selected=index == self.page,
                size=15,
            )
        for term, meaning in list(PAGES.values())[self.page].items():
            left, right = text.cut_left(140, 10)
            pen.write(term, left.row(0, 23), 17, PALETTE.accent, bold=True)
            text = text.cut_top(pen.write_lines(meaning, right, 17), 16)[1]
        self.text_bottom = text.y
        for key, step in (("down", 1), ("right", 1), ("up", -1), ("left", -1)):
            pen.shortcut(key, partial(self._turn_to, self.page + step))

    def buttons(self) -> list[Button]:
        return [Button("Close", self.dismiss, CLOSING_KEYS, primary=True)]

    def _turn_to(self, page: int) -> None:
        self.page = page % len(PAGES)
        self.repaint()
