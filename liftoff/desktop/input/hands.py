"""Turns the player's keys, pad and clicks into the table's controls and switches. No stray one can spoil a game."""

import time
from collections.abc import Callable, Hashable

from liftoff.desktop.input.devices import Stroke
from liftoff.desktop.input.keys import Bindings
from liftoff.desktop.link import Link
from mpf_platforms.desktop.layout import Layout

FLIPPERS = ("left", "right")
CONTROLS = (*FLIPPERS, "plunger", "nudge_left", "nudge_right", "nudge_up")
PAD = {
    **{f"{side} {part}": side for side in FLIPPERS for part in ("shoulder", "trigger")},
    **{f"stick {way}": f"nudge_{way}" for way in ("left", "right", "up")},
    **{"stick down": "plunger", "a": "start", "start": "pause", "back": "help", "b": "plunger"},
}
HARMLESS = "s_coin"


class Hands:
    def __init__(self, layout: Layout, link: Link, bindings: Bindings, remind: Callable[[str], None]) -> None:
        self._layout, self._link, self._bindings, self._remind = layout, link, bindings, remind
        self._held: dict[Hashable, tuple[str, str]] = {}  # by key, button or touch: (action, name)

    def action_of(self, stroke: Stroke) -> str | None:
        return PAD.get(stroke.name) if stroke.device == "pad" else self._bindings.action_of(stroke.name)

    def press(self, stroke: Stroke) -> None:
        action, finger, link = self.action_of(stroke), stroke[:2], self._link
        if action in CONTROLS:
            self.hold(finger, "control", str(action), stroke.at)
        elif action == "start":
            if link.in_game and link.game.get("ball_number", 1) > 1 and not link.state.parked:
                self._remind("menu")
            else:
                self.hold(finger, "switch", self._layout.start)
        elif stroke.device == "key" and (switch := self._bindings.buttons.get(stroke.name)):
            if link.in_game and not link.state.parked and not switch.startswith(HARMLESS):
                self._remind("bench")
            else:
                self.hold(finger, "switch", switch)
        elif stroke.device == "key" and link.state.parked and (switch := self._bindings.switch_keys().get(stroke.name)):
            self.hold(finger, "switch", switch)

    def hold(self, finger: Hashable, action: str, name: str, at: float | None = None) -> None:
        """A second key for the same thing changes nothing."""
        if (action, name) not in self._held.values():
            self._send(action, name, True, at)
        self._held[finger] = action, name

    def let_go(self, finger: Hashable, at: float | None = None) -> None:
        held = self._held.pop(finger, None)
        if held and held not in self._held.values():
            self._send(*held, False, at)

    def _send(self, action: str, name: str, down: bool, at: float | None) -> None:
        state, at = self._link.state, at or time.monotonic()
        self._link.tell_table(action, name=name, down=down, at=at)
        if name in FLIPPERS:
            moves = down and self._layout.flipper_relay in state.energised and not state.paused
            state.flipper_pressed(FLIPPERS.index(name), at if moves else None)
