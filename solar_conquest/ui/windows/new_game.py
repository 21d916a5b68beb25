"""Setting up a game."""

from dataclasses import replace
from functools import partial

from kivy.properties import NumericProperty
from kivy.uix.boxlayout import BoxLayout

from solar_conquest.engine import PRESETS, Game, Level, Refused, Seat, Settings
from solar_conquest.engine.board import MAX_PLAYERS
from solar_conquest.engine.entries import USUAL_NAMES, parse_amount, parse_name, read_number
from solar_conquest.engine.settings import NUMBERS, RULE_OPTIONS, SUMMARIES, preset_of
from solar_conquest.ui import art
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, load_kv, show_only
from solar_conquest.ui.windows.dialog import Dialog

RIVALS = [Seat(name, "strong") for name in USUAL_NAMES[1:]]
DEFAULT_COUNT = 4
SWITCHES = ("trading", "laser", "pause", "nav_lines")
PLAYED_BY: dict[Level | str | None, tuple[str, str]] = {
    None: ("Human", "A person at this screen"),
    "strong": ("Strong", "The best computer player"),
    "steady": ("Steady", "A computer that follows a few rules of thumb"),
    "random-legal": ("Random", "A computer that does any legal thing"),
}


class SeatRow(BoxLayout):
    number = NumericProperty()


class NewGameWindow(Dialog):
    """It opens with the players and settings of the last game, ready for a rematch."""

    hides_board = True
    played_by = PLAYED_BY

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.rows = [SeatRow(number=number) for number in range(1, MAX_PLAYERS + 1)]
        for row in self.rows:
            row.ids.level.offer(self.played_by, f" {row.number}", "13dp")
            row.ids.ship.show(art.ship_icon, row.number, str(row.number))
        self.ids.count.offer({count: (str(count), "") for count in range(1, MAX_PLAYERS + 1)}, " players", "16dp")
        for name in SWITCHES:
            self.ids[name].job = partial(self._toggle, name)
        for name in PRESETS:
            self.ids[name].job, self.ids[name].ids.title.text = partial(self._choose, name), name.capitalize()
            self.ids[name].name, self.ids[name].ids.summary.text = name.capitalize(), SUMMARIES[name]

    def begin(self) -> None:
        table = self.table
        is_rematch = table.local and not table.guide
        seats = [Seat(player.name, player.level) for player in self.game.players] if is_rematch else []
        self.seat(seats, self.game.settings if is_rematch else replace(PRESETS["standard"], pause=False))

    def seat(self, seats: list[Seat], settings: Settings) -> None:
        self.ids.count.value = len(seats) or DEFAULT_COUNT
        seats = [*seats, *[Seat(self.table.preferences.name), *RIVALS][len(seats) :]]
        for row, seat in zip(self.rows, seats, strict=True):
            row.ids.entry.text, row.ids.level.value = seat
        self._fill(settings, (*NUMBERS, *SWITCHES))

    def refresh(self) -> None:
        show_only(self.ids.seats, self.rows[: self.ids.count.value])
        typed = {name: read_number(self.ids[name].text.strip() or 0) for name in NUMBERS}
        chosen = preset_of(Settings(**typed, trading=self.ids.trading.selected))  # type: ignore[arg-type]
        for name in PRESETS:
            self.ids[name].selected = name == chosen

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.dismiss), Button("OK", self._start, ["enter"], "primary")]

    def read(self) -> tuple[list[Seat], Settings] | None:
        """Or say what is wrong."""
        seats, values = [], {name: self.ids[name].selected for name in SWITCHES}
        try:
            for row in self.rows[: self.ids.count.value]:
                entry = row.ids.entry
                seats.append(Seat(parse_name(entry.text, f"Player {row.number}'s name"), row.ids.level.value))
            for name, option in NUMBERS.items():
                entry = self.ids[name]
                values[name] = parse_amount(entry.text.strip() or 0, 0, option.most, option.subject)
        except Refused as refusal:
            self.refuse(refusal, entry)
            return None
        if not seats[0].level:
            self.table.prefer(name=seats[0].name)
        return seats, Settings(**values)

    def _start(self) -> None:
        if chosen := self.read():
            self.table.start(Game(*chosen))

    def _fill(self, settings: Settings, names: tuple[str, ...]) -> None:
        for name in names:
            if name in SWITCHES:
                self.ids[name].selected = getattr(settings, name)
            else:
                self.ids[name].text = f"{getattr(settings, name):,}" if getattr(settings, name) else ""

    def _choose(self, name: str) -> None:
        self._fill(PRESETS[name], RULE_OPTIONS)
        self.edited()

    def _toggle(self, name: str) -> None:
        self.ids[name].selected ^= True
        self.edited()


load_kv(__file__)
