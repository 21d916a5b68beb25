"""Puts the desktop table in MC's window, and sends each key, button and click to the table or to the menu."""

import math
import time
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from mpfmc.core.mc_custom_code import McCustomCode

from liftoff.desktop.arrangement import arrange
from liftoff.desktop.frame import Frame
from liftoff.desktop.input.devices import Devices, Stroke
from liftoff.desktop.input.hands import Hands
from liftoff.desktop.input.keys import FULL_SCREEN, MENU, Bindings
from liftoff.desktop.link import Link
from liftoff.desktop.menus.controls import ControlsPage
from liftoff.desktop.menus.initials import Initials
from liftoff.desktop.menus.menu import Menu
from liftoff.desktop.menus.pause import PauseMenu
from liftoff.desktop.notes import Prompter
from liftoff.desktop.preferences import Preferences
from liftoff.desktop.view import PlayfieldView
from liftoff.graphics.box import Box
from liftoff.paths import titles
from mpf_platforms.desktop.layout import read_layout

CLICK_REACH = 1.1  # inches
REFIT_AFTER, LOOK_EVERY = 0.15, 0.001


class PlayfieldPanel(McCustomCode):
    def on_load(self) -> None:
        config = self.mc.machine_config
        if config["hardware"]["platform"] != "desktop":  # rpu.yaml lays the real machine over the desktop's config
            return
        self.layout, self.link, self.preferences = read_layout(config), Link(self.mc), Preferences.load()
        self.state, self.view, self.devices = self.link.state, PlayfieldView(self.layout), Devices()
        self.frame = Frame(self.preferences, (config["window"]["width"], config["window"]["height"]))
        self.bindings = Bindings(self.layout, self.preferences.keys)
        labels = {name: switch.get("label", name) for name, switch in config["switches"].items()}
        self._prompter = Prompter(self.link, self.bindings, self.devices.label, labels)
        self._hands = Hands(self.layout, self.link, self.bindings, self._prompter.remind)
        self.menu = Menu(on_close=self._menu_closed)
        self._pause_menu = PauseMenu(
            self.menu,
            self.link,
            self.frame,
            controls=lambda: ControlsPage(self.menu, self.bindings, self.devices.label, self._keys_changed).page,
            other_games=self._other_games,
            leave_for=self._leave_for,
            go_to_bench=self._go_to_bench,
            view_changed=self._fit,
        )
        self._fitted: object = None
        self._resized_at = self._table_time = 0.0
        self._signing: list[int] | None = None  # the player and the score
        self._signed: list[list[int]] = []
        Window.canvas.after.add(self.view.canvas)
        Window.canvas.after.add(self.menu.canvas)
        Window.bind(
            size=self._resized, mouse_pos=self._pointer_moved, on_keyboard=lambda *args: True
        )  # not Kivy's keys
        Window.bind(on_touch_down=self._touch_down, on_touch_up=lambda window, touch: self._hands.let_go(touch))
        self.mc.events.add_handler("shutdown", self._shut_down)
        self._kivys_wait, Clock.idle, Clock.usleep = Clock.idle, self._wait_for_frame, self._nap
        Clock.schedule_interval(self._show, 0)

    def _wait_for_frame(self) -> float:
        self._look()
        return self._kivys_wait()

    def _nap(self, microseconds: float) -> None:
        time.sleep(min(LOOK_EVERY, microseconds / 1e6))
        self._look()

    def _look(self) -> None:
        """Between frames, so that a press is timed and sent when it comes, and a flip is drawn at once."""
        flips = self.state.flips
        self._read_devices()
        if flips != self.state.flips and self._fitted:
            self.view.scene.show_parts(self.state, time.monotonic())
            Window.dispatch("on_draw")
            Window.dispatch("on_flip")

    def _show(self, dt: float) -> None:
        Window.mainloop()
        self._read_devices()
        now, game = time.monotonic(), self.link.game
        if now > self._resized_at + REFIT_AFTER or not self._fitted:
            self._fit()
        self._ask_for_initials()
        wanted = (game.get("objective") or {}).get("shots", [])
        self._table_time = self._table_time if self.state.paused else now
        self.view.scene.show(self.state, wanted, self._table_time)
        self.view.note(self._prompter.notes(now))
        self.menu.show(self.view.pen, self.view.in_units(Box(0, 0, *Window.size)))
        game["start_key"] = "A" if self._prompter.uses_pad else self._prompter.key_for("start")  # for the monitor

    def _resized(self, *args: Any) -> None:
        self._resized_at = time.monotonic()

    def _fit(self) -> None:
        at_bench = self.state.parked or self.link.game.get("cabinet_state") == "self_test"
        size = tuple(Window.size)
        if (looks := (size, at_bench, self.preferences.view)) == self._fitted:
            return
        self._fitted = looks
        view = "top_down" if at_bench and self.frame.view != "portrait" else self.frame.view
        arrangement = arrange(view, size)
        self.view.fit(arrangement, view == "top_down", size)
        if monitor := getattr(self.mc, "monitor", None):
            monitor.place(arrangement.monitor, arrangement.zoom)

    def _read_devices(self) -> None:
        for stroke in self.devices.strokes():
            if stroke.device == "window":
                if self.link.in_game and not self.menu.pages and not self.layout.autoplayer:
                    self._pause()
            elif stroke.down:
                self._prompter.uses_pad = stroke.device == "pad"
                self._pressed(stroke)
            else:
                self._hands.let_go(stroke[:2], stroke.at)

    def _pressed(self, stroke: Stroke) -> None:
        action, key = self._hands.action_of(stroke), stroke.name if stroke.device == "key" else None
        if key == FULL_SCREEN and not stroke.repeated:
            self.frame.set_full_screen(not self.frame.is_full_screen)
        elif self.menu.pages:
            if action == "pause" and not (self.menu.grab or stroke.repeated):
                self.menu.close()
            else:
                self.menu.press(stroke)
        elif stroke.repeated:
            pass
        elif key == MENU or action == "pause":
            self._pause()
        elif action == "bench":
            self.link.tell_table("park", down=not self.state.parked)
        elif action == "help":
            self._prompter.keys_asked_for = not self._prompter.keys_asked_for
        else:
            self._hands.press(stroke)

    def _pause(self) -> None:
        self.link.tell_table("pause", down=True)
        self.menu.open(self._pause_menu.main())

    def _menu_closed(self) -> None:
        self.link.tell_table("pause", down=False)
        if self._signing:
            self._sign("")

    def _go_to_bench(self) -> None:
        self.menu.close()
        self.link.tell_table("park", down=True)

    def _ask_for_initials(self) -> None:
        unsigned = self.link.game.get("unsigned_scores") or []
        self._signed = [entry for entry in self._signed if entry in unsigned]
        waiting = (entry for entry in unsigned if entry not in self._signed)
        if not self.menu.pages and not self.layout.autoplayer and (entry := next(waiting, None)):
            self._signing = entry
            initials = Initials(entry[0], entry[1], self.preferences.initials, self.devices.label, self._sign)
            self.menu.open(initials.page)
            self.menu.grab = initials.typed

    def _sign(self, initials: str) -> None:
        assert self._signing
        self.link.ask_attendant("sign", player=self._signing[0], initials=initials)
        self._signed.append(self._signing)
        self._signing = None
        if initials.strip():
            self.preferences.initials = initials
            self.preferences.save()
        self.menu.close()

    def _keys_changed(self) -> None:
        self.preferences.keys = self.bindings.keys
        self.preferences.save()

    def _other_games(self) -> dict[str, str]:
        """Only our launcher can start one."""
        if "play_next" not in self.mc.options:
            return {}
        return {name: title for name, title in titles().items() if name != Path(self.mc.machine_path).name}

    def _leave_for(self, game: str | None) -> None:
        if game:
            self.mc.options["play_next"](game)
        self.mc.stop()

    def _shut_down(self, **kwargs: Any) -> None:
        self.frame.remember()
        self.devices.close()

    def _switch_at(self, window_point: tuple[float, float]) -> str | None:
        point = self.view.on_table(window_point)
        distance, switch = min((math.dist(point, at), switch) for switch, at in self.layout.switch_places())
        return switch if distance <= CLICK_REACH else None

    def _pointer_moved(self, window: Any, position: tuple[float, float]) -> None:
        if self.menu.pages:
            self.menu.point_at(self.view.pen.point_at(position))
        self._prompter.pointed_at = self._switch_at(position) if self.state.parked else None

    def _touch_down(self, window: Any, touch: Any) -> None:
        if touch.is_mouse_scrolling or not self._fitted:
            return
        if self.menu.pages:
            self.menu.click(self.view.pen.point_at(touch.pos))
        elif switch := self._switch_at(touch.pos):
            if self.state.parked:
                self._hands.hold(touch, "switch", switch)
            else:
                self._prompter.remind("bench")
