"""Whose turn it is, every player's state, any advice, and the log. In a dispute, the properties to pick from."""

from functools import partial

from kivy.properties import NumericProperty, ObjectProperty
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.widget import Widget

from liftoff.graphics import theme
from solar_conquest.engine import BUY, PLACE_POD, Action, Game, Player
from solar_conquest.engine.board import MAX_PLAYERS, POSITIONS, TANK
from solar_conquest.engine.events import CAUSES, dollars
from solar_conquest.engine.preview import landings
from solar_conquest.ui import art, markers
from solar_conquest.ui.table import Table
from solar_conquest.ui.views.chat import Absence, Chat
from solar_conquest.ui.views.log import Log
from solar_conquest.ui.widgets import Item, Job, Panel, Phrase, load_kv, show_only

LOW_FUEL = 11  # below the highest total, some rolls cannot be flown
DISPUTES = {
    "win_bank": ("Take from the Bank", "Take"),
    "win_player": ("Take from a player", "Take"),
    "lose_bank": ("Give to the Bank", "Give up"),
}
TASKS = {"debt": "Sell something to pay the debt.", "sale": "Choose a buyer.", "trade": "Answer the offer."}


def advice(table: Table) -> str:
    """What the player who must act can usefully do."""
    game, player = table.shown, table.shown.actor
    if game.stage == "over":
        return "The game is over."
    if not (table.session and table.session.is_mine(player.number)):
        return f"A {player.level} computer is playing." if player.level else f"Waiting for {player.name}."
    if table.director.busy:
        return ""
    if game.stage != "play":
        return TASKS.get(game.stage, "Make your choice.")
    if not game.rolled and game.roll_would_strand():
        return "Out of fuel! Rolling now " + ("calls a tow." if game.is_safe() else "loses the game.")
    if game.rolled:
        return "Choose under the map, then end your turn."
    if player.fuel < LOW_FUEL and game.can("take_fuel"):
        return "Fuel is low, and it is sold here: press Fuel."
    if player.fuel < LOW_FUEL and not game.refusal(PLACE_POD):
        return "Fuel is low. Place a pod here to fill up free."
    if not all(landing.reachable for landing in landings(game, player)):
        return f"Press Roll. Fuel covers totals up to {player.fuel}."
    return "Press Roll to fly."


class TurnCard(Panel):
    def refresh(self, table: Table) -> None:
        game, ids = table.shown, self.ids
        color = art.player_color(game.current.number)
        self.fill, self.edge = theme.mix(theme.PANEL, color, 0.12), theme.mix(theme.PANEL, color, 0.6)
        ids.dice.show(art.dice_icon, game.dice)
        ids.caption.text = "Last turn" if game.stage == "over" else "Now playing"
        ids.player.text, ids.player.color, ids.advice.text = game.current.name, color, advice(table)
        is_useful = table.forecasting and not (game.refusal(BUY) and game.refusal(PLACE_POD))
        ids.here.job = partial(table.inspect, game.actor.position) if is_useful else None
        ids.here.text = "" if not is_useful else "Place pod…" if game.refusal(BUY) else "Buy…"


