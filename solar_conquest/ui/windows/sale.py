"""Selling a property: everyone's offers, and the seller's pick."""

from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import CANCEL_SALE, Action, Refused
from solar_conquest.engine.board import BANK, POSITIONS
from solar_conquest.engine.entries import parse_amount
from solar_conquest.engine.events import dollars
from solar_conquest.players.suggestions import suggest_offer
from solar_conquest.ui.kit.form import DISABLED, Field, Form
from solar_conquest.ui.kit.writer import RIGHT
from solar_conquest.ui.windows.seats import draw_player_row
from solar_conquest.ui.windows.window import Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table


class SaleWindow(Window):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        game, seller = self.game, self.game.actor
        assert game.sale is not None
        self.position, self.human_seller = game.sale, not seller.level
        self.title = f"{seller.name} is selling {POSITIONS[game.sale].name}"
        self.bidders = [BANK, *(rival.number for rival in game.rivals(seller))]
        self.computed = table.thinker.computers.offers(game)
        self.typed = {
            rival.number: Field(str(suggest_offer(game, rival, game.sale)))
            for rival in game.rivals(seller)
            if not rival.level
        }
        self.editing = next(iter(self.typed.values()), None)
        self.buyer: int | None = None
        self.extent = 680, 180 + 50 * len(self.bidders)

    def offer(self, bidder: int) -> int:
        """The bidder's offer, or 0 for none. Raises Refused if what they typed is not one."""
        if bidder not in self.typed:
            return self.computed[bidder]
        player = self.game.player(bidder)
        return parse_amount(self.typed[bidder].text.strip() or 0, 0, player.cash, f"{player.name}'s offer")

    def paint_body(self, pen: Form, body: Box) -> None:
        game, place = self.game, POSITIONS[self.position]
        intro, rows = body.cut_top(48)
        pod = ", with its Fuel Pod" if game.has_pod[self.position] else ""
        facts = f"{place.name} is worth {dollars(game.value(self.position))}{pod}. Monopoly: {place.monopoly}."
        if not self.human_seller:
            task = "Type an offer, or 0 for none. The number filled in is a suggestion."
        else:
            task = "Select a buyer and press Sell." + (
                " A debtor cannot take less than the value." if game.debt else ""
            )
        pen.write(facts, intro.row(0, 20), 15)
        pen.write(task, intro.row(1, 20), 14, theme.MUTED)
        for index, bidder in enumerate(self.bidders):
            self._paint_bidder(pen, rows.row(index, 44, 6), bidder)

    def _paint_bidder(self, pen: Form, row: Box, bidder: int) -> None:
        game, typed = self.game, self.typed.get(bidder)
        player = game.player(bidder) if bidder != BANK else None
        price = self.computed.get(bidder, 0)
        refusal = None if typed else game.refusal(Action("accept", bidder, price))
        rest = draw_player_row(
            pen, row, player, bidder == self.buyer, bool(typed) or (self.human_seller and not refusal)
        )
        press = partial(self._select, bidder) if self.human_seller and not refusal else None
        hint = refusal if refusal and self.human_seller and (price or not player) else ""
        pen.spot(f"buyer {bidder}", row, press, [str(bidder)], hint)
        amount, rest = rest.cut_right(120, 10)
        if player:
            held = player.held[POSITIONS[self.position].monopoly]
            pen.caption(f"Cash {dollars(player.cash)}, owns {held} of this set", rest)
        if typed:
            pen.field(f"Offer {bidder}", amount, typed)
        elif player and not self.human_seller:
            pen.write("Sealed", amount, color=DISABLED, align=RIGHT)
        else:
            pen.write(
                dollars(price) if price else "No offer",
                amount,
                19 if price else 16,
                DISABLED if refusal else theme.TEXT,
                RIGHT,
                bool(price),
            )

    def buttons(self) -> list[Button]:
        if self.human_seller:
            sell = self._sell if self.buyer is not None else None
            return [Button("Cancel", self.dismiss), Button("Sell", sell, ["enter"], primary=True)]
        return [Button("No offer", self.dismiss), Button("Make offer", self._submit, ["enter"], primary=True)]

    def dismiss(self) -> None:
        if self.human_seller:
            self.table.act(CANCEL_SALE)
        else:
            self.table.submit_offers(self.computed)

    def _select(self, bidder: int) -> None:
        self.buyer, self.fault = bidder, ""
        self.repaint()

    def _sell(self) -> None:
        assert self.buyer is not None
        try:
            action = Action("accept", self.buyer, self.offer(self.buyer))
            if refusal := self.game.refusal(action):
                raise Refused(refusal)
        except Refused as fault:
            self.refuse(fault, self.typed.get(self.buyer))
        else:
            self.table.act(action)

    def _submit(self) -> None:
        offers = {}
        for bidder in self.bidders:
            try:
                offers[bidder] = self.offer(bidder)
            except Refused as fault:
                self.refuse(fault, self.typed[bidder])
                return
        self.table.submit_offers(offers)
