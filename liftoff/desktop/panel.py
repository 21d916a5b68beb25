"""Puts the desktop table in MC's window, and passes the player's keys and clicks to the platform."""

import math
import socket
import time
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Keyboard, Window
from mpfmc.core.mc_custom_code import McCustomCode

from liftoff.desktop.keys import CONTROLS, PARK, PAUSE, switch_keys
from liftoff.desktop.state import TableState
from liftoff.desktop.view import PlayfieldView
from mpf_platforms.desktop.layout import read_layout

COMMAND = "desktop_table"
KEY_NAMES = {code: name.removeprefix("numpad") for name, code in Keyboard.keycodes.items()}
CLICK_REACH = 1.1  # inches
REFIT_AFTER, REMINDER_SECONDS = 0.1, 2.5


class PlayfieldPanel(McCustomCode):
    def on_load(self) -> None:
        config = self.mc.machine_config
        if config["hardware"]["platform"] != "desktop":  # rpu.yaml lays the real machine over the desktop's config
            return
        self.layout = read_layout(config)
        self._labels = {name: switch.get("label", name) for name, switch in config["switches"].items()}
        self.state, self.view = TableState(), PlayfieldView(self.layout, self._labels)
        self._switch_keys = switch_keys(self.layout)
        self._held: dict[Any, tuple[str, str]] = {}  # by key or touch: (action, name)
        self._pointed_at: str | None = None
        self._remind_until = 0.0
        self.view.fit(Window.size)
        Window.canvas.after.add(self.view.canvas)
        self._refit = Clock.create_trigger(lambda dt: self.view.fit(Window.size), REFIT_AFTER)
        Window.bind(size=self._resized, mouse_pos=self._pointer_moved)
        Window.bind(on_key_down=self._key_down, on_key_up=self._key_up)
        Window.bind(on_touch_down=self._touch_down, on_touch_up=self._touch_up)
        self.mc.bcp_processor.bcp_commands[COMMAND] = self._received
        self.mc.events.add_handler("mc_reset_complete", self._connected)  # MPF has finished booting
        Clock.schedule_interval(self._show, 0)

    def _connected(self, **kwargs: Any) -> None:
        connection = getattr(self.mc.bcp_processor.socket_thread, "connection", None)
        if connection and connection.family == socket.AF_INET:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a flip must not wait for an ACK
        self._send("watch")

    def _send(self, action: str, name: str = "", down: bool = True) -> None:
        if self.mc.bcp_client_connected:
            self.mc.bcp_processor.send(COMMAND, action=action, name=name, down=down)

    def _received(self, news: dict[str, Any], at: float, **kwargs: Any) -> None:
        self.state.update(news, at)
        for what in dict.fromkeys(what for what, _ in news.get("happenings", ())):
            self.mc.events.post(f"playfield_{what}")

    def _show(self, dt: float) -> None:
        Window.mainloop()  # Kivy reads the keys before it sleeps out the frame, which would make a flip a frame late
        now = time.monotonic()
        self.view.show(self.state, self._hint(now), now)

    def _hint(self, now: float) -> str:
        if self.state.parked:
            return self._labels[self._pointed_at] if self._pointed_at else "Ball parked. Tab brings it back."
        if now < self._remind_until:
            return "To click switches, park the ball with Tab"
        return "Hold Space, then let go to plunge" if self.state.loaded else ""

    def _resized(self, *args: Any) -> None:
        self._refit.cancel()
        self._refit()

    def _key_down(self, window: Any, code: int, *args: Any) -> None:
        key = KEY_NAMES.get(code, "")
        if key in CONTROLS:
            self._press(code, "control", CONTROLS[key])
        elif key in self.layout.buttons:
            self._press(code, "switch", self.layout.buttons[key])
        elif key in (PAUSE, PARK):
            self._press(code, "pause" if key == PAUSE else "park", "")
        elif key in self._switch_keys and self.state.parked:
            self._press(code, "switch", self._switch_keys[key])

    def _key_up(self, window: Any, code: int, *args: Any) -> None:
        self._release(code)

    def _switch_at(self, window_point: tuple[float, float]) -> str | None:
        point = self.view.on_table(window_point)
        distance, switch = min((math.dist(point, at), switch) for switch, at in self.layout.switch_places())
        return switch if distance <= CLICK_REACH else None

    def _pointer_moved(self, window: Any, position: tuple[float, float]) -> None:
        self._pointed_at = self._switch_at(position) if self.state.parked else None

    def _touch_down(self, window: Any, touch: Any) -> None:
        if touch.is_mouse_scrolling or not (switch := self._switch_at(touch.pos)):
            return
        state = self.state
        if state.ball and not state.loaded and not state.parked:  # a stray click must not spoil a ball in play
            self._remind_until = time.monotonic() + REMINDER_SECONDS
            return
        if not state.parked:
            self._send("park")
        self._press(touch, "switch", switch)

    def _touch_up(self, window: Any, touch: Any) -> None:
        self._release(touch)

    def _press(self, finger: Any, action: str, name: str) -> None:
        """A key that repeats, or a second key for the same thing, changes nothing."""
        if (action, name) not in self._held.values():
            self._send(action, name)
            self._guess_flipper(name, True)
        self._held[finger] = action, name

    def _release(self, finger: Any) -> None:
        held = self._held.pop(finger, None)
        if held and held[1] and held not in self._held.values():
            self._send(*held, down=False)
            self._guess_flipper(held[1], False)

    def _guess_flipper(self, name: str, down: bool) -> None:
        if name in ("left", "right"):
            moves = down and self.layout.flipper_relay in self.state.energised and not self.state.paused
            self.state.flipper_pressed(int(name == "right"), time.monotonic() if moves else None)
