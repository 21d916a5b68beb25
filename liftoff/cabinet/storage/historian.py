"""Watches each game, and adds it to the history when it has been played to its end."""

import asyncio
import sqlite3
from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.storage.history import Game, History, Play, is_damage
from liftoff.cabinet.storage.storage import RETRY_MS, Storage
from liftoff.errors import UserError
from liftoff.features import events_of, feature_modes, read_features
from liftoff.names import in_words
from liftoff.readers.json_files import LaterFormat

SIGNABLE_GAMES = 100


class Historian(Part):
    storage: Storage

    def setup(self) -> None:
        self.features: list[str] = []
        self.fault = ""
        self.writes = 0
        if not self.storage.folder:
            return
        self._history = History(self.storage.folder)
        self._writer = ThreadPoolExecutor(1)  # its own, so that a busy database cannot delay a coin
        self._plays: dict[int, Play] = defaultdict(Play)
        self._first_hit: int | None = None
        self._recent: dict[str, Game] = {}
        self._unsaved: dict[str, Game] = {}  # the writer's alone
        for event, handler in {
            "init_phase_4": self._watch_features,
            "game_start": lambda **kwargs: self._plays.clear(),
            "player_score": self._scored,
            "ball_began": self._ball_began,
            "hit_playfield": self._hit,
            "ball_over": self._ball_over,
            "scores_entered": self._game_over,
            "score_signed": self._signed,
            "shutdown": self._shut_down,
        }.items():
            self.machine.events.add_handler(event, handler)

    def _watch_features(self, **kwargs: Any) -> None:
        try:
            events = events_of(read_features(Path(self.machine.machine_path)), self.machine)
        except UserError as error:  # which must not keep anyone from playing
            self.cabinet.warning_log("%s", error)
            events = {}
        events = events or {in_words(mode): f"mode_{mode}_started" for mode in feature_modes(self.machine)}
        self.features = list(events)
        for name, event in events.items():
            self.machine.events.add_handler(event, partial(self._reached, name))

    @property
    def _play(self) -> Play:
        game = self.machine.game
        return self._plays[game.player.number if game and game.player else 0]

    def _scored(self, change: int, player_num: int, source: str = "other", **kwargs: Any) -> None:
        if change:
            points, source = self._plays[player_num].points, str(source)
            points[source] = points.get(source, 0) + int(change)

    def _reached(self, feature: str, /, **kwargs: Any) -> None:
        if feature not in self._play.features:
            self._play.features.append(feature)

    def _ball_began(self, **kwargs: Any) -> None:
        self._first_hit = None

    def _hit(self, **kwargs: Any) -> None:
        if self._first_hit is None:
            self._first_hit = self.now

    def _ball_over(self, **kwargs: Any) -> None:
        self._play.ball_seconds.append(
            0.0 if self._first_hit is None else round((self.now - self._first_hit) / 1000, 1)
        )

    def _game_over(self, key: str, scores: list[int], **kwargs: Any) -> None:
        plays = [self._plays[seat].model_copy(update={"score": int(score)}) for seat, score in enumerate(scores, 1)]
        self._plays.clear()
        self._recent = dict(list(self._recent.items())[-SIGNABLE_GAMES:])
        self._recent[key] = Game.model_construct(key=key, ended=f"{datetime.now():%Y-%m-%d %H:%M}", players=plays)
        self._save(self._recent[key])

    def _signed(self, key: str, number: int, initials: str, **kwargs: Any) -> None:
        if game := self._recent.get(key):
            game.players[number - 1].initials = initials
            self._save(game)

    def _save(self, game: Game | None = None) -> None:
        writing: Future[Path | None] = self._writer.submit(self._write, game and game.model_copy(deep=True))
        asyncio.wrap_future(writing, loop=self.machine.clock.loop).add_done_callback(self._written)

    def _write(self, game: Game | None) -> Path | None:
        """Returns where a damaged history has been put."""
        aside = None
        self._unsaved |= {game.key: game} if game else {}
        try:
            self._history.store(self._unsaved.values())
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            aside = self._history.put_aside()
            self._history.store(self._unsaved.values())
        self._unsaved.clear()
        return aside

    def _written(self, writing: asyncio.Future[Path | None]) -> None:
        if error := writing.exception():
            if (fault := f"Games cannot be added to the history: {error}") != self.fault:
                self.cabinet.warning_log("%s", fault)
            self.fault = fault
            if not (isinstance(error, LaterFormat) or self.machine.is_shutting_down):
                self.machine.delay.reset(RETRY_MS, self._save, "history")
            return
        self.fault, self.writes = "", self.writes + 1
        if aside := writing.result():
            fault = f"The history of games was damaged, and began afresh. It is kept as {aside.name}."
            self.variables["data_faults"] = [fault, *self.variables["data_faults"]]

    def _shut_down(self, **kwargs: Any) -> None:
        self.machine.delay.remove("history")
        if self.fault:
            self._writer.submit(self._write, None)
        self._writer.shutdown()
