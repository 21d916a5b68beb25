"""The one text box, which lies over whichever field is being edited."""

from collections.abc import Callable
from typing import Any

from kivy.uix.textinput import TextInput

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.ui.kit.fonts import font_for
from solar_conquest.ui.kit.form import PALETTE, Field
from solar_conquest.ui.kit.writer import Writer

LONGEST_ENTRY = 60
WINDOW_KEYS = {"enter", "numpadenter", "escape", "tab", "up", "down", "f1"}


class Editor(TextInput):
    text: str

    def __init__(self, changed: Callable[[Field], None]) -> None:
        super().__init__(
            multiline=False,
            unfocus_on_touch=False,
            cursor_blink=False,  # each blink would redraw the whole window
            use_bubble=False,
            use_handles=False,
            background_normal="",
            background_active="",
            background_color=theme.INK,
            foreground_color=theme.TEXT,
            cursor_color=PALETTE.accent,
            selection_color=theme.with_alpha(PALETTE.secondary, 0.35),
        )
        self.field: Field | None = None
        self._changed = changed

    def lie_over(self, field: Field, box: Box, pen: Writer) -> None:
        self.pos, self.size = pen.pixels(box.inset(3))
        self.font_size = round(theme.TypeScale.BODY * pen.zoom)
        self.padding = [round(7 * pen.zoom), int((self.height - self.font_size * 1.2) / 2), 0, 0]
        if field is not self.field or field.text != self.text:
            self.field = None
            self.text = field.text
            self.field = field
            self.focus = True
            self.select_all()

    def release(self) -> None:
        self.field = None
        self.focus = False

    def on_text(self, _: object, text: str) -> None:
        self.font_name = font_for(text)
        if self.field:
            self.field.text, self.field.faulty = text, False
            self._changed(self.field)

    def insert_text(self, substring: str, from_undo: bool = False) -> None:
        room = max(0, LONGEST_ENTRY - len(self.text))
        super().insert_text("".join(filter(str.isprintable, substring[:room])), from_undo)

    def keyboard_on_key_down(self, window: Any, keycode: tuple[int, str], text: str, modifiers: list[str]) -> bool:
        return keycode[1] not in WINDOW_KEYS and super().keyboard_on_key_down(window, keycode, text, modifiers)

    def _update_cutbuffer(self, *_: object) -> None:
        """A field opens selected. Kivy would start xclip each time, and overwrite what the user last selected."""
