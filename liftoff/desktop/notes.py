"""The words that go with the table: the hint of the moment, and which keys to list."""

import time
from collections.abc import Callable, Mapping

from liftoff.desktop.input.keys import MENU, Bindings
from liftoff.desktop.legend import Legend, Row
from liftoff.desktop.link import Link
from liftoff.desktop.view import Notes

REMINDER_SECONDS = 2.5
LABELS_LAST_SECONDS = 1  # the user may change the keyboard's layout at any time


class Prompter:
    def __init__(
        self, link: Link, bindings: Bindings, label: Callable[[str], str], switches: Mapping[str, str]
    ) -> None:
        self._link, self._bindings, self._label, self._switch_labels = link, bindings, label, switches
        self.keys_asked_for = self.uses_pad = False
        self.pointed_at: str | None = None
        self._reminder, self._remind_until = "", 0.0
        self._made: tuple[object, Notes] | None = None

    def key_for(self, action: str) -> str:
        return next(map(self._label, self._bindings.keys[action]), "?")

    def remind(self, of: str) -> None:
        self._reminder, self._remind_until = of, time.monotonic() + REMINDER_SECONDS

    def notes(self, now: float) -> Notes:
        game, state = self._link.game, self._link.state
        reminder = self._reminder if now < self._remind_until else ""
        facts = [game.get("cabinet_state"), game.get("practice"), state.parked, state.loaded, state.paused, reminder]
        facts += [self.keys_asked_for, self.uses_pad, self.pointed_at, now // LABELS_LAST_SECONDS]
        if not self._made or self._made[0] != facts:
            keys = self._bindings.switch_keys().items() if state.parked else ()
            switch_keys = tuple((switch, self._label(key)) for key, switch in keys)
            self._made = facts, Notes(self._hint(reminder), self._legend(dict(switch_keys)), switch_keys)
        return self._made[1]

    def _hint(self, reminder: str) -> str:
        state, bench = self._link.state, self.key_for("bench")
        if state.paused:
            return ""
        if state.parked:
            return self._switch_labels[self.pointed_at] if self.pointed_at else f"Ball parked. {bench} brings it back"
        if reminder:
            return "For a new game, press Escape" if reminder == "menu" else f"That works at the bench. Press {bench}"
        if state.loaded:
            return (
                "Pull a stick back, then let go"
                if self.uses_pad
                else f"Hold {self.key_for('plunger')}, then let go to plunge"
            )
        return "Practice: no record is set" if self._link.game.get("practice") and self._link.in_game else ""

    def _legend(self, switch_keys: dict[str, str]) -> Legend:
        def row(meaning: str, *actions: str) -> Row:
            keys = [key for action in actions for key in self._bindings.keys[action][: 1 if actions[1:] else 2]]
            return tuple(self._label(key).replace("Left ", "").replace("Right ", "") for key in keys), meaning

        cabinet_state, at_bench = self._link.game.get("cabinet_state"), self._link.state.parked
        play = (
            *(row("Start", "start"), row("Plunger", "plunger"), row("Left flip", "left"), row("Right flip", "right")),
            *(row("Nudge", "nudge_right", "nudge_up", "nudge_left"), ((self._label(MENU)[:3],), "Menu")),
            *(row("Bench", "bench"), row("These keys", "help")),
        )
        if not (at_bench or cabinet_state == "self_test"):
            return (("Keys", play),) if self.keys_asked_for != (cabinet_state == "attract") else ()
        buttons = sorted(self._bindings.buttons.items())
        cabinet = tuple(((self._label(key),), self._switch_labels[switch]) for key, switch in buttons)
        drain = tuple(switch_keys.values())[-1:]
        bench = (((), "Click a switch,"), ((), "or press its key."), (drain, "Drain the ball"))
        return ("Keys", play), ("Cabinet", cabinet), *([("Bench", bench)] if at_bench else [])
