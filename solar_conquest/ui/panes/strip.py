"""The strip under the board: what a roll would bring, a debt to settle, or what has just happened."""

from functools import partial

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.theme import Color, TypeScale
from solar_conquest.engine import DECLARE_BANKRUPTCY, Game
from solar_conquest.engine.board import BANK, POSITIONS
from solar_conquest.engine.events import dollars
from solar_conquest.engine.preview import Landing, landings
from solar_conquest.engine.routes import DOUBLES_ODDS
from solar_conquest.ui import markers
from solar_conquest.ui.kit.form import DISABLED, PALETTE, Form
from solar_conquest.ui.kit.writer import RIGHT
from solar_conquest.ui.layout import layout
from solar_conquest.ui.table_pane import TablePane
from solar_conquest.ui.windows.calculator import Calculator
from solar_conquest.ui.windows.choices import SinopeWindow
from solar_conquest.ui.windows.fuel import PodWindow
from solar_conquest.ui.windows.notices import NewPlayerWindow
from solar_conquest.ui.windows.results import Results


def outcome(game: Game, landing: Landing) -> tuple[str, Color]:
    position = landing.position
    if not landing.reachable:
        return "Too far", theme.WARNING
    if landing.rent:
        return f"Rent {dollars(landing.rent)}", theme.BAD
    if POSITIONS[position].price and game.owner[position] == BANK:
        return f"Buy {dollars(game.value(position))}", theme.TEXT
    if landing.income:
        return f"+{dollars(landing.income)}", theme.GOOD
    if POSITIONS[position].bonus_pods and game.pod_supply:
        return "+1 pod", theme.GOOD
    return ("Yours", theme.GOOD) if POSITIONS[position].price else ("", theme.MUTED)


def _explanation(game: Game, landing: Landing) -> str:
    if not landing.reachable:
        return f"A {landing.total} needs more fuel than you have, so the ship would stay here."
    place = POSITIONS[landing.position]
    lines = [f"A {landing.total} takes you to {place.name}, burning {landing.burn or 'no'} fuel."]
    lines += markers.facts(game, landing.position)
    if landing.income:
        lines.append(f"You would collect {dollars(landing.income)}.")
    if landing.divert_to:
        lines.append(f"You could go to {POSITIONS[landing.divert_to].name} instead.")
    return "\n".join(lines)


class Strip(TablePane):
    @property
    def _hidden(self) -> bool:
        return any(isinstance(window, NewPlayerWindow | SinopeWindow) for window in self.table.windows)

    def depends_on(self) -> object:
        return self.table.revision, self.table.director.told, self.table.can_act, self.table.director.busy, self._hidden

    def paint(self, pen: Form) -> None:
        game, box = self.table.game, layout(pen.screen).strip
        if not game or self._hidden:
            return
        if self.table.forecasting:
            self._paint_forecast(pen, box, game)
        elif game.debt and self.table.can_act:
            self._paint_debt(pen, box, game)
        else:
            self._paint_news(pen, box, game)

    def _paint_forecast(self, pen: Form, box: Box, game: Game) -> None:
        *tiles, last = box.columns(*[1] * 10, gap=4)
        for tile, landing in zip(tiles, landings(game, game.actor), strict=True):
            color = markers.code_color(game, landing.position) if landing.reachable else DISABLED
            name = markers.short_name(landing.position)
            _paint_tile(pen, tile, str(landing.total), landing.odds, (name, color), outcome(game, landing))
            press = partial(self.table.inspect, landing.position) if POSITIONS[landing.position].price else None
            pen.spot(f"total {landing.total}", tile, press, hint=_explanation(game, landing))
        _paint_tile(pen, last, "Pair", DOUBLES_ODDS, ("Shift card", PALETTE.secondary), ("", theme.MUTED))
        pen.spot("doubles", last, None, hint="Doubles draw a Shift card instead of moving the ship.")

    def _paint_debt(self, pen: Form, box: Box, game: Game) -> None:
        assert game.debt
        table, debtor = self.table, game.actor
        pen.panel(box, theme.mix(theme.PANEL, theme.BAD, 0.18), theme.BAD)
        rest = box.inset(16, 15)
        if not game.refusal(DECLARE_BANKRUPTCY):
            button, rest = rest.cut_right(176, 8)
            pen.button("Declare Bankruptcy", button, partial(table.act, DECLARE_BANKRUPTCY), danger=True)
        button, rest = rest.cut_right(136, 8)
        sell = (lambda: table.open(Calculator(table, debtor.number))) if game.can("put_up") else None
        pen.button("Sell property…", button, sell)
        button, rest = rest.cut_right(112, 8)
        pen.button("Sell pods…", button, (lambda: table.open(PodWindow(table))) if game.can("sell_pods") else None)
        top, bottom = rest.cut_top(22)
        pen.write(f"{dollars(-debtor.cash)} short: {debtor.name} is in debt", top, TypeScale.LEAD, bold=True)
        pen.write(f"{dollars(game.debt.charge)} is owed to {game.player(game.debt.creditor).name}.", bottom, 14)

    def _paint_news(self, pen: Form, box: Box, game: Game) -> None:
        table = self.table
        pen.panel(box, theme.with_alpha(theme.PANEL, 0.85), theme.PANEL_RAISED)
        rest = box.inset(16, 10)
        if game.stage == "over" and not table.director.busy:
            button, rest = rest.cut_right(130, 12)
            pen.button("Results", button.inset(0, 6), lambda: table.open(Results(table)), primary=True)
        recent = game.log[max(0, table.director.told - 4) : table.director.told]
        *earlier, latest = ["", *filter(None, map(game.describe, recent))]
        pen.write(earlier[-1] if earlier else "", rest.row(0, 24), 15, theme.MUTED)
        pen.write(latest, rest.row(1, 26), TypeScale.LEAD)


def _paint_tile(pen: Form, tile: Box, total: str, odds: float, *lines: tuple[str, Color]) -> None:
    pen.panel(tile, theme.PANEL, theme.PANEL_RAISED)
    top, rest = tile.inset(7, 5).cut_top(24, 1)
    pen.write(total, top, TypeScale.LEAD, PALETTE.accent, bold=True)
    pen.write(f"{odds:.0%}", top, 12, theme.MUTED, RIGHT)
    for index, (text, color) in enumerate(lines):
        pen.caption(text, rest.row(index, 18)._replace(w=rest.w + 5), color=color)
