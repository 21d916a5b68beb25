"""The face of a Shift card."""

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine.board import POSITIONS, Card
from solar_conquest.engine.events import dollars
from solar_conquest.ui import markers
from solar_conquest.ui.art import PALETTE
from solar_conquest.ui.writer import CENTER, Writer

SIZE = (400, 230)
EFFECTS = {
    "move": "The ship jumps straight to {place} and lands there.",
    "win_bank": "Take any property from the Bank, free.",
    "win_player": "Take any property from another player, free.",
    "lose_bank": "Give one of your properties back to the Bank.",
    "windfall": "Collect {cash}, then roll again.",
    "stay": "The shields go up, and the ship stays where it is.",
}


def draw(pen: Writer, box: Box, card: Card) -> None:
    pen.panel(box, theme.mix(theme.INK, PALETTE.nebula, 0.7), PALETTE.secondary, 14)
    emblem = box.at(0.5, 0.25)
    pen.glow(*emblem, 56, PALETTE.secondary)
    if card.effect == "move":
        markers.draw_portrait(pen, card.to, emblem, 32)
    else:
        pen.write({"windfall": "✦", "stay": "☄"}.get(card.effect, "⚖"), emblem, 54, align=CENTER)
    text = box.inset(16).cut_top(92)[1]
    pen.write(card.title, text.row(0, 32), TypeScale.HEADING - 2, align=CENTER, bold=True)
    effect = EFFECTS[card.effect].format(place=POSITIONS[card.to].name, cash=dollars(card.cash))
    pen.write_lines(effect, text.cut_top(36)[1], 15, theme.TEXT, CENTER)
    cost = f"Burns {card.fuel} fuel" if card.fuel else "Burns no fuel"
    pen.write(cost, text.cut_bottom(22)[0], color=PALETTE.accent, align=CENTER, bold=True)
