"""Selling a property: everyone's offers, and the seller's pick."""

from functools import partial

from kivy.lang import Builder

from liftoff.graphics import theme
from solar_conquest.engine import CANCEL_SALE, Action, Refused
from solar_conquest.engine.board import BANK, MAX_PLAYERS, POSITIONS
from solar_conquest.engine.entries import parse_amount
from solar_conquest.engine.events import dollars
from solar_conquest.players.suggestions import suggest_offer
from solar_conquest.ui import art
from solar_conquest.ui.session import Move
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, Entry, show_only
from solar_conquest.ui.windows.dialog import Dialog, SeatLine

Builder.load_string("""
<SaleWindow>:
    width: "700dp"
    Words:
        id: facts
        font_size: "15dp"
    Note:
        id: task
    Column:
        id: bidders
""")


class SaleWindow(Dialog):
    """People at this screen type their offers here. A computer's or a guest's is only shown."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lines = [SeatLine(name=f"buyer {number}") for number in range(MAX_PLAYERS + 1)]
        self._entries = [Entry(name=f"Offer {number}") for number in range(MAX_PLAYERS + 1)]
        self._figures = [line.ids.figure.__self__ for line in self._lines]

    def begin(self) -> None:
        game, session, seller = self.game, self.table.session, self.game.actor
        assert session and game.sale is not None
        place, rivals = POSITIONS[game.sale], game.rivals(seller)
        self.position, self.is_my_sale = game.sale, session.is_mine(seller.number)
        self.title = f"{seller.name} is selling {place.name}"
        self.bidders = [BANK, *(rival.number for rival in rivals)]
        self.typed = {rival.number: self._entries[rival.number] for rival in rivals if session.is_mine(rival.number)}
        for number, entry in self.typed.items():
            entry.text = str(suggest_offer(game, game.player(number), game.sale))
        offers = session.offers() if self.is_my_sale else {}
        self.buyer = max((n for n in offers if offers[n]), key=offers.__getitem__, default=None)
        pod = ", with its Fuel Pod" * game.has_pod[game.sale]
        self.ids.facts.text = (
            f"{place.name} is worth {dollars(game.value(game.sale))}{pod}. Monopoly: {place.monopoly}."
        )
        task = "Select a buyer and press Sell." if self.is_my_sale else "Type an offer, or 0 for none."
        suggestion = " The number filled in is a suggestion." * bool(self.typed)
        self.ids.task.text = task + suggestion + " A debtor cannot take less than the value." * bool(game.debt)
        show_only(self.ids.bidders, [self._lines[bidder] for bidder in self.bidders])

    def refresh(self) -> None:
        assert self.table.session
        game, awaited = self.game, self.table.session.awaited()
        self.offers = self.table.session.offers()
        for bidder in self.bidders:
            line, figure, price = self._lines[bidder], self._figures[bidder], self.offers.get(bidder, 0)
            player = game.player(bidder) if bidder != BANK else None
            line.show(game, player, bidder == self.buyer)
            refusal = None if bidder in self.typed else game.refusal(Action("accept", bidder, price))
            why = refusal if price or not player else refusal and ""
            line.offer(partial(self.change, buyer=bidder), why if self.is_my_sale else "")
            held = player and player.held[POSITIONS[self.position].monopoly]
            line.ids.note.text = f"Cash {dollars(player.cash)}, owns {held} of this set" if player else " "
            figure.text = "Thinking…" if bidder in awaited else dollars(price) if price else "No offer"
            figure.text = "Sealed" if player and not self.is_my_sale else figure.text
            figure.color, figure.bold = (theme.TEXT, True) if line.job else (art.DISABLED, False)
            show_only(line.ids.end, [self.typed.get(bidder, figure)])

    def buttons(self) -> list[Button]:
        if self.is_my_sale:
            sell = self._sell if self.buyer is not None else None
            return [Button("Cancel", self.dismiss), Button("Sell", sell, ["enter"], "primary")]
        return [Button("No offer", self.dismiss), Button("Make offer", self._bid, ["enter"], "primary")]

    def dismiss(self) -> None:
        if self.is_my_sale:
            self.table.act(CANCEL_SALE)
        else:
            self.table.send(*((number, Action("bid")) for number in self.typed))

    def _typed_bid(self, bidder: int) -> Move:
        player = self.game.player(bidder)
        price = parse_amount(self.typed[bidder].text.strip() or 0, 0, player.cash, f"{player.name}'s offer")
        return bidder, Action("bid", price=price)

    def _sell(self) -> None:
        assert self.buyer is not None
        try:
            bids = [self._typed_bid(self.buyer)] if self.buyer in self.typed else []
            action = Action("accept", self.buyer, bids[0][1].price if bids else self.offers[self.buyer])
            if refusal := self.game.refusal(action):
                raise Refused(refusal)
        except Refused as fault:
            self.refuse(fault, self.typed.get(self.buyer))
        else:
            self.table.send(*bids, (self.game.actor.number, action))

    def _bid(self) -> None:
        bids = []
        for bidder, entry in self.typed.items():
            try:
                bids.append(self._typed_bid(bidder))
            except Refused as fault:
                self.refuse(fault, entry)
                return
        self.table.send(*bids)
