"""The look that every game shares: colours, type, panels, glows, stars and planets.

Importing this opens no window. The functions that return a texture need one to be open, and cache their result.
"""

from liftoff.graphics.colors import (
    AMBER,
    BAD,
    BLACK,
    GOOD,
    ICE,
    INK,
    LINE,
    MUTED,
    PANEL,
    PANEL_RAISED,
    PLAYER_COLORS,
    TEXT,
    WARNING,
    WHITE,
    Color,
    Palette,
    mix,
    rgb,
    to_hex,
    with_alpha,
)
from liftoff.graphics.drawing import draw_glow, draw_panel, draw_sphere, draw_text, text_texture
from liftoff.graphics.planets import PLANETS, Surface, sphere
from liftoff.graphics.textures import disc, glow, gradient, star_field, to_texture
from liftoff.graphics.typography import FONT, FONT_DIGITS, FONT_SYMBOLS, TypeScale

__all__ = [
    "AMBER",
    "BAD",
    "BLACK",
    "FONT",
    "FONT_DIGITS",
    "FONT_SYMBOLS",
    "GOOD",
    "ICE",
    "INK",
    "LINE",
    "MUTED",
    "PANEL",
    "PANEL_RAISED",
    "PLANETS",
    "PLAYER_COLORS",
    "TEXT",
    "WARNING",
    "WHITE",
    "Color",
    "Palette",
    "Surface",
    "TypeScale",
    "disc",
    "draw_glow",
    "draw_panel",
    "draw_sphere",
    "draw_text",
    "glow",
    "gradient",
    "mix",
    "rgb",
    "sphere",
    "star_field",
    "text_texture",
    "to_hex",
    "to_texture",
    "with_alpha",
]
