"""Lays the media controller's display over the monitor's part of the window, and shows the slide `monitor` on it."""

from pathlib import Path
from typing import Any

from kivy import graphics
from kivy.clock import Clock
from kivy.core.window import Window
from mpf.core.utility_functions import Util
from mpfmc.core.mc_custom_code import McCustomCode

from liftoff.backbox.feed import COMMAND, SLIDE
from liftoff.backbox.monitor.scene import Scene
from liftoff.backbox.monitor.screen import fill
from liftoff.backbox.monitor.state import State
from liftoff.errors import UserError
from liftoff.graphics.box import HEIGHT, Box
from liftoff.mpf_ext.own_code import own_class
from liftoff.mpf_ext.patches.mc_display import stop_clipping

REFIT_AFTER_S = 0.1


def load_scene(folder: Path, name: str | None) -> Scene:
    if not name:
        return Scene()
    try:
        scene: Scene = (own_class(folder, name) or Util.string_to_class(name))()
    except (ImportError, AttributeError, AssertionError, ValueError) as error:
        raise UserError(f"config/backbox.yaml: the scene {name!r} cannot be loaded: {error}") from None
    return scene


class Monitor(McCustomCode):
    def on_load(self) -> None:
        self._settings = self.mc.machine_config["mpf-mc"].get("backbox", {})
        self.scene, self.state = load_scene(Path(self.mc.machine_path), self._settings.get("scene")), State()
        self.widgets: list[Any] = []
        self.mc.monitor = self
        self.mc.bcp_processor.bcp_commands[COMMAND] = self.state.receive
        display = self.display = self.mc.targets["default"]
        output = Window.children[0]  # which would stretch the display across the whole window
        output.display_output.remove_display_source(display)
        Window.remove_widget(output)
        with Window.canvas.before:
            graphics.PushMatrix()
            self._corner, self._scale = graphics.Translate(0, 0), graphics.Scale(1, 1, 1)
            self._beneath = graphics.Canvas()
        Window.canvas.before.add(display.container.canvas)
        Window.canvas.before.add(graphics.PopMatrix())
        self._fit()
        display.show_slide(SLIDE)
        self._slide = display.get_slide(SLIDE)
        stop_clipping(display)
        stop_clipping(self._slide)
        display.bind(current=self._slide_changed)
        self._refit = Clock.create_trigger(self._fit, REFIT_AFTER_S)
        if not self._settings.get("beside_playfield"):
            Window.bind(size=self._resized)
        Clock.schedule_interval(self.refresh, 0)

    def refresh(self, seconds: float) -> None:
        self.state.advance(seconds)
        if any([widget.screen.refresh() for widget in self.widgets]):  # noqa: C419 (every one is refreshed)
            Window.canvas.ask_update()

    def _fit(self, *args: Any) -> None:
        self.place(*fill(Window.size))

    def place(self, pixels: Box, zoom: float) -> None:
        """From the window's top left. On the desktop, the playfield says where."""
        self._corner.xy, width, self.zoom = (pixels.x, Window.height - pixels.bottom), pixels.w / zoom, zoom
        self._scale.xyz = self.zoom, self.zoom, 1
        self.display.native_size = width, HEIGHT
        for frame in (self.display.container, self.display, *self.display.slides):
            frame.size = self.display.native_size
        for widget in self.widgets:
            widget.fit()

    def _resized(self, *args: Any) -> None:
        self._refit.cancel()
        self._refit()

    def _slide_changed(self, display: Any, name: str) -> None:
        """MC draws only the top slide. The monitor shows through one whose background is not solid."""
        self._beneath.clear()
        if name != SLIDE and display.get_slide(name).background_color[3] < 1:
            self._beneath.add(self._slide.canvas)
