"""The strip of keys beside the table, and the key caps that label its switches."""

from collections.abc import Mapping

from PIL import Image

from liftoff.desktop.keys import DRAIN, PARK, PAUSE, switch_keys
from liftoff.desktop.painter import Ink, Painter, ink, text_width
from liftoff.graphics import theme
from mpf_platforms.desktop.layout import LENGTH, WIDTH, Layout

LEGEND_WIDTH, HEIGHT = 160, 720
MARGIN, CAP_HEIGHT = 14, 20
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _ink(color: theme.Color) -> Ink:
    return ink(f"#{theme.to_hex(color)}")


def _write(painter: Painter, text: str, x: float, y: float, size: float, color: Ink) -> None:
    size = min(size, (LEGEND_WIDTH - 6 - x) / max(0.1, text_width(text, 1)))
    painter.text(text, (x + text_width(text, size) / 2, y), size, color)


def _draw_cap(painter: Painter, key: str, x: float, y: float) -> float:
    """Returns where the next thing in the row goes."""
    width = CAP_HEIGHT if key in ARROWS else max(CAP_HEIGHT, text_width(key.capitalize(), 12) + 12)
    for inset, color in ((0, theme.LINE), (1, theme.PANEL_RAISED)):
        left, right, top, bottom = x + 4, x + width - 4, y - CAP_HEIGHT / 2 + 4, y + CAP_HEIGHT / 2 - 4
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        painter.fill(corners, _ink(color))
        painter.line(corners, 4 - inset, _ink(color))
    middle = x + width / 2
    if key in ARROWS:
        across, down = ARROWS[key]
        tips = ((5, 0), (-4, 5), (-4, -5))
        painter.fill([(middle + a * across - b * down, y + a * down + b * across) for a, b in tips], _ink(theme.TEXT))
    else:
        painter.text(key.capitalize(), (middle, y), 12, _ink(theme.TEXT))
    return x + width + 4


def draw_legend(layout: Layout, labels: Mapping[str, str], scale: float) -> Image.Image:
    """`labels` are the switches' own. `scale` is 1 in a window 720 pixels high."""
    buttons: dict[str, list[str]] = {}
    for key, switch in layout.buttons.items():
        buttons.setdefault(switch, []).append(key)
    groups = {
        "PLAY": [
            (buttons.pop(layout.start, []), "Start"),
            (["space", "down"], "Plunger"),
            (["shift", "left"], "Left flip"),
            (["shift", "right"], "Right flip"),
            (["z", "up", "/"], "Nudge"),
            ([PAUSE], "Pause"),
            (["esc"], "Quit"),
        ],
        "CABINET": [(keys, labels[switch]) for switch, keys in sorted(buttons.items(), key=lambda item: item[0])],
        "TRY THE RULES": [
            ([PARK], "Park the ball"),
            ([], "Then click a switch,"),
            ([], "or press its key."),
            ([DRAIN], "Drain it"),
        ],
    }
    painter = Painter((LEGEND_WIDTH, HEIGHT), scale)
    painter.image.paste(_ink(theme.INK)[:3], (0, 0, *painter.image.size))
    y = 28.0
    for heading, rows in groups.items():
        _write(painter, heading, MARGIN, y, 12, ink(layout.look.accent))
        y += 28
        for keys, meaning in rows:
            x: float = MARGIN
            for key in keys:
                x = _draw_cap(painter, key, x, y)
            _write(
                painter, meaning, x + (3 if keys else 0), y, 13, _ink(theme.TEXT if heading == "PLAY" else theme.MUTED)
            )
            y += 28
        y += 22
    return painter.finished()


def draw_switch_keys(layout: Layout, scale: float) -> Image.Image:
    """A clear sheet to lay over the table. `scale` is pixels to the inch."""
    keys = {switch: key for key, switch in switch_keys(layout).items()}
    painter = Painter((WIDTH, LENGTH), scale, "RGBA")
    for switch, at in layout.switch_places():
        painter.disc(at, 0.5, _ink(theme.WHITE))
        painter.disc(at, 0.43, _ink(theme.INK))
        painter.text(keys.get(switch, "").upper(), at, 0.64, _ink(theme.WHITE))
    return painter.finished()
