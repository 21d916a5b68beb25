"""Making an offer to another player, and answering one."""

from functools import partial
from typing import Any

from kivy.uix.boxlayout import BoxLayout

from solar_conquest.engine import AGREE, REFUSE, Action, Deal, Game, Player, Refused
from solar_conquest.engine.board import MONOPOLIES, POD_PRICE, POSITIONS
from solar_conquest.engine.entries import parse_amount
from solar_conquest.engine.events import dollars, given_in, listed
from solar_conquest.engine.trades import why_no_talk
from solar_conquest.ui.widgets import Button, Entry, load_kv
from solar_conquest.ui.windows.dialog import Dialog

ROWS = 13


def value_given(game: Game, deal: Deal) -> int:
    return sum(map(game.value, deal.gives)) + max(0, deal.cash) + POD_PRICE * max(0, deal.pods)


class Side(BoxLayout):
    """What one of the two would hand over."""

    player: Player
    chosen: set[int]

    def begin(self, player: Player, deal: Deal) -> None:
        self.player, self.chosen = player, set(deal.gives)
        self.ids.cash.text, self.ids.pods.text = (str(n) if n > 0 else "" for n in (deal.cash, deal.pods))

    def amount(self, what: str) -> int:
        most = getattr(self.player, what)
        return parse_amount(self.ids[what].text.strip() or 0, 0, most, f"{self.player.name}'s {what}")


class TradeWindow(Dialog):
    hides_board = True

    def begin(self) -> None:
        game, rivals = self.game, self.game.rivals(self.game.actor)
        self.title = "Counter-offer" if game.talks else "Trade"
        rivals = [game.player(game.talks.proposer)] if game.talks else rivals
        deal = game.talks.deal.turned() if game.talks else Deal()
        self.ids.partner.value = rivals[0].number
        self.ids.partner.offer({rival.number: (rival.name, "") for rival in rivals})
        self.ids.mine.begin(game.actor, deal)
        self.ids.theirs.begin(rivals[0], deal.turned())

    def choose_partner(self, number: int) -> None:
        if self.parent:
            self.ids.theirs.begin(self.game.player(number), Deal())
            self.edited()

    def first_entry(self) -> Entry | None:
        return None

    def refresh(self) -> None:
        game = self.game
        for side, heading in ((self.ids.mine, "You give"), (self.ids.theirs, "You get")):
            player = side.player
            side.ids.heading.text, side.ids.purse.text = (
                heading,
                f"{player.name}: {dollars(player.cash)}, {player.pods} pods",
            )
            side.ids.cash.name, side.ids.pods.name = f"{heading} cash", f"{heading} pods"
            owned = [n for members in MONOPOLIES.values() for n in members if game.owner[n] == player.number]
            by_turn = self.table.preferences.turn_colours
            side.ids.properties.offer(game, owned, side.chosen, partial(self._toggle, side), by_turn, ROWS)

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.dismiss), Button("Make offer", self._offer, ["enter"], "primary")]

    def _toggle(self, side: Any, position: int) -> None:
        side.chosen ^= {position}
        self.edited()

    def _offer(self) -> None:
        sides, amounts = (self.ids.mine, self.ids.theirs), []
        for side, what in ((side, what) for what in ("cash", "pods") for side in sides):
            try:
                amounts.append(side.amount(what))
            except Refused as refusal:
                self.refuse(refusal, side.ids[what])
                return
        gives, gets = (tuple(sorted(side.chosen)) for side in sides)
        deal = Deal(gives, gets, amounts[0] - amounts[1], amounts[2] - amounts[3])
        action = Action("counter", deal=deal) if self.game.talks else Action("offer", self.ids.partner.value, deal=deal)
        if reason := self.game.refusal(action):
            self.refuse(reason)
        else:
            self.finish(action)


class OfferWindow(Dialog):
    def begin(self) -> None:
        game, talks, ids = self.game, self.game.talks, self.ids
        assert talks
        me, other, deal = game.actor, game.player(talks.proposer), talks.deal.turned()
        self.title = f"{other.name}'s {'counter-offer' if talks.counters else 'offer'} to {me.name}"
        ids.gives.text, ids.gets.text = given_in(deal), given_in(talks.deal)
        values = (dollars(value_given(game, side)) for side in (deal, talks.deal))
        notes = ["At list prices, you give {} and get {}.".format(*values)]
        for player, who, side in ((me, "You", deal), (other, other.name, talks.deal)):
            sets = dict.fromkeys(POSITIONS[position].monopoly for position in side.gets)
            held = [f"{_held_after(player, side, name)} of {len(MONOPOLIES[name])} in {name}" for name in sets]
            notes += [f"{who} would own {listed(held)}."] * bool(held)
        ids.effects.text = " ".join(notes)

    def buttons(self) -> list[Button]:
        no_counter, no_deal = why_no_talk(self.game), self.game.refusal(AGREE)
        return [
            Button("Refuse", self.dismiss, ["n"]),
            Button("Counter…", None if no_counter else partial(self.table.open, "trade"), ["c"], hint=no_counter or ""),
            Button("Accept", None if no_deal else partial(self.table.act, AGREE), ["y"], "primary", no_deal or "Y"),
        ]

    def dismiss(self) -> None:
        self.table.act(REFUSE)


def _held_after(player: Player, deal: Deal, monopoly: str) -> int:
    members = set(MONOPOLIES[monopoly])
    return player.held[monopoly] + len(members & set(deal.gets)) - len(members & set(deal.gives))


load_kv(__file__)
