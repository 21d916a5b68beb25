"""How to play, in brief."""

from functools import partial
from importlib.resources import files

from kivy.lang import Builder
from kivy.uix.boxlayout import BoxLayout
from ruamel.yaml import YAML

from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, Job, pool
from solar_conquest.ui.windows.dialog import CLOSING_KEYS, Dialog

PAGES: dict[str, dict[str, str]] = YAML(typ="safe").load((files(__package__) / "help.yaml").read_text(encoding="utf-8"))

Builder.load_string("""
#:import T liftoff.graphics.theme
<Meaning>:
    size_hint_y: None
    height: self.minimum_height
    spacing: "10dp"
    Words:
        id: term
        font_size: "17dp"
        bold: True
        color: T.AMBER.accent
        size_hint_x: 0.26
        pos_hint: {"top": 1}
    Words:
        id: words
        font_size: "17dp"

<Help>:
    title: "How to play"
    width: "940dp"
    Row:
        height: "460dp"
        spacing: "24dp"
        Choice:
            id: page
            orientation: "vertical"
            size_hint_x: 0.24
            on_value: root.edited()
        Column:
            id: meanings
            spacing: "12dp"
            pos_hint: {"top": 1}
""")


class Meaning(BoxLayout):
    pass


class Help(Dialog):
    hides_board = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lines: list[Meaning] = []

    def begin(self) -> None:
        self.ids.page.value = next(iter(PAGES))
        self.ids.page.offer({name: (name, "") for name in PAGES}, " page", "15dp")

    def refresh(self) -> None:
        page = PAGES[self.ids.page.value]
        for line, entry in zip(pool(self.ids.meanings, self._lines, len(page), Meaning), page.items(), strict=True):
            line.ids.term.text, line.ids.words.text = entry

    def shortcuts(self) -> dict[str, Job]:
        names, steps = list(PAGES), {"down": 1, "right": 1, "up": -1, "left": -1}
        at = names.index(self.ids.page.value)
        return {
            key: partial(setattr, self.ids.page, "value", names[(at + by) % len(names)]) for key, by in steps.items()
        }

    def buttons(self) -> list[Button]:
        return [Button("Close", self.dismiss, CLOSING_KEYS, "primary")]
