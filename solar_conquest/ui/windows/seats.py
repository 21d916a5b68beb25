"""Controls that several windows use for players and settings."""

from collections.abc import Callable
from functools import partial

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import Level, Player
from solar_conquest.ui import art
from solar_conquest.ui.kit.form import DISABLED, PALETTE, Form
from solar_conquest.ui.kit.writer import CENTER

SETTINGS = {  # by label: the field of Settings, and what it does
    "Laser": ("laser", "Ships may fire at each other"),
    "Pause": ("pause", "Stop before each turn, and show what the computers do"),
    "Nav Lines": ("nav_lines", "Draw the route between positions"),
}
PLAYED_BY: dict[Level | None, tuple[str, str]] = {
    None: ("Human", "A person at this screen"),
    "strong": ("Strong", "The best computer player"),
    "steady": ("Steady", "A computer that follows a few rules of thumb"),
    "random-legal": ("Random", "A computer that does any legal thing"),
}


def draw_level_picker(
    pen: Form, box: Box, number: int, chosen: Level | None, pick: Callable[[Level | None], None]
) -> None:
    for cell, (level, (label, hint)) in zip(box.columns(1, 1, 1, 1, gap=3), PLAYED_BY.items(), strict=True):
        pen.button(
            label, cell, partial(pick, level), name=f"{label} {number}", hint=hint, selected=level == chosen, size=13
        )


def draw_level_captions(pen: Form, box: Box) -> None:
    pen.caption("Computer", box.columns(1, 3, gap=3)[1], CENTER)


def draw_player_row(pen: Form, row: Box, player: Player | None, selected: bool, enabled: bool) -> Box:
    """A selectable row for a player, or for the Bank. Returns its free right-hand part."""
    fill = theme.mix(theme.PANEL, PALETTE.secondary, 0.25) if selected else theme.PANEL_RAISED
    pen.panel(row, fill if enabled else theme.PANEL, PALETTE.secondary if selected else theme.PANEL_RAISED)
    icon, rest = row.inset(10, 5).cut_left(30, 8)
    name, rest = rest.cut_left(190, 8)
    if player:
        art.draw_ship(pen, icon.center, 16, player.number)
    else:
        pen.write("$", icon, 20, theme.MUTED, CENTER, bold=True)
    pen.write(player.name if player else "The Bank", name, color=theme.TEXT if enabled else DISABLED, bold=True)
    return rest
