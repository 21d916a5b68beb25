"""Whose turn it is, the dice, and every player's state."""

from functools import partial

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.engine import BUY, PLACE_POD, Game, Player
from solar_conquest.engine.board import POSITIONS, TANK
from solar_conquest.engine.events import CAUSES, dollars
from solar_conquest.engine.preview import landings
from solar_conquest.ui import art, markers
from solar_conquest.ui.kit.form import DISABLED, Form
from solar_conquest.ui.kit.writer import CENTER, RIGHT
from solar_conquest.ui.layout import layout
from solar_conquest.ui.table_pane import TablePane
from solar_conquest.ui.windows.calculator import Calculator

TURN_HEIGHT, PLAYER_HEIGHT = 108, 54
LOW_FUEL = 11  # below the highest total, some rolls cannot be flown


def advice(game: Game) -> str:
    """What the player who must act can usefully do."""
    player = game.actor
    if game.stage == "over":
        return "The game is over."
    if player.level:
        return f"A {player.level} computer is playing."
    if game.stage != "play":
        return {"debt": "Sell something to pay the debt.", "sale": "Choose a buyer."}.get(
            game.stage, "Make your choice."
        )
    if not game.rolled and game.roll_would_strand():
        return "Out of fuel! Rolling now loses the game."
    if player.fuel < LOW_FUEL and game.can("take_fuel"):
        return "Fuel is low, and it is sold here: press Fuel."
    if player.fuel < LOW_FUEL and not game.refusal(PLACE_POD):
        return "Fuel is low. Place a pod here to fill up free."
    if game.rolled:
        return "Press Go when you have finished."
    if not all(landing.reachable for landing in landings(game, player)):
        return f"Press Roll. Fuel covers totals up to {player.fuel}."
    return "Press Roll to fly."


def sections(screen: Box, players: int) -> tuple[Box, Box, Box]:
    """The boxes of the turn, the players and the log."""
    turn, rest = layout(screen).sidebar.inset(8).cut_top(TURN_HEIGHT, 8)
    return turn, *rest.cut_top(players * (PLAYER_HEIGHT + 4), 4)


class Sidebar(TablePane):
    def depends_on(self) -> object:
        return self.table.revision, self.table.can_act, self.table.shown and self.table.shown.dice

    def covers(self, point: Point) -> bool:
        return layout(self.form.screen).sidebar.contains(point)

    def paint(self, pen: Form) -> None:
        game, area = self.table.shown, layout(pen.screen).sidebar
        if not game:
            pen.write_lines(
                "No game is running. Choose New or Restore from the Game menu.", area.inset(24), color=theme.MUTED
            )
            return
        turn, players, _ = sections(pen.screen, len(game.players))
        self._paint_turn(pen, turn, game)
        for index, player in enumerate(game.players):
            self._paint_player(pen, players.row(index, PLAYER_HEIGHT, 4), game, player)

    def _paint_turn(self, pen: Form, box: Box, game: Game) -> None:
        color = art.player_color(game.current.number)
        pen.panel(box, theme.mix(theme.PANEL, color, 0.12), theme.mix(theme.PANEL, color, 0.6))
        top, bottom = box.inset(12, 8).cut_top(46, 6)
        dice, top = top.cut_right(76, 6)
        art.draw_dice(pen, dice.center, 34, game.dice)
        pen.caption("Last turn" if game.stage == "over" else "Now playing", top.row(0, 18))
        pen.write(game.current.name, top.cut_top(18)[1], TypeScale.HEADING, color, bold=True)
        here = game.actor.position
        if self.table.can_act and not (game.refusal(BUY) and game.refusal(PLACE_POD)):
            button, bottom = bottom.cut_right(86, 6)
            label = "Place pod…" if game.refusal(BUY) else "Buy…"
            hint = f"Open the Property Card of {POSITIONS[here].name} (C)"
            pen.button(
                label, button.inset(0, 4), partial(self.table.inspect, here), ["c"], name="Here", hint=hint, size=14
            )
        if game.actor.level or not self.table.director.busy:
            pen.write_lines(advice(game), bottom, 14)

    def _paint_player(self, pen: Form, box: Box, game: Game, player: Player) -> None:
        color = art.player_color(player.number)
        acting = player is game.actor and game.stage != "over"
        pen.panel(box, theme.PANEL_RAISED if acting else theme.PANEL, color if acting else None)
        icon, rest = box.inset(4).cut_left(34, 4)
        top, bottom = rest.cut_right(6)[1].cut_top(24)
        if player.out:
            pen.write(str(player.number), icon, color=DISABLED, align=CENTER, bold=True)
            pen.write(player.name, top, color=DISABLED, bold=True)
            pen.caption(f"Out: {CAUSES[player.out.cause]}", bottom, color=DISABLED)
            return
        art.draw_ship(pen, icon.center, 18, player.number)
        cash = pen.write(
            dollars(player.cash), top, color=theme.BAD if player.cash < 0 else theme.TEXT, align=RIGHT, bold=True
        )
        name = pen.write(player.name, top.cut_right(cash + 8)[1], color=color, bold=True)
        place = top.cut_right(cash + 8)[1].cut_left(name + 8)[1]
        fuel, gauge, pods, where = bottom.columns(4.5, 2.8, 4.5, 11, gap=7)
        fuel_color = theme.BAD if player.fuel < LOW_FUEL else theme.GOOD
        pen.caption(f"Fuel {player.fuel}", fuel._replace(w=50), color=theme.TEXT)
        pen.meter(gauge.inset(0, 8), player.fuel / TANK, fuel_color)
        pen.caption(f"Pods {player.pods}", pods._replace(w=50), color=theme.TEXT)
        pen.caption(markers.short_name(player.position), where, RIGHT)
        if player.level and place.w > 60:
            pen.write("computer", place, 12, theme.MUTED)
        owned = len(game.properties(player.number))
        hint = f"{player.name}\nWorth {dollars(game.worth(player))}. Properties: {owned}. Click to list them."
        pen.spot(
            f"player {player.number}", box, lambda: self.table.open(Calculator(self.table, player.number)), hint=hint
        )
