"""The Property Card, and the description of the body behind it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import BUY, PLACE_POD, Action
from solar_conquest.engine.board import BANK, MONOPOLIES, POSITIONS, PROPERTIES, body_of
from solar_conquest.engine.events import dollars
from solar_conquest.engine.preview import after_buying, pod_can_be_placed
from solar_conquest.players.suggestions import suggest_placing_pod
from solar_conquest.ui import art, markers
from solar_conquest.ui.kit.form import PALETTE, Form, Press
from solar_conquest.ui.kit.writer import RIGHT
from solar_conquest.ui.windows.window import Button, Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

BODIES = {position: body_of(position) for position in PROPERTIES}  # read now, so that no click waits for it
NOT_NOW = "Wait for your turn."


def buy_button(table: "Table", position: int, buy: Press) -> Button:
    game, refusal = table.game, NOT_NOW
    if game and table.can_act:
        refusal = (
            game.refusal(BUY) or "" if position == game.actor.position else "You can only buy what your ship is on."
        )
    return Button("BUY", None if refusal else buy, ["b"], primary=True, hint=refusal or "B")


def sell_button(table: "Table", position: int, act: Callable[[Action], None]) -> Button:
    action = Action("put_up", position)
    refusal = table.game.refusal(action) if table.game and table.can_act else NOT_NOW
    return Button("SELL", None if refusal else partial(act, action), ["s"], hint=refusal or "Ask for offers (S)")


def _draw_pairs(pen: Form, box: Box, pairs: dict[str, str], height: float = 26) -> None:
    for index, (caption, value) in enumerate(pairs.items()):
        left, right = box.row(index, height).cut_left(84)
        pen.write(caption, left, 15, theme.MUTED)
        pen.write(value, right, align=RIGHT)


class PropertyCard(Window):
    extent = (640, 470)

    def __init__(self, table: "Table", position: int) -> None:
        super().__init__(table)
        self.place = POSITIONS[position]
        self.title = self.place.name
        self.pod_ticked = self._pod_possible() and suggest_placing_pod(self.game)

    def _pod_possible(self) -> bool:
        return self.table.can_act and self.game.actor.position == self.place.number and pod_can_be_placed(self.game)

    def _pod_wanted(self) -> bool:
        return self.pod_ticked and self._pod_possible()

    def paint_body(self, pen: Form, body: Box) -> None:
        game, place, position = self.game, self.place, self.place.number
        left, right = body.columns(1, 1.15, gap=28)
        portrait, left = left.cut_top(138)
        pen.glow(*portrait.center, 84, theme.with_alpha(markers.code_color(game, position), 0.8))
        markers.draw_portrait(pen, position, portrait.center, 54)
        if game.has_pod[position]:
            markers.draw_pod_ring(pen, portrait.center, 57)
        size = len(MONOPOLIES[place.monopoly])
        pairs = {
            "Monopoly": place.monopoly,
            "Owner": markers.owner_name(game, position),
            "Price": dollars(place.price),
            "Value": dollars(game.value(position)),
            "Fuel Pod": "Yes" if game.has_pod[position] else "No" if place.takes_pod else "Not possible",
            "You own": f"{game.actor.held[place.monopoly]} of {size}",
        }
        _draw_pairs(pen, left, pairs)
        possible = self._pod_possible()
        hint = f"Refuel here free, and sell fuel to visitors. You carry {game.actor.pods}. (F)"
        if not possible:
            here = self.table.can_act and position == game.actor.position
            hint = after_buying(game).refusal(PLACE_POD) or "" if here else "Your ship must be here."
        box = left.cut_bottom(36)[0]._replace(x=left.x - 8)
        ticked = game.has_pod[position] or self._pod_wanted()
        pen.check_box("Place Fuel Pod", box, ticked, self._toggle_pod if possible else None, ["f"], hint)
        self._paint_rents(pen, right)

    def _paint_rents(self, pen: Form, box: Box) -> None:
        place, owner = self.place, self.game.owner[self.place.number]
        held = self.game.player(owner).held[place.monopoly] if owner != BANK else 0
        pen.panel(box, theme.INK, None)
        heading, rows = box.inset(8).cut_top(26)
        for caption, cell in zip(
            ("Owned", "Rent", "Fuel a unit"), heading.inset(10, 0).columns(2, 3, 4, gap=0), strict=True
        ):
            pen.caption(caption, cell, RIGHT)
        if len(place.rent) < 9:
            note = f"Rent rises with the number of {place.monopoly} properties that the owner holds."
            note = note if len(place.rent) > 1 else f"{place.name} is a monopoly by itself."
            pen.write_lines(note, rows.cut_bottom(44)[0].inset(10, 0), 14, theme.MUTED)
        for count, rent in enumerate(place.rent, 1):
            row, current = rows.row(count - 1, 27), count == held
            if current:
                pen.panel(row, PALETTE.accent, None, 6)
            figures = str(count), dollars(rent), dollars(place.fuel[count - 1]) if place.fuel else "–"
            for text, cell in zip(figures, row.inset(10, 0).columns(2, 3, 4, gap=0), strict=True):
                pen.write(text, cell, color=theme.INK if current else theme.TEXT, align=RIGHT, bold=current)

    def buttons(self) -> list[Button]:
        table, position = self.table, self.place.number
        return [
            buy_button(table, position, self._buy)._replace(keys=["b", "enter"]),
            sell_button(table, position, partial(table.close, self)),
            Button("VIEW", lambda: table.open(Description(table, position)), ["v"], hint="About the real body (V)"),
            Button("Close", self.dismiss, ["spacebar", "enter"] if self.game.refusal(BUY) else ["spacebar"]),
        ]

    def dismiss(self) -> None:
        own = self.game.owner[self.place.number] == self.game.actor.number
        self.table.close(self, *([PLACE_POD] if own and self._pod_wanted() else []))

    def _buy(self) -> None:
        self.table.close(self, BUY, *([PLACE_POD] if self._pod_wanted() else []))

    def _toggle_pod(self) -> None:
        self.pod_ticked = not self.pod_ticked
        self.repaint()


class Description(Window):
    extent = (620, 350)

    def __init__(self, table: "Table", position: int) -> None:
        super().__init__(table)
        self.title, self.body = POSITIONS[position].name, BODIES[position]

    def paint_body(self, pen: Form, body: Box) -> None:
        facts, surface = self.body, art.surface_of(self.body.name)
        portrait, text = body.cut_left(230, 24)
        pen.panel(portrait, theme.INK, None)
        pen.sphere(*portrait.center, 92 if not surface.rings else 50, surface)
        if facts.name != self.title:
            note = f"{self.title} is man-made. These are the figures of its namesake, {facts.name}."
        else:
            note = "A planet of the Sun." if facts.primary == "Sun" else f"A satellite of {facts.primary}."
        pen.write_lines(note, text, 15, PALETTE.secondary)
        figures = {
            "Diameter": (facts.diameter_km, " km"),
            "Orbit": (facts.period_days, " days"),
            "Distance": (facts.distance_km, " km"),
            "Incline": (facts.inclination_deg, "°"),
        }
        pairs = {
            caption: "–" if value is None else f"{value:,.12g}{unit}" for caption, (value, unit) in figures.items()
        }
        _draw_pairs(pen, text.cut_top(56)[1], pairs, 32)
        if facts.primary:
            primary = "the Sun" if facts.primary == "Sun" else facts.primary
            pen.write(
                f"Orbit and distance are measured round {primary}.",
                text.cut_bottom(24)[0],
                TypeScale.CAPTION,
                theme.MUTED,
            )
