"""Makes each table's monitor/ folder, for MPF Monitor, from its config/playfield.yaml.

Run `python -m tools.monitor_layouts [TABLE ...]` after moving anything on a playfield.
"""

import sys
from pathlib import Path
from typing import Any

from PIL import Image

from liftoff.desktop.art.camera import Camera
from liftoff.desktop.art.parts import draw_at_rest
from liftoff.launcher.launch import Launch
from liftoff.paths import table_folder, tables
from mpf_platforms.desktop.layout import read_layout

PIXELS = 600, 1200
HEADER = "# Made from config/playfield.yaml by tools/monitor_layouts.py. Change that file, not this one."
CABINET_ROW = 0.955  # the coin, start and tilt switches have no place on the playfield, so they go on the apron
# Without this, MPF Monitor opens with its playfield hidden.
WINDOWS = r"""[windows]
pf\visible=true
pf\pos=@Point(20 20)
pf\size=@Size(420 840)
devices\visible=true
devices\pos=@Point(460 20)
"""


def machine_config(folder: Path) -> dict[str, Any]:
    return dict(Launch(folder).load("load_mpf_config").get_machine_config())


def layout_text(config: dict[str, Any]) -> str:
    lines = [HEADER, "device_size: 0.04", "light:"]
    for name, light in config["lights"].items():
        if light.get("x") is not None:
            lines.append(f"  {name}: {{x: {light['x']}, y: {light['y']}}}")
    lines.append("switch:")
    off_the_playfield = [name for name, switch in config["switches"].items() if switch.get("x") is None]
    lamps = {(light.get("x"), light.get("y")) for light in config["lights"].values()}
    for name, switch in config["switches"].items():
        x, y = switch.get("x"), switch.get("y")
        if name in off_the_playfield:
            x, y = 0.025 + 0.037 * off_the_playfield.index(name), CABINET_ROW
        elif (x, y) in lamps:
            x += 0.037  # or the lamp would hide it
        lines.append(f"  {name}: {{x: {x:.4g}, y: {y}, size: 0.028}}")
    return "\n".join(lines) + "\n"


def picture(config: dict[str, Any]) -> Image.Image:
    return draw_at_rest(read_layout(config), Camera.overhead(PIXELS))


def main() -> None:
    for folder in [table_folder(name) for name in sys.argv[1:]] or tables().values():
        config, monitor = machine_config(folder), folder / "monitor"
        monitor.mkdir(exist_ok=True)
        (monitor / "monitor.yaml").write_text(layout_text(config))
        (monitor / "settings.ini").write_text(WINDOWS)
        picture(config).save(monitor / "playfield.jpg", quality=88)
        print(f"Wrote {monitor}")


if __name__ == "__main__":
    main()
