"""The playfield from above, and where each switch and lamp is on it."""

import io
from typing import Any

from mpf_platforms.desktop.layout import LENGTH, WIDTH, LayoutError, read_layout

SIZE = 600, 1200


class Playfield:
    """A table with no drawn playfield has only the `x` and `y` of its devices."""

    def __init__(self, config: dict[str, Any]) -> None:
        try:
            self.layout = read_layout(config)
        except LayoutError:
            self.layout = None  # type: ignore[assignment]
        devices = {**config.get("switches", {}), **config.get("lights", {})}
        self.places: dict[str, list[tuple[float, float]]] = {
            name: [(float(device["x"]), float(device["y"]))]
            for name, device in devices.items()
            if device and device.get("x") is not None and device.get("y") is not None
        }
        if self.layout:
            drawn: dict[str, list[tuple[float, float]]] = {}
            for name, (x, y) in [*self.layout.switch_places(), *((one.light, one.at) for one in self.layout.inserts)]:
                drawn.setdefault(name, []).append((x / WIDTH, y / LENGTH))
            self.places |= drawn

    def picture(self) -> bytes:
        from PIL import Image

        from liftoff.desktop.art.camera import Camera
        from liftoff.desktop.art.picture import draw_still

        image = draw_still(self.layout, Camera.overhead(SIZE)).image if self.layout else Image.new("RGB", SIZE)
        image.save(file := io.BytesIO(), "JPEG", quality=85)
        return file.getvalue()
