"""A pen that also draws controls, and remembers where they are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import Color, TypeScale
from solar_conquest.ui.kit.writer import CENTER, Writer

PALETTE = theme.AMBER
DISABLED = theme.rgb("5d6a8a")
NOWHERE = Box(0, 0, 0, 0)

Press = Callable[[], object]
Hint = str | Callable[[], str]


@dataclass(eq=False)
class Field:
    """Text that the user can edit."""

    text: str
    faulty: bool = False


@dataclass(frozen=True)
class Control:
    name: str
    box: Box
    press: Press | None = None  # None while disabled
    keys: Sequence[str] = ()
    hint: Hint = ""
    field: Field | None = None
    radius: float = 8


class Form(Writer):
    def __init__(self, size: Sequence[float]) -> None:
        super().__init__(size)
        self.controls: dict[str, Control] = {}

    def spot(
        self, name: str, box: Box, press: Press | None, keys: Sequence[str] = (), hint: Hint = "", radius: float = 8
    ) -> None:
        """Make an area clickable without drawing anything."""
        self.controls[name] = Control(name, box, press, keys, hint, radius=radius)

    def shortcut(self, key: str, press: Press) -> None:
        self.spot(f"key {key}", NOWHERE, press, [key])

    def button(
        self,
        label: str,
        box: Box,
        press: Press | None,
        keys: Sequence[str] = (),
        *,
        name: str = "",
        hint: str = "",
        primary: bool = False,
        selected: bool = False,
        danger: bool = False,
        size: float = TypeScale.BODY,
    ) -> None:
        fill, border, ink = theme.PANEL_RAISED, theme.LINE, theme.TEXT
        if not press:
            fill, border, ink = theme.PANEL, theme.PANEL_RAISED, DISABLED
        elif primary or danger:
            fill = border = theme.BAD if danger else PALETTE.accent
            ink = theme.INK
        elif selected:
            fill, border = theme.mix(theme.PANEL, PALETTE.secondary, 0.25), PALETTE.secondary
        self.panel(box, fill, border)
        self.write(label, box.inset(4, 0), size, ink, CENTER, bold=True)
        self.spot(name or label, box, press, keys, hint)

    def check_box(
        self,
        label: str,
        box: Box,
        ticked: bool,
        press: Press | None,
        keys: Sequence[str] = (),
        hint: str = "",
        name: str = "",
    ) -> None:
        ink = theme.TEXT if press else DISABLED
        square = Box.around(box.x + 18, box.center[1], 20, 20)
        if ticked:
            self.panel(square, PALETTE.secondary if press else DISABLED, None, 5)
            self.polyline([square.at(0.22, 0.52), square.at(0.43, 0.73), square.at(0.8, 0.28)], theme.INK, 2.6)
        else:
            self.panel(square, theme.INK, theme.MUTED if press else DISABLED, 5)
        self.write(label, box.cut_left(38)[1], color=ink)
        self.spot(name or label, box, press, keys, hint)

    def field(self, name: str, box: Box, field: Field, enabled: bool = True, hint: str = "") -> None:
        border = theme.BAD if field.faulty else theme.LINE if enabled else theme.PANEL_RAISED
        self.panel(box, theme.INK if enabled else theme.PANEL, border, 6)
        self.write(field.text, box.inset(10, 0), color=theme.TEXT if enabled else DISABLED)
        self.controls[name] = Control(name, box, hint=hint, field=field if enabled else None, radius=6)

    def caption(self, text: str, box: Box, align: float = 0, color: Color = theme.MUTED) -> None:
        self.write(text, box, TypeScale.CAPTION, color, align)

    def figures(self, box: Box, figures: dict[str, str]) -> None:
        """A row of tiles, each with a caption over a value."""
        for tile, (caption, value) in zip(box.columns(*[1] * len(figures), gap=8), figures.items(), strict=True):
            self.panel(tile, theme.PANEL_RAISED, None)
            top, bottom = tile.inset(4, 7).cut_top(18)
            self.caption(caption, top, CENTER)
            self.write(value, bottom, TypeScale.LEAD, align=CENTER, bold=True)

    def meter(self, box: Box, share: float, color: Color) -> None:
        self.rect(box, theme.LINE)
        self.rect(box._replace(w=box.w * share), color)
