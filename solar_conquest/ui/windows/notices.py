"""Windows that tell something, or ask yes or no."""

from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Event
from solar_conquest.engine.board import POD_PRICE, POSITIONS, Card, Position
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art, markers
from solar_conquest.ui.kit.form import PALETTE, Form, Press
from solar_conquest.ui.kit.writer import CENTER, Writer
from solar_conquest.ui.layout import layout
from solar_conquest.ui.windows.fuel import PodWindow
from solar_conquest.ui.windows.window import CLOSING_KEYS, Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

CARD_SIZE = (400, 230)
CARD_EFFECTS = {
    "move": "The ship jumps straight to {place} and lands there.",
    "win_bank": "Take any property from the Bank, free.",
    "win_player": "Take any property from another player, free.",
    "lose_bank": "Give one of your properties back to the Bank.",
    "windfall": "Collect {cash}, then roll again.",
    "stay": "The shields go up, and the ship stays where it is.",
}


class Message(Window):
    def __init__(self, table: "Table", title: str, text: str) -> None:
        super().__init__(table)
        self.title, self.text = title, text

    def frame(self, pen: Form) -> Box:
        self.extent = 520, 136 + 22 * len(pen.wrap(self.text, 520 - 44))
        return super().frame(pen)

    def paint_body(self, pen: Form, body: Box) -> None:
        pen.write_lines(self.text, body)


class Confirmation(Message):
    def __init__(self, table: "Table", title: str, text: str, label: str, confirmed: Press, key: str = "y") -> None:
        super().__init__(table, title, text)
        self._label, self._confirmed, self._keys = label, confirmed, ["y", key]

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.dismiss, ["n"]), Button(self._label, self._confirm, self._keys, danger=True)]

    def _confirm(self) -> None:
        self.dismiss()
        self._confirmed()


class StationNotice(Message):
    def __init__(self, table: "Table", station: Position, bonuses: list[Event]) -> None:
        assert table.game
        news = " ".join(map(table.game.describe, bonuses)) or "The Bank has no Fuel Pod left to give."
        super().__init__(
            table, station.name, f"{news} Fuel Pods can be bought and sold here for {dollars(POD_PRICE)} each."
        )

    def buttons(self) -> list[Button]:
        return [Button("Trade pods…", self._trade, ["f"]), *super().buttons()]

    def _trade(self) -> None:
        self.dismiss()
        self.table.open(PodWindow(self.table))


class LaserResult(Window):
    extent = (520, 220)

    def __init__(self, table: "Table", shot: Event) -> None:
        super().__init__(table)
        self.shot = shot
        self.title = {"missed": "Missed", "hit": "A hit!", "destroyed": "Direct hit!"}[shot.kind]

    def paint_body(self, pen: Form, body: Box) -> None:
        dice, text = body.cut_left(130, 18)
        art.draw_dice(pen, dice.center, 58, self.shot.dice)
        pen.write_lines(f"{self.game.describe(self.shot)} The shot burnt {self.shot.quantity} fuel.", text.inset(0, 12))


def draw_shift_card(pen: Writer, box: Box, card: Card) -> None:
    pen.panel(box, theme.mix(theme.INK, PALETTE.nebula, 0.7), PALETTE.secondary, 14)
    emblem = box.at(0.5, 0.25)
    pen.glow(*emblem, 56, PALETTE.secondary)
    if card.effect == "move":
        markers.draw_portrait(pen, card.to, emblem, 32)
    else:
        pen.write({"windfall": "✦", "stay": "☄"}.get(card.effect, "⚖"), emblem, 54, align=CENTER)
    text = box.inset(16).cut_top(92)[1]
    pen.write(card.title, text.row(0, 32), TypeScale.HEADING - 2, align=CENTER, bold=True)
    effect = CARD_EFFECTS[card.effect].format(place=POSITIONS[card.to].name, cash=dollars(card.cash))
    pen.write_lines(effect, text.cut_top(36)[1], 15, theme.TEXT, CENTER)
    cost = f"Burns {card.fuel} fuel" if card.fuel else "Burns no fuel"
    pen.write(cost, text.cut_bottom(22)[0], color=PALETTE.accent, align=CENTER, bold=True)


class ShiftCardWindow(Window):
    title = "Doubles: a Shift card"
    extent = (CARD_SIZE[0] + 44, CARD_SIZE[1] + 126)

    def __init__(self, table: "Table", card: Card) -> None:
        super().__init__(table)
        self.card = card

    def paint_body(self, pen: Form, body: Box) -> None:
        draw_shift_card(pen, body, self.card)


class NewPlayerWindow(Window):
    """It lies under the board, so that what the last player did stays in view."""

    modal = False

    def frame(self, pen: Form) -> Box:
        return layout(pen.screen).strip

    def buttons(self) -> list[Button]:
        hint = "Switch Pause off: no more of these windows, and computers play unseen"
        return [
            Button("Stop pausing", self._stop_pausing, hint=hint),
            Button("Start turn", self.dismiss, (*CLOSING_KEYS, "escape"), primary=True, hint="Space or Enter"),
        ]

    def paint(self, pen: Form) -> None:
        frame, player = self.frame(pen), self.game.current
        color = art.player_color(player.number)
        pen.panel(frame, theme.mix(theme.PANEL, color, 0.16), color)
        icon, rest = self.paint_buttons(pen, frame.inset(16, 15)).cut_left(44, 10)
        art.draw_ship(pen, icon.center, 26, player.number)
        who = f"a {player.level} computer" if player.level else "human"
        pen.caption(f"New player: Player {player.number}, {who}", rest.row(0, 14))
        pen.write(f"{player.name}'s turn", rest.cut_top(16)[1], TypeScale.HEADING, bold=True)

    def _stop_pausing(self) -> None:
        self.table.settings.pause = False
        self.dismiss()
