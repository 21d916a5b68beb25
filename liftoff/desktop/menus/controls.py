"""The page on which keys are shown and changed."""

from collections.abc import Callable
from functools import partial

from liftoff.desktop.input.devices import Stroke
from liftoff.desktop.input.keys import ACTIONS, FULL_SCREEN, KEYS_AN_ACTION, MENU, Bindings
from liftoff.desktop.menus.menu import Menu
from liftoff.desktop.menus.page import Page, Row

PAD = "Gamepad: shoulders or triggers flip, a stick plunges and nudges, A starts"


class ControlsPage:
    def __init__(
        self, menu: Menu, bindings: Bindings, label: Callable[[str], str], changed: Callable[[], None]
    ) -> None:
        self._menu, self._bindings, self._label, self._changed = menu, bindings, label, changed
        self._asking: str | None = None  # the action
        self._pressed = 0
        self.page = Page("Controls", self._rows, note=self._note)

    def _rows(self) -> list[Row]:
        rows = [Row(words, partial(self._ask, action), self._keys(action)) for action, words in ACTIONS.items()]
        return [*rows, Row("Back to the usual keys", self._reset), Row("Back", self._menu.back)]

    def _keys(self, action: str) -> str:
        labels = list(map(self._label, self._bindings.keys[action]))
        if action == self._asking:
            return f"{labels[0]}  or  …" if self._pressed else "Press a key"
        return "  or  ".join(labels)

    def _note(self) -> str:
        if not self._asking:
            return PAD
        return "Press a second key for it, or Escape to finish" if self._pressed else "Escape leaves it as it is"

    def _ask(self, action: str) -> None:
        self._asking, self._pressed, self._menu.grab = action, 0, self._take

    def _take(self, stroke: Stroke) -> bool:
        assert self._asking
        is_key = stroke.device == "key" and stroke.name not in ("", MENU, FULL_SCREEN)
        if is_key and not stroke.repeated:
            self._bindings.bind(self._asking, self._pressed, stroke.name)
            self._pressed += 1
            self._changed()
        if not is_key or self._pressed == KEYS_AN_ACTION:
            self._asking = self._menu.grab = None
        return True

    def _reset(self) -> None:
        self._bindings.reset()
        self._changed()
