"""Turns the game's events into animations, sounds and notices, and plays them one after another."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kivy.clock import Clock

from solar_conquest.engine import Event, Game
from solar_conquest.engine.board import BANK, DECK, POSITIONS
from solar_conquest.ui import beats
from solar_conquest.ui.beats import Beat
from solar_conquest.ui.windows.card import PropertyCard
from solar_conquest.ui.windows.notices import LaserResult, Message, NewPlayerWindow, ShiftCardWindow, StationNotice
from solar_conquest.ui.windows.window import Window

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

Step = Callable[[], Beat | Window | None]  # play waits for the beat to end, or for the window to be closed
SHOTS = ("missed", "hit", "destroyed")


class Director:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.speed = 1.0
        self.told = 0  # how many of the game's events the log shows so far
        self.beat: Beat | None = None
        self.window: Window | None = None
        self.progress = 0.0
        self._staged = 0
        self._steps: deque[Step] = deque()
        self._skipping = False
        self._ticking = Clock.create_trigger(self._tick, 0, interval=True)

    @property
    def busy(self) -> bool:
        return bool(self.beat or self.window or self._steps)

    @property
    def _game(self) -> Game:
        assert self.table.game
        return self.table.game

    def reset(self) -> None:
        self._steps.clear()
        self._ticking.cancel()
        self.beat = self.window = None
        self.told = self._staged

    def begin(self) -> None:
        """Take the log of a game that has just been put on the table as told."""
        self._staged = len(self._game.log)

    def stage_events(self, watched: bool) -> None:
        """Queue what has happened since the last call. Unwatched, only what must be announced is shown."""
        game, first = self._game, self._staged
        events, self._staged = game.log[first:], len(game.log)
        for told, event in enumerate(events if watched else (), first + 1):
            self._steps.append(partial(self._animate, event, told))
        self._steps.append(partial(self._catch_up, self._staged, watched))
        for event in events:
            if event.kind in SHOTS and not game.player(event.player).level:
                self._steps.append(partial(LaserResult, self.table, event))
            elif event.kind == "landed" and not game.player(event.player).level:
                self._steps.append(partial(self._greet_landing, event, events))
            elif event.kind == "out":
                self._steps.append(partial(self._announce_loss, event))
        if game.stage != "over" and any(event.kind == "turn" for event in events):
            self.introduce_turn()

    def introduce_turn(self) -> None:
        self._steps.append(self._introduce_turn)

    def proceed(self) -> None:
        if self.window not in self.table.windows:
            self.window = None
        while self._steps and not (self.beat or self.window):
            started = self._steps.popleft()()
            if isinstance(started, Window):
                self.window = started
                self.table.windows.append(started)
            elif started and self._skipping:
                started.finish()
            elif started:
                self.beat, self.progress = started, 0
                self._ticking()
        self._skipping = False

    def skip(self) -> None:
        """Jump past the animations, up to the next thing that must be read."""
        if self.beat:
            self._skipping = True
            self._end_beat()

    def _tick(self, seconds: float) -> None:
        assert self.beat
        self.progress += seconds * self.speed / self.beat.seconds
        if self.progress >= 1:
            self._end_beat()
        elif self.beat.moving:
            self.table.ships.repaint()

    def _end_beat(self) -> None:
        assert self.beat
        self._ticking.cancel()
        self.beat.finish()
        self.beat = None
        self.table.advance()

    def _animate(self, event: Event, told: int) -> Beat | Window | None:
        human = not self._game.player(event.player).level
        if event.kind not in ("rolled", *SHOTS):  # the log must not give the dice away
            self.told = told
        if event.kind in beats.SOUNDS and not self._skipping:
            self.table.shell.play(beats.SOUNDS[event.kind])
        if event.kind == "card" and human:
            return ShiftCardWindow(self.table, DECK[event.amount])
        if event.kind == "grounded" and human:
            return Message(self.table, "Not enough fuel", self._game.describe(event))
        return beats.beat_for(self.table, event, human)

    def _catch_up(self, told: int, watched: bool) -> None:
        self.told = told
        if watched:
            self.table.show_present()

    def _greet_landing(self, landing: Event, events: list[Event]) -> Window | None:
        place = POSITIONS[landing.position]
        if place.kind == "station":
            return StationNotice(self.table, place, [event for event in events if event.kind in ("bonus", "bonus_pod")])
        if place.price and self._game.owner[place.number] == BANK:
            self.table.open(PropertyCard(self.table, place.number))
        return None

    def _announce_loss(self, event: Event) -> Window | None:
        table, player = self.table, self._game.player(event.player)
        table.show_present()
        table.shell.play("out")
        if table.settings.pause or table.humans_in() or not player.level:
            return Message(table, f"{player.name} is out", self._game.describe(event))
        table.announce(self._game.describe(event))
        return None

    def _introduce_turn(self) -> Window | None:
        table, player = self.table, self._game.current
        if not player.level:
            table.shell.play("turn")
        return NewPlayerWindow(table) if table.settings.pause else None
