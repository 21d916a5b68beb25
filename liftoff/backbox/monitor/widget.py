"""The MC widget `monitor`, which shows all of the monitor or one part of it, at any size."""

from typing import Any

from kivy import graphics
from mpfmc.uix.widget import Widget

from liftoff.backbox.monitor.screen import PARTS, Screen


class MonitorWidget(Widget):
    widget_type_name = "monitor"

    def __init__(self, mc: Any, config: dict[str, Any], key: str | None = None, **kwargs: Any) -> None:
        self._monitor = mc.monitor
        self._band = PARTS[config["part"]]
        self.screen = Screen(self._monitor.scene, self._monitor.state, self._band)
        super().__init__(mc=mc, config=config, key=key)
        with self.canvas:
            graphics.PushMatrix()
            self._to_pixels = graphics.Scale(1, 1, 1)
            self._corner = graphics.Translate(0, 0)
        self.canvas.add(self.screen.canvas)
        self.canvas.add(graphics.PopMatrix())
        self.bind(pos=self._place)
        self._monitor.widgets.append(self)
        self.fit()

    def fit(self) -> None:
        """It draws in the window's own pixels, so that its text is sharp however the display is scaled."""
        whole, zoom = self._monitor.display.width, self._monitor.zoom
        share = (self.config["wide"] or whole) / whole
        self.size = whole * share, (self._band[1] - self._band[0]) * share
        self.screen.fit(whole, zoom * share)
        self._to_pixels.xyz = 1 / zoom, 1 / zoom, 1
        self._place()

    def on_container_parent(self, container: Any, parent: Any) -> None:
        super().on_container_parent(container, parent)
        container.z = container.z or -1  # MC would draw a later widget of the same z beneath this one

    def prepare_for_removal(self) -> None:
        super().prepare_for_removal()
        if self in self._monitor.widgets:
            self._monitor.widgets.remove(self)

    def _place(self, *args: Any) -> None:
        """On a whole pixel, once its container has moved it by the anchor's offset."""
        zoom, offsets = self._monitor.zoom, zip(self.pos, self.anchor_offset_pos, strict=True)
        self._corner.xy = [round((at + offset) * zoom) - offset * zoom for at, offset in offsets]


widget_classes = [MonitorWidget]
