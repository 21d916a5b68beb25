"""Colours, as the (red, green, blue, alpha) fractions that Kivy takes."""

from dataclasses import dataclass

Color = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1.0) -> Color:
    """The colour of a hex code such as "ffb347" or "#ffb347"."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, alpha


def to_hex(color: Color) -> str:
    """Six hex digits, for markup and MPF's YAML."""
    return bytes(round(part * 255) for part in color[:3]).hex()


def with_alpha(color: Color, alpha: float) -> Color:
    return color[0], color[1], color[2], alpha


def mix(start: Color, end: Color, share: float) -> Color:
    """The colour `share` of the way from start to end."""
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


WHITE = rgb("ffffff")
BLACK = rgb("000000")
INK = rgb("070b18")  # the darkest background, and text on an accent
PANEL = rgb("111a30")
PANEL_RAISED = rgb("1d2a48")
LINE = rgb("324268")
TEXT = rgb("eef2fb")
MUTED = rgb("9aa8c7")
GOOD = rgb("5fdc8b")
WARNING = rgb("ffc94d")
BAD = rgb("ff6b72")

PLAYER_COLORS = tuple(rgb(code) for code in ("ff9a3d", "3fdcec", "ff72c0", "c5ee52", "b296ff", "ff6257"))


@dataclass(frozen=True)
class Palette:
    """What sets one game's look apart. Everything else is shared."""

    accent: Color  # what to look at or press next
    secondary: Color  # headings and supporting marks
    sky: Color  # the background's base
    nebula: Color  # the clouds in the background

    @classmethod
    def from_hex(cls, accent: str, secondary: str, sky: str, nebula: str) -> Palette:
        return cls(rgb(accent), rgb(secondary), rgb(sky), rgb(nebula))


AMBER = Palette.from_hex(accent="ffb84a", secondary="6fd3ff", sky="060a1a", nebula="2c2466")
ICE = Palette.from_hex(accent="6fd3ff", secondary="ff7a59", sky="06122a", nebula="14457a")
