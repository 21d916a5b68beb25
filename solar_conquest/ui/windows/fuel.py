"""Taking fuel, and trading Fuel Pods."""

import math
from functools import partial

from solar_conquest.engine import DECLARE_BANKRUPTCY, Action, Refused
from solar_conquest.engine.actions import ActionKind
from solar_conquest.engine.board import POD_PRICE, POSITIONS, TANK
from solar_conquest.engine.entries import parse_amount, read_number
from solar_conquest.engine.events import dollars
from solar_conquest.engine.routes import spaces_to_escape
from solar_conquest.players.suggestions import suggest_fuel, suggest_pods
from solar_conquest.ui.widgets import Button, load_kv
from solar_conquest.ui.windows.dialog import Dialog


class QuantityWindow(Dialog):
    def describe(self, figures: dict[str, str], label: str, most: int, price: int, note: str) -> None:
        ids, number = self.ids, read_number(self.ids.quantity.text)
        for tile, (caption, value) in zip(reversed(ids.figures.children), figures.items(), strict=True):
            tile.caption, tile.value = caption, value
        for button, wanted in ((ids.less, (number or 0) - 1), (ids.more, (number or 0) + 1), (ids.most, most)):
            button.job = partial(setattr, ids.quantity, "text", str(max(0, min(wanted, most))))
        ids.total.text = f"Total {dollars(number * price) if number is not None and 0 <= number <= most else '–'}"
        ids.label.text, ids.note.text = label, note

    def confirm(self, kind: ActionKind, most: int, field: str) -> None:
        try:
            number = parse_amount(self.ids.quantity.text, 0, most, field)
        except Refused as refusal:
            self.refuse(refusal, self.ids.quantity)
        else:
            self.finish(*([Action(kind, number)] if number else []))


class FuelWindow(QuantityWindow):
    def begin(self) -> None:
        self.title = f"Fuel at {POSITIONS[self.game.actor.position].name}"
        self.ids.quantity.text = str(suggest_fuel(self.game))

    def refresh(self) -> None:
        game, player = self.game, self.game.actor
        price = game.fuel_price(player.position, player.number) or 0
        figures = {
            "Price per unit": dollars(price) if price else "Free",
            "Spaces to escape": str(spaces_to_escape(player.position) or "Not in orbit"),
            "Cash on hand": dollars(player.cash),
            "Fuel held": f"{player.fuel} of {TANK}",
        }
        note = game.refusal(Action("take_fuel", 1)) or "The number filled in is a suggestion."
        if game.can("fire") and game.most_fuel():
            note += " After taking fuel you cannot fire this turn."
        self.describe(figures, "Units", game.most_fuel(), price, note)

    def buttons(self) -> list[Button]:
        take = partial(self.confirm, "take_fuel", self.game.most_fuel(), "Units")
        return [Button("Cancel", self.dismiss), Button("Take fuel", take, ["enter"], "primary")]


class PodWindow(QuantityWindow):
    def begin(self) -> None:
        self.title, self.suggested = "Fuel Pods", suggest_pods(self.game)
        debtor = self.game.actor if self.game.debt else None  # who has come here to sell, whatever is suggested
        enough = min(debtor.pods, math.ceil(-debtor.cash / POD_PRICE)) if debtor else 0
        self.ids.quantity.text = str(abs(self.suggested) or enough)

    def refresh(self) -> None:
        game, player = self.game, self.game.actor
        figures = {
            "Pods carried": str(player.pods),
            "Bank's supply": str(game.pod_supply),
            "Price each": dollars(POD_PRICE),
            "Cash on hand": dollars(player.cash),
        }
        otherwise = "sell property instead" if game.debt and game.refusal(DECLARE_BANKRUPTCY) else "no trade"
        advice = f"{'buy' if self.suggested > 0 else 'sell'} {abs(self.suggested)}" if self.suggested else otherwise
        note = f"Suggested: {advice}. A pod on a planet or moon of your own gives you free fuel there."
        self.describe(figures, "Pods", max(player.pods, game.most_pods()), POD_PRICE, note)

    def buttons(self) -> list[Button]:
        game = self.game
        trades: list[tuple[str, ActionKind, int, bool]] = [("Sell", "sell_pods", game.actor.pods, self.suggested < 0)]
        if not game.debt:
            trades.append(("Buy", "buy_pods", game.most_pods(), self.suggested >= 0))
        buttons = [Button("Cancel", self.dismiss)]
        for label, kind, most, suggested in trades:
            refusal, is_usual = game.refusal(Action(kind, 1)), suggested or len(trades) == 1
            job = None if refusal else partial(self.confirm, kind, most, f"Pods to {label.lower()}")
            buttons.append(Button(label, job, ["enter"] * is_usual, "primary" if is_usual else "plain", refusal or ""))
        return buttons


load_kv(__file__)
