"""The Property Card, and the description of the body behind it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import BUY, PLACE_POD, Action
from solar_conquest.engine.board import BANK, MONOPOLIES, POSITIONS, PROPERTIES, body_of
from solar_conquest.engine.events import dollars
from solar_conquest.engine.preview import after_buying, pod_can_be_placed
from solar_conquest.players.suggestions import suggest_placing_pod
from solar_conquest.ui import art, markers
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, Job, load_kv
from solar_conquest.ui.windows.dialog import Dialog
from solar_conquest.ui.writer import RIGHT, Writer

BODIES = {position: body_of(position) for position in PROPERTIES}  # read now, so that no click waits for it
NOT_NOW = "Wait for your turn."


def buy_button(table: Table, position: int, buy: Job) -> Button:
    game, refusal = table.game, NOT_NOW
    if table.can_act:
        is_here = position == game.actor.position
        refusal = game.refusal(BUY) or "" if is_here else "You can only buy what your ship is on."
    return Button("BUY", None if refusal else buy, ["b"], "primary", refusal or "B")


def sell_button(table: Table, position: int, act: Callable[[Action], None]) -> Button:
    action = Action("put_up", position)
    refusal = table.game.refusal(action) if table.can_act else NOT_NOW
    return Button("SELL", None if refusal else partial(act, action), ["s"], hint=refusal or "Ask for offers (S)")


def _fill_pairs(column: Any, pairs: dict[str, str]) -> None:
    for pair, (caption, value) in zip(reversed(column.children), pairs.items(), strict=True):
        pair.caption, pair.value = caption, value


class PropertyCard(Dialog):
    def begin(self, position: int) -> None:
        self.place, self.title = POSITIONS[position], POSITIONS[position].name
        self.pod_ticked = self._pod_possible() and suggest_placing_pod(self.game)

    def _pod_possible(self) -> bool:
        return self.table.can_act and self.game.actor.position == self.place.number and pod_can_be_placed(self.game)

    def _pod_wanted(self) -> bool:
        return self.pod_ticked and self._pod_possible()

    def refresh(self) -> None:
        game, place, position, ids = self.game, self.place, self.place.number, self.ids
        color, owner = markers.code_color(game, position, self.table.preferences.turn_colours), game.owner[position]
        ids.portrait.show(_paint_portrait, position, color, game.has_pod[position])
        pairs = {
            "Monopoly": place.monopoly,
            "Owner": markers.owner_name(game, position),
            "Price": dollars(place.price),
            "Value": dollars(game.value(position)),
            "Fuel Pod": "Yes" if game.has_pod[position] else "No" if place.takes_pod else "Not possible",
            "You own": f"{self.table.viewer.held[place.monopoly]} of {len(MONOPOLIES[place.monopoly])}",
        }
        _fill_pairs(ids.facts, pairs)
        refusal = None
        if not self._pod_possible():
            is_here = self.table.can_act and position == game.actor.position
            refusal = after_buying(game).refusal(PLACE_POD) or "" if is_here else "Your ship must be here."
        hint = f"Refuel here free, and sell fuel to visitors. You carry {game.actor.pods}. (F)"
        ids.pod.offer(lambda: self.change(pod_ticked=not self.pod_ticked), refusal, hint)
        ids.pod.selected = game.has_pod[position] or self._pod_wanted()
        held = game.player(owner).held[place.monopoly] if owner != BANK else 0
        ids.rents.show(_paint_rents, position, tuple(map(game.risen, place.rent)), held)

    def buttons(self) -> list[Button]:
        table, position = self.table, self.place.number
        buy = buy_button(table, position, lambda: self.finish(BUY, *[PLACE_POD] * self._pod_wanted()))
        return [
            buy._replace(keys=["b", "enter"]),
            sell_button(table, position, self.finish),
            Button("VIEW", partial(table.open, "body", position=position), ["v"], hint="About the real body (V)"),
            Button("Close", self.dismiss, ["spacebar", "enter"]),
        ]

    def dismiss(self) -> None:
        is_own = self.game.owner[self.place.number] == self.game.actor.number
        self.finish(*[PLACE_POD] * (is_own and self._pod_wanted()))


def _paint_portrait(pen: Writer, box: Box, position: int, color: theme.Color, has_pod: bool) -> None:
    pen.glow(*box.center, 84, theme.with_alpha(color, 0.8))
    markers.draw_portrait(pen, position, box.center, 54)
    if has_pod:
        markers.draw_pod_ring(pen, box.center, 57)


def _paint_rents(pen: Writer, box: Box, position: int, rents: tuple[int, ...], held: int) -> None:
    place = POSITIONS[position]
    pen.panel(box, theme.INK, None)
    heading, rows = box.inset(8).cut_top(26)
    captions = "Owned", "Rent" if rents == place.rent else "Rent now", "Fuel a unit"
    for caption, cell in zip(captions, heading.inset(10, 0).columns(2, 3, 4, gap=0), strict=True):
        pen.caption(caption, cell, RIGHT)
    if len(rents) < 9:
        note = f"Rent rises with the number of {place.monopoly} properties that the owner holds."
        note = note if len(rents) > 1 else f"{place.name} is a monopoly by itself."
        pen.write_lines(note, rows.cut_bottom(44)[0].inset(10, 0), 14, theme.MUTED)
    for count, rent in enumerate(rents, 1):
        row, current = rows.row(count - 1, 27), count == held
        if current:
            pen.panel(row, art.PALETTE.accent, None, 6)
        figures = str(count), dollars(rent), dollars(place.fuel[count - 1]) if place.fuel else "–"
        for text, cell in zip(figures, row.inset(10, 0).columns(2, 3, 4, gap=0), strict=True):
            pen.write(text, cell, color=theme.INK if current else theme.TEXT, align=RIGHT, bold=current)


class Description(Dialog):
    def begin(self, position: int) -> None:
        self.title, facts, ids = POSITIONS[position].name, BODIES[position], self.ids
        ids.globe.show(_paint_globe, facts.name)
        ids.kind.text = "A planet of the Sun." if facts.primary == "Sun" else f"A satellite of {facts.primary}."
        if facts.name != self.title:
            ids.kind.text = f"{self.title} is man-made. These are the figures of its namesake, {facts.name}."
        figures = {
            "Diameter": (facts.diameter_km, " km"),
            "Orbit": (facts.period_days, " days"),
            "Distance": (facts.distance_km, " km"),
            "Incline": (facts.inclination_deg, "°"),
        }
        _fill_pairs(ids.facts, {name: "–" if n is None else f"{n:,.12g}{unit}" for name, (n, unit) in figures.items()})
        primary = "the Sun" if facts.primary == "Sun" else facts.primary
        ids.note.text = f"Orbit and distance are measured round {primary}." if primary else ""


def _paint_globe(pen: Writer, box: Box, body: str) -> None:
    surface = art.surface_of(body)
    pen.panel(box, theme.INK, None)
    pen.sphere(*box.center, 50 if surface.rings else 92, surface)


load_kv(__file__)
