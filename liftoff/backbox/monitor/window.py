"""Puts the monitor in the media controller's window."""

from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from mpf.core.utility_functions import Util
from mpfmc.core.mc_custom_code import McCustomCode

from liftoff.backbox.feed import COMMAND
from liftoff.backbox.monitor.screen import Screen
from liftoff.errors import UserError

REFIT_AFTER_S = 0.1


def build_screen(settings: dict[str, Any]) -> Screen:
    """From the `backbox:` part of `mpf-mc:`."""
    try:
        scene = Util.string_to_class(settings["scene"])
    except (ImportError, AttributeError, AssertionError, ValueError) as error:
        raise UserError(f"config/backbox.yaml: the scene {settings['scene']!r} cannot be loaded: {error}") from None
    return Screen(scene(), settings.get("beside_playfield", False))


class Monitor(McCustomCode):
    """MC's own display has one fixed size, and a stencil that is slow in software, so this draws beneath it."""

    def on_load(self) -> None:
        self.screen = build_screen(self.mc.machine_config["mpf-mc"]["backbox"])
        self.screen.fit(Window.size)
        Window.canvas.before.add(self.screen.canvas)
        self._refit = Clock.create_trigger(lambda dt: self.screen.fit(Window.size), REFIT_AFTER_S)
        Window.bind(size=self._resized)
        self.mc.bcp_processor.bcp_commands[COMMAND] = self.screen.state.receive
        Clock.schedule_interval(self.screen.refresh, 0)
        self._display, self._display_widget = self.mc.targets["default"], Window.children[0]
        self._display.bind(current=self._slide_changed)
        self._slide_changed()

    def _resized(self, *args: Any) -> None:
        self._refit.cancel()
        self._refit()

    def _slide_changed(self, *args: Any) -> None:
        """MC's display is drawn only while it holds a slide of the owner's."""
        wanted = self._display.current != f"{self._display.name}_blank"
        canvas = self._display_widget.canvas
        if wanted != (Window.canvas.indexof(canvas) >= 0):
            (Window.canvas.add if wanted else Window.canvas.remove)(canvas)
