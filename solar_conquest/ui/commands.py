"""What the menu bar's buttons and the Game menu's items do."""

from functools import partial
from typing import TYPE_CHECKING

from solar_conquest.engine import ROLL
from solar_conquest.engine.saves import SAVE_FILE, SaveError, load_game, save_game
from solar_conquest.ui import storage
from solar_conquest.ui.windows.new_game import NewGameWindow
from solar_conquest.ui.windows.notices import Confirmation, Message
from solar_conquest.ui.windows.players import PlayersWindow

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table


def roll(table: "Table") -> None:
    if table.game and table.game.roll_would_strand():
        warning = (
            "There is too little fuel to take off. If you roll, your ship is stranded and you are out of the game."
        )
        table.open(Confirmation(table, "Roll without fuel?", warning, "Roll anyway", partial(table.act, ROLL)))
    else:
        table.act(ROLL)


def new_game(table: "Table") -> None:
    table.open(NewGameWindow(table))


def save(table: "Table") -> None:
    assert table.game
    try:
        save_game(table.game)
    except SaveError as error:
        table.open(Message(table, "The game was not saved", str(error)))
    else:
        table.open(Message(table, "Game saved", f"It is in {SAVE_FILE.absolute()}."))


def restore(table: "Table") -> None:
    try:
        game = load_game()
    except SaveError as error:
        table.open(Message(table, "Nothing was restored", str(error)))
    else:
        table.autosave.set_aside()
        table.start(game)
        table.announce(f"Restored from {SAVE_FILE}.")


def edit_players(table: "Table") -> None:
    table.open(PlayersWindow(table))


def toggle_setting(table: "Table", name: str) -> None:
    setattr(table.settings, name, not getattr(table.settings, name))
    table.thinker.forget()
    if table.game and table.running:
        table.autosave.write(table.game)
    table.advance()


def toggle_sound(table: "Table") -> None:
    table.shell.muted = not table.shell.muted
    storage.write_muted(table.shell.muted)
    table.update()


def refresh(table: "Table") -> None:
    table.resume()
    table.advance()


def leave(table: "Table") -> None:
    """Exit. The autosave keeps the game as it was before it ended, so Continue is offered next time."""
    if table.running:
        question = "The richest player wins. You can still pick the game up with Continue when you next start."
        if table.autosave.fault:
            question = f"The game will be lost unless you cancel and choose Save. {table.autosave.fault}"
        table.open(Confirmation(table, "End the game and exit?", question, "Exit", partial(_end_game, table), "enter"))
    else:
        table.shell.stop()


def _end_game(table: "Table") -> None:
    assert table.game
    table.game.end()
    table.exiting = True
    table.director.begin()
    refresh(table)
