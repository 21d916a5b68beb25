"""The frame that every window shares."""

from collections.abc import Callable
from typing import Any

from kivy.properties import StringProperty
from kivy.uix.boxlayout import BoxLayout

from solar_conquest.engine import Action, Game, Player, Refused
from solar_conquest.ui import art
from solar_conquest.ui.director import Opened
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, Entry, Item, Job, Panel, Push, inside, load_kv, show_buttons

CLOSING_KEYS = ("enter", "spacebar")


class FooterButton(Push):
    pass


class Footer(BoxLayout):
    pass


class Dialog(Panel):
    """A title, the body that a subclass's kv gives, and a row of buttons with room beside them for a fault."""

    title = StringProperty()
    hides_board = False  # whether it is so large that the board need not be drawn
    begin: Callable[..., None] = lambda self: None  # takes the details that it was opened with
    opened: Opened

    def __init__(self, table: Table) -> None:
        self.table = table
        super().__init__()
        self.ids.cross.job = self.dismiss
        self.footer, self._buttons = Footer(), [FooterButton() for _ in range(3)]
        self.add_widget(self.footer)

    @property
    def game(self) -> Game:
        return self.table.game

    def show(self, opened: Opened) -> None:
        if getattr(self, "opened", None) is not opened:
            self.opened, self.footer.ids.fault.text = opened, ""
            self.begin(**opened.details)
        self.update()

    def update(self, *_: object) -> None:
        self.refresh()
        show_buttons(self.footer.ids.buttons, self._buttons, self.buttons(), FooterButton)

    def edited(self, *_: object) -> None:
        if self.parent:
            self.footer.ids.fault.text = ""
            self.update()

    def change(self, **fields: Any) -> None:
        for name, value in fields.items():
            setattr(self, name, value)
        self.edited()

    def refresh(self) -> None:
        pass

    def buttons(self) -> list[Button]:
        return [Button("OK", self.dismiss, CLOSING_KEYS, "primary")]

    def shortcuts(self) -> dict[str, Job]:
        """Keys that belong to no button."""
        return {}

    def first_entry(self) -> Entry | None:
        """The one that has the cursor when the window opens."""
        return next((one for one in inside(self) if isinstance(one, Entry) and not one.disabled), None)

    def dismiss(self) -> None:
        self.finish()

    def finish(self, *actions: Action) -> None:
        """Close the window, and then do what was chosen in it."""
        self.table.close(self.opened, then_advance=not actions)
        self.table.act(*actions)

    def answer(self, job: Job) -> None:
        """As `finish`, for what is not an action of the game."""
        self.table.close(self.opened, then_advance=False)
        job()
        self.table.advance()

    def refuse(self, refusal: Refused | str, entry: Entry | None = None) -> None:
        self.footer.ids.fault.text = str(refusal)
        if entry:
            entry.take_focus()
            entry.faulty = True
        self.table.play("refuse")


class SeatLine(Item):
    """A row for a player or for the Bank, with a note and a figure."""

    def show(self, game: Game, player: Player | None, is_selected: bool) -> None:
        number = player.number if player else 0
        self.ids.ship.show(art.ship_icon, number, art.mark_of(game, number))
        self.ids.player.text, self.selected, self.keys = (
            player.name if player else "The Bank",
            is_selected,
            [str(number)],
        )


load_kv(__file__)