class PlayerLine(Item):
    color = ObjectProperty(theme.TEXT)
    progress = NumericProperty(0)  # towards the target, or else the share of the tank that is full

    def refresh(self, table: Table, game: Game, player: Player) -> None:
        ids, color, worth = self.ids, art.player_color(player.number), game.worth(player)
        is_acting, target = player is game.actor and game.stage != "over", game.settings.target_worth
        self.fill, self.edge = (theme.PANEL_RAISED, color) if is_acting else (theme.PANEL, None)
        self.name, self.job = f"player {player.number}", partial(table.open, "calculator", only=player.number)
        who, owned = f"A {player.level} computer. " * bool(player.level), len(game.properties(player.number))
        self.hint = f"{player.name}\n{who}Worth {dollars(worth)}. Properties: {owned}. Click to list them."
        ids.ship.show(art.ship_icon, player.number, art.mark_of(game, player.number))
        ids.ship.opacity = 0.3 if player.out else 1
        ids.player.text, ids.player.color = player.name, art.DISABLED if player.out else color
        ids.cash.text, ids.cash.color = (
            dollars(player.cash) * (not player.out),
            theme.BAD if player.cash < 0 else theme.TEXT,
        )
        ids.stores.text = (
            f"Out: {CAUSES[player.out.cause]}" if player.out else f"Fuel {player.fuel}   Pods {player.pods}"
        )
        ids.stores.color = art.DISABLED if player.out else theme.BAD if player.fuel < LOW_FUEL else theme.TEXT
        ids.where.text = (
            "" if player.out else f"Worth {dollars(worth)}" if target else markers.short_name(player.position)
        )
        self.color = color
        self.progress = min(1, max(0, worth) / target) if target else player.fuel / TANK


class Goal(Phrase):
    pass


class Advice(Panel):
    pass


class Dispute(Panel):
    def refresh(self, table: Table) -> None:
        game, picked, ids = table.game, table.picked, self.ids
        ids.title.text, ids.confirm.text = DISPUTES[game.stage]
        ids.choices.offer(game, game.choices(), [picked], table.inspect, table.preferences.turn_colours)
        ids.card.job = partial(table.open, "card", position=picked) if picked else None
        ids.confirm.job = partial(table.act, Action("choose", picked)) if picked else None
        ids.details.text = ""
        if picked:
            place = POSITIONS[picked]
            held = f"You own {game.actor.held[place.monopoly]} of {len(place.rent)} in {place.monopoly}."
            ids.details.text = f"{place.name}: {markers.owner_name(game, picked)}\n{held}"


class Sidebar(BoxLayout):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.turn, self.log, self.advice, self.dispute = table, TurnCard(), Log(table), Advice(), Dispute()
        self.chat, self.absence = Chat(), Absence()
        self.room, self.goal, self.players = Widget(), Goal(), [PlayerLine() for _ in range(MAX_PLAYERS)]

    def refresh(self) -> None:
        table = self.table
        if not table.session:
            self.advice.ids.heading.text, self.advice.ids.words.text = "No game", "Choose New or Restore from Game."
            show_only(self, [self.advice, self.room])
            return
        game, advice = table.shown, [self.advice] if table.advice else []
        self.advice.ids.heading.text, self.advice.ids.words.text = table.advice or ("", "")
        if table.choosing and game.stage in DISPUTES:
            self.dispute.refresh(table)
            show_only(self, [self.dispute, *advice])
            return
        self.turn.refresh(table)
        self.log.refresh()
        for line, player in zip(self.players, game.players, strict=False):
            line.refresh(table, game, player)
        target = game.settings.target_worth
        self.goal.text = f"The game ends at a worth of {dollars(target)}."
        if target and game.target_reached():
            self.goal.text = f"{dollars(target)} is reached. This round may be the last."
        notices, feeds = [*[self.goal] * bool(target), *advice], [self.log]
        if (remote := table.remote) and remote is table.session:
            self.chat.refresh(remote)
            notices += [self.absence] * self.absence.refresh(remote)
            is_crowded = len(game.players) + 2 * len(notices) > 8
            feeds = [self.chat] if is_crowded else [self.log, self.chat]
        show_only(self, [self.turn, *self.players[: len(game.players)], *notices, *feeds])

    def shortcuts(self) -> dict[str, Job]:
        table = self.table
        if not self.dispute.parent:
            return {}
        choices = table.game.choices()
        at = choices.index(table.picked) if table.picked in choices else None
        steps = {"down": 0 if at is None else (at + 1) % len(choices), "up": (at or 0) - 1}
        return {key: partial(table.inspect, choices[index]) for key, index in steps.items()}


load_kv(__file__)
