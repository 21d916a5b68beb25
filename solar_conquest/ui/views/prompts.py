"""What the strip under the board says and offers, whenever it is not showing the forecast."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from liftoff.graphics import theme
from solar_conquest.engine import DECLARE_BANKRUPTCY, Action
from solar_conquest.engine.board import POSITIONS, SINOPE
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art, landing, markers
from solar_conquest.ui.director import Opened
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button

CONFIRM = ("spacebar", "enter")


class Prompt(NamedTuple):
    headline: str
    detail: str
    options: Sequence[Button] = ()
    tone: theme.Color | None = None
    is_warning: bool = False


def prompt(table: Table) -> Prompt:
    game = table.game
    if waiting := next((window for window in table.windows if window.name == "new_player"), None):
        return _new_player(table, waiting)
    if table.can_act and game.debt:
        return _debt(table)
    if table.can_act and game.stage == "sinope":
        return _sinope(table)
    if table.can_act and game.stage == "play":
        return _landed(table)
    *_, earlier, latest = ["", "", *filter(None, map(game.describe, game.log[max(0, table.told - 4) : table.told]))]
    is_over = game.stage == "over" and not table.director.busy
    return Prompt(latest, earlier, [Button("Results", partial(table.open, "results"), look="primary")] * is_over)


def _new_player(table: Table, waiting: Opened) -> Prompt:
    def stop_pausing() -> None:
        table.close(waiting, then_advance=False)
        table.change_setting("pause", False)

    player = table.shown.current
    options = [
        Button("Stop pausing", stop_pausing, hint="Switch Pause off, for no more of these"),
        Button("Start turn", partial(table.close, waiting), (*CONFIRM, "escape"), "primary", "Space or Enter"),
    ]
    who = f"New player: Player {player.number}, {f'a {player.level} computer' if player.level else 'human'}"
    return Prompt(f"{player.name}'s turn", who, options, art.player_color(player.number))


def _debt(table: Table) -> Prompt:
    game, debtor = table.game, table.game.actor
    assert game.debt
    options = [
        Button("Sell pods…", partial(table.open, "pods") if game.can("sell_pods") else None),
        Button("Sell property…", partial(table.open, "calculator", only=debtor.number) if game.can("put_up") else None),
    ]
    if not game.refusal(DECLARE_BANKRUPTCY):
        options.append(Button("Declare Bankruptcy", partial(table.act, DECLARE_BANKRUPTCY), look="danger"))
    owed = f"{dollars(game.debt.charge)} is owed to {game.player(game.debt.creditor).name}."
    return Prompt(f"{dollars(-debtor.cash)} short: {debtor.name} is in debt", owed, options, theme.BAD)


def _sinope(table: Table) -> Prompt:
    game, options, terms = table.game, [], []
    for key, position in enumerate(game.choices(), 1):
        label = f"{'Stay on' if position == SINOPE else 'Go to'} {POSITIONS[position].name}"
        options.append(Button(label, partial(table.act, Action("choose", position)), [str(key)], hint=f"Key {key}"))
        terms.append(f"{markers.short_name(position)}: {markers.facts(game, position)[0]}.")
    return Prompt("Sinope: stay or go on?", " ".join(terms), options, art.PALETTE.accent)


def _landed(table: Table) -> Prompt:
    game, errands = table.game, landing.errands(table.game)
    usual = next((errand for errand in reversed(errands) if errand.is_usual), None)
    jobs: list[tuple[str, Callable[[], object], bool]] = [
        (errand.label, partial(table.act, *errand.actions), errand is usual) for errand in errands
    ]
    jobs += [("Fire…", partial(table.open, "laser"), False)] * game.can("fire")
    jobs.append(("End turn", table.end_turn, not usual))
    options = [
        Button(label, job, (str(key), *CONFIRM), "primary", f"Space, or key {key}")
        if is_default
        else Button(label, job, [str(key)], hint=f"Key {key}")
        for key, (label, job, is_default) in enumerate(jobs, 1)
    ]
    place, warning = POSITIONS[game.actor.position], landing.fuel_warning(game)
    headline = markers.long_name(place.number)
    detail = warning or ". ".join(markers.facts(game, place.number)) + "."
    return Prompt(headline, detail, options, theme.WARNING if warning else None, bool(warning))
