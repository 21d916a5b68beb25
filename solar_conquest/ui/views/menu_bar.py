"""The menu bar."""

from functools import partial

from kivy.uix.boxlayout import BoxLayout

from solar_conquest.engine import GO, ROLL, Action, Game
from solar_conquest.engine.trades import why_no_talk
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import load_kv


def _fuel_refusal(game: Game) -> str | None:
    if game.stage not in ("play", "debt"):
        return game.refusal(ROLL)
    if game.bank_buys() or game.fuel_price(game.actor.position) is not None:
        return None
    return game.refusal(Action("take_fuel", 1))


def _laser_refusal(game: Game) -> str | None:
    nearest = min(game.targets(), default=None)
    return None if game.can("fire") else game.refusal(Action("fire", nearest.player if nearest else 0))


class MenuBar(BoxLayout):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.ids.game.job = self._toggle_menu
        self.ids.help.job = partial(table.open, "help")
        self.ids.sound.job = lambda: table.prefer(muted=not table.preferences.muted)

    def refresh(self) -> None:
        table, ids = self.table, self.ids
        refusals: list[str | None] = [""] * 5
        if table.can_act and not table.top:
            game = table.game
            no_trade = why_no_talk(game) if game.stage == "play" else game.refusal(ROLL)
            refusals = [game.refusal(ROLL), game.refusal(GO), _fuel_refusal(game), _laser_refusal(game), no_trade]
        ids.roll.offer(table.roll, refusals[0], "Throw the dice and fly (R or Space)")
        ids.go.offer(table.end_turn, refusals[1], "End your turn (G)")
        ids.fuel.offer(self._open_fuel, refusals[2], "Take fuel, or trade Fuel Pods (F)")
        ids.laser.offer(partial(table.open, "laser"), refusals[3], "Fire at a ship in range (L)")
        ids.trade.offer(partial(table.open, "trade"), refusals[4], "Make another player an offer (T)")
        no_game = None if table.session else ""
        for view, hint in (("map", "The whole board (M)"), ("nav", "The way ahead (N)")):
            ids[view].offer(partial(table.look_at, view), no_game, hint)
            ids[view].selected = table.view == view and bool(table.session)
        ids.estate.offer(partial(table.open, "calculator"), no_game, "List, buy and sell property (P)")
        is_awaited = table.session and any(map(table.session.is_mine, table.session.awaited()))
        ids.hint.offer(table.give_hint, None if is_awaited else "", "What the best computer would do, and why (I)")
        ids.undo.offer(table.undo, None if table.can_undo else "", "Go back, as far as the last dice (U or Ctrl+Z)")
        ids.game.selected = bool(table.top and table.top.name == "menu")
        ids.sound.text = "Sound off" if table.preferences.muted else "Sound on"
        ids.round.text, ids.goal.text = _progress(table.shown) if table.session else ("", "")

    def _toggle_menu(self) -> None:
        top = self.table.top
        self.table.close(top) if top and top.name == "menu" else self.table.open("menu")

    def _open_fuel(self) -> None:
        self.table.open("pods" if self.table.game.bank_buys() else "fuel")


def _progress(game: Game) -> tuple[str, str]:
    settings = game.settings
    notes = [f"Safe to round {settings.safe_rounds:,}"] * game.is_safe()
    notes += [f"Rents +{settings.rent_rise * (game.round - 1):,}%"] * bool(settings.rent_rise and game.round > 1)
    return f"Round {game.round:,}" + f" of {settings.round_limit:,}" * bool(settings.round_limit), "".join(notes[:1])


load_kv(__file__)
