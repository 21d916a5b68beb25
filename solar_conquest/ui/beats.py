"""The short animations that show an event."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import Event
from solar_conquest.engine.board import DECK
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art
from solar_conquest.ui.kit.writer import CENTER, Writer
from solar_conquest.ui.layout import layout
from solar_conquest.ui.panes.routes import between
from solar_conquest.ui.windows.notices import CARD_SIZE, draw_shift_card

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

_EVENTS_BY_SOUND = {
    "dice": "rolled",
    "fly": "flew shifted diverted",
    "card": "card",
    "buy": "bought dispute_won sold",
    "gain": "passed_earth bonus bonus_pod windfall pods_sold",
    "pay": "rent dispute_lost pods_bought",
    "fuel": "fuelled",
    "pod": "pod_placed",
    "laser": "missed",
    "hit": "hit destroyed",
    "refuse": "grounded debt",
}
SOUNDS = {kind: sound for sound, kinds in _EVENTS_BY_SOUND.items() for kind in kinds.split()}
READING_SECONDS = 0.9  # for a line about a computer's action
TUMBLING_SHARE = 0.5  # of a throw's beat; the dice lie still for the rest


@dataclass(frozen=True)
class Beat:
    seconds: float
    draw: Callable[[Writer, float], None] | None = None  # takes the progress, from 0 to 1
    moving: bool = True
    flying: int = 0  # the player whose ship `draw` takes care of
    finish: Callable[[], None] = lambda: None


def beat_for(table: "Table", event: Event, human: bool) -> Beat | None:
    match event.kind:
        case "rolled":
            return Beat(0.9, partial(_draw_throw, event), finish=partial(_lay_dice, table, event))
        case "flew" | "shifted" | "diverted":
            draw = partial(_draw_flight, table, event)
            seconds = 0.3 + 0.08 * len(event.path) if event.kind == "flew" else 0.9
            return Beat(seconds, draw, flying=event.player, finish=partial(_park, table, event))
        case "missed" | "hit" | "destroyed":
            return Beat(1.5, partial(_draw_shot, table, event))
        case "card":
            return Beat(2.2, partial(_draw_card, event), moving=False)
        case "rent" | "bonus" | "passed_earth" | "windfall":
            return Beat(0.9, partial(_draw_money, table, event))
        case "turn" | "landed" | "out" | "game_over" | "edited":
            return None
    return None if human else Beat(READING_SECONDS, moving=False)


def _lay_dice(table: "Table", event: Event) -> None:
    if table.shown and table.shown is not table.game:
        table.shown.dice = event.dice


def _park(table: "Table", event: Event) -> None:
    if table.shown and table.shown is not table.game:
        table.shown.player(event.player).position = event.position


def _ship(table: "Table", number: int) -> Point | None:
    return table.ships.berths(table.shown).get(number) if table.shown else None


def _draw_flight(table: "Table", event: Event, pen: Writer, progress: float) -> None:
    table.ships.draw_flight(pen, event.player, event.path, progress)


def _draw_throw(event: Event, pen: Writer, progress: float) -> None:
    assert event.dice
    x, y = layout(pen.screen).board.center
    energy = max(0.0, 1 - progress / TUMBLING_SHARE)
    turns = int(energy**1.5 * 9)
    pen.glow(x, y, 190, theme.INK)
    for side, value in zip((-1, 1), event.dice, strict=True):
        hop = abs((energy * (3 + side * 0.5)) % 1 * 2 - 1)
        center = x + side * (44 + 70 * energy), y - (1 - hop * hop) * 70 * energy
        art.draw_die(pen, center, 72, (value - 1 + turns * side) % 6 + 1)


def _draw_shot(table: "Table", event: Event, pen: Writer, progress: float) -> None:
    gun = _ship(table, event.player)
    if gun:
        target = _ship(table, event.other) or (gun[0] - 90, gun[1] - 30)  # Nav does not show what lies behind
        aim = (target[0] + 22, target[1] - 26) if event.kind == "missed" else target
        tip = between(gun, aim, min(1, progress * 5))
        pen.polyline([gun, tip], theme.with_alpha(theme.BAD, 1 - progress), 7)
        pen.polyline([gun, tip], theme.with_alpha(theme.WHITE, 1 - progress), 2)
        if event.kind != "missed":
            reach = 150 if event.kind == "destroyed" else 70
            pen.glow(*target, reach * (0.4 + progress), theme.with_alpha(theme.WARNING, 1 - progress))
    _draw_throw(event, pen, progress)


def _draw_card(event: Event, pen: Writer, progress: float) -> None:
    draw_shift_card(pen, Box.around(*layout(pen.screen).board.center, *CARD_SIZE), DECK[event.amount])


def _draw_money(table: "Table", event: Event, pen: Writer, progress: float) -> None:
    area = layout(pen.screen).board
    x, y = _ship(table, event.player) or area.center
    text, color = (
        (dollars(-event.amount), theme.BAD) if event.kind == "rent" else (f"+{dollars(event.amount)}", theme.GOOD)
    )
    box = Box.around(x, y - 30 - 24 * progress, pen.text_width(text, TypeScale.HEADING, True) + 22, 36).kept_inside(
        area
    )
    pen.panel(box, theme.INK, color)
    pen.write(text, box.center, TypeScale.HEADING, color, CENTER, bold=True)
