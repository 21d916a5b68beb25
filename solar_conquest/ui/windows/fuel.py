"""Taking fuel, and trading Fuel Pods."""

from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Action, Refused
from solar_conquest.engine.actions import ActionKind
from solar_conquest.engine.board import POD_PRICE, POSITIONS, TANK
from solar_conquest.engine.entries import parse_amount, read_number
from solar_conquest.engine.events import dollars
from solar_conquest.engine.routes import spaces_to_escape
from solar_conquest.players.suggestions import suggest_fuel, suggest_pods
from solar_conquest.ui.kit.form import Field, Form
from solar_conquest.ui.kit.writer import RIGHT
from solar_conquest.ui.windows.window import Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table


def fuel_window(table: "Table") -> Window:
    return PodWindow(table) if table.game and table.game.bank_buys() else FuelWindow(table)


class QuantityWindow(Window):
    extent = (620, 310)

    def __init__(self, table: "Table", suggested: int) -> None:
        super().__init__(table)
        self.quantity = self.editing = Field(str(suggested))

    def paint_quantity(self, pen: Form, row: Box, label: str, most: int, price: int) -> None:
        caption, less, entry, more, fill, total = row.columns(3.4, 2, 4, 2, 3, 11, gap=6)
        number = read_number(self.quantity.text)
        pen.write(label, caption)
        pen.button("−", less, partial(self._set, (number or 0) - 1, most), ["down"], name="Less")
        pen.field("Quantity", entry, self.quantity)
        pen.button("+", more, partial(self._set, (number or 0) + 1, most), ["up"], name="More")
        pen.button("Max", fill, partial(self._set, most, most))
        cost = dollars(number * price) if number is not None and 0 <= number <= most else "–"
        pen.write(f"Total {cost}", total, TypeScale.HEADING, align=RIGHT, bold=True)

    def confirm(self, kind: ActionKind, most: int, field: str) -> None:
        try:
            number = parse_amount(self.quantity.text, 0, most, field)
        except Refused as refusal:
            self.refuse(refusal, self.quantity)
        else:
            self.table.close(self, *([Action(kind, number)] if number else []))

    def _set(self, number: int, most: int) -> None:
        self.quantity.text, self.quantity.faulty = str(max(0, min(number, most))), False
        self.edited(self.quantity)


class FuelWindow(QuantityWindow):
    def __init__(self, table: "Table") -> None:
        assert table.game
        super().__init__(table, suggest_fuel(table.game))
        self.title = f"Fuel at {POSITIONS[table.game.actor.position].name}"

    def paint_body(self, pen: Form, body: Box) -> None:
        game, player = self.game, self.game.actor
        price = game.fuel_price(player.position, player.number) or 0
        tiles, rest = body.cut_top(62, 18)
        figures = {
            "Price per unit": dollars(price) if price else "Free",
            "Spaces to escape": str(spaces_to_escape(player.position) or "Not in orbit"),
            "Cash on hand": dollars(player.cash),
            "Fuel held": f"{player.fuel} of {TANK}",
        }
        pen.figures(tiles, figures)
        self.paint_quantity(pen, rest.row(0, 40), "Units", game.most_fuel(), price)
        note = game.refusal(Action("take_fuel", 1)) or "The number filled in is a suggestion."
        if game.can("fire") and game.most_fuel():
            note += " After taking fuel you cannot fire this turn."
        pen.write_lines(note, rest.cut_top(56)[1], 14, theme.MUTED)

    def buttons(self) -> list[Button]:
        take = partial(self.confirm, "take_fuel", self.game.most_fuel(), "Units")
        return [Button("Cancel", self.dismiss), Button("Take fuel", take, ["enter"], primary=True)]


class PodWindow(QuantityWindow):
    title = "Fuel Pods"

    def __init__(self, table: "Table") -> None:
        assert table.game
        self.suggested = suggest_pods(table.game)
        super().__init__(table, abs(self.suggested))

    def paint_body(self, pen: Form, body: Box) -> None:
        game, player = self.game, self.game.actor
        tiles, rest = body.cut_top(62, 18)
        figures = {
            "Pods carried": str(player.pods),
            "Bank's supply": str(game.pod_supply),
            "Price each": dollars(POD_PRICE),
            "Cash on hand": dollars(player.cash),
        }
        pen.figures(tiles, figures)
        self.paint_quantity(pen, rest.row(0, 40), "Pods", max(player.pods, game.most_pods()), POD_PRICE)
        advice = f"{'buy' if self.suggested > 0 else 'sell'} {abs(self.suggested)}" if self.suggested else "no trade"
        note = f"Suggested: {advice}. A pod on a planet or moon of your own gives you free fuel there."
        pen.write_lines(note, rest.cut_top(56)[1], 14, theme.MUTED)

    def buttons(self) -> list[Button]:
        game = self.game
        trades: list[tuple[str, ActionKind, int, bool]] = [("Sell", "sell_pods", game.actor.pods, self.suggested < 0)]
        if not game.debt:
            trades.append(("Buy", "buy_pods", game.most_pods(), self.suggested >= 0))
        buttons = [Button("Cancel", self.dismiss)]
        for label, kind, most, suggested in trades:
            refusal, primary = game.refusal(Action(kind, 1)), suggested or len(trades) == 1
            press = None if refusal else partial(self.confirm, kind, most, f"Pods to {label.lower()}")
            buttons.append(Button(label, press, ["enter"] if primary else [], primary, hint=refusal or ""))
        return buttons
