"""The lamps' plastic inserts, dark and lit."""

from PIL import Image, ImageFilter

from liftoff.desktop.art.painter import DARK, WHITE, Ink, Painter, blend, ink, star, text_width
from mpf_platforms.desktop.layout import Insert, heading

HALO = 0.9  # inches of glow round a lit insert


def _text_size(insert: Insert) -> float:
    if insert.shape == "pill":
        return insert.size * 1.4
    room = insert.size * (1.0 if insert.shape == "star" else 1.65)
    return min(insert.size * (0.9 if insert.shape == "star" else 1.4), room / text_width(insert.text, 1))


def _half_length(insert: Insert) -> float:
    return max(0, text_width(insert.text, _text_size(insert)) / 2 - 0.1) if insert.shape == "pill" else 0


def _shape(painter: Painter, insert: Insert, grow: float, color: Ink) -> None:
    (x, y), size = insert.at, insert.size + grow
    if insert.shape == "pill":
        painter.line([(x - _half_length(insert), y), (x + _half_length(insert), y)], size, color)
    elif insert.shape == "star":
        painter.fill(star(insert.at, size + grow, size * 0.68, 8), color)
    elif insert.shape == "arrow":
        corners = [(heading(insert.facing + turn), reach) for turn, reach in ((0, 1.5), (135, 1.2), (225, 1.2))]
        size += grow / 2
        painter.fill([(x + across * size * reach, y + down * size * reach) for (across, down), reach in corners], color)
    else:
        painter.disc(insert.at, size, color)


def draw_dark(painter: Painter, insert: Insert) -> None:
    if insert.shape != "planet":
        _shape(painter, insert, 0.07, ink(blend(DARK, insert.color, 0.42)))
        _shape(painter, insert, 0, ink(blend(DARK, insert.color, 0.17)))
    if insert.text:
        painter.text(insert.text, insert.at, _text_size(insert), ink(blend(DARK, insert.color, 0.62)))
    if insert.caption:
        below = insert.at[0], insert.at[1] + insert.size + 0.36
        painter.text(insert.caption, below, 0.37, ink(blend(WHITE, insert.color, 0.5), 0.85))


def lit_sprite(insert: Insert, scale: float) -> tuple[Image.Image, tuple[float, float, float, float]]:
    """The lit insert with its glow, and its left, top, width and height on the table."""
    tall = insert.size * (1.4 if insert.shape == "arrow" else 1) + HALO
    wide = tall + _half_length(insert)
    size, origin = (2 * wide, 2 * tall), (insert.at[0] - wide, insert.at[1] - tall)
    halo, face = Painter(size, scale, "RGBA", origin, oversample=1), Painter(size, scale, "RGBA", origin)
    _shape(halo, insert, 0.17, ink(insert.color, 0.8))
    sprite = Image.new("RGBA", halo.pixels, insert.color)
    sprite.putalpha(halo.finished().getchannel("A").filter(ImageFilter.GaussianBlur(HALO * scale / 3)))
    if insert.shape != "planet":
        _shape(face, insert, 0.05, ink(insert.color))
        _shape(face, insert, -0.08, ink(blend(insert.color, WHITE, 0.45)))
    if insert.shape == "cap":
        face.fill(star(insert.at, insert.size * 0.82, insert.size * 0.41, 10), ink(blend(insert.color, "#ff3c00", 0.6)))
    if insert.text:
        face.text(insert.text, insert.at, _text_size(insert), ink(DARK))
    sprite.alpha_composite(face.finished())
    return sprite, (*origin, sprite.width / scale, sprite.height / scale)
