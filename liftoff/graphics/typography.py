"""Fonts, all shipped with Kivy, and the type scale."""

from importlib.resources import files

_FOLDER = files("kivy") / "data" / "fonts"

FONT = "Roboto"  # registered by Kivy, with bold and italic
FONT_DIGITS = str(_FOLDER / "RobotoMono-Regular.ttf")
FONT_SYMBOLS = str(_FOLDER / "DejaVuSans.ttf")  # arrows, stars, ticks and more alphabets


class TypeScale:
    """Font sizes in pixels on a screen 720 high. Multiply by height / 720."""

    CAPTION = 13
    BODY = 16
    LEAD = 19
    HEADING = 24
    TITLE = 36
    DISPLAY = 60
    HERO = 96
