"""Leaves a switch log of every game in the data folder."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from liftoff.cabinet.ball.tilt import Tilt
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches
from liftoff.cabinet.storage.log_folder import LogFile
from liftoff.cabinet.storage.storage import Storage
from liftoff.cabinet.storage.switch_log import Change, Header, SwitchLog

MOST_CHANGES = 500_000  # a chattering switch in a game that nobody finishes must not fill the memory or the card
NOT_REPLAYED = ("best_scores", "data_faults", "last_game", "link_losses", "pulses", "quiet_games", "unseen_faults")


class Recorder(Part):
    switches: Switches
    storage: Storage
    tilt: Tilt

    def setup(self) -> None:
        self.log: SwitchLog | None = None  # the game being played, or the last one
        self._recording = False
        self.switches.watchers.append(self._changed)
        self.machine.events.add_handler("shutdown", self.game_ends)

    def game_begins(self, seed: int, players: int) -> None:
        self._began_at = self.now
        self._file = LogFile(self.storage.folder / "games") if self.storage.folder else None
        self._recording = True
        values = {name: value for name, value in self.storage.values().items() if name not in NOT_REPLAYED}
        for entry in self.settings.get_settings():
            values[entry.machine_var] = self.settings.get_setting_value(entry.name)
        if start := self.variables["practice_start"]:
            values["practice_start"] = start
        header = Header(
            table=Path(self.machine.machine_path).resolve().name,
            seed=seed,
            players=players,
            closed=sorted(self.switches.closed),
            bob_still_for=min(self.now - self.tilt.touched_at, 60_000),
            values=values,
        )
        self.log = SwitchLog(header)

    def game_ends(self, **kwargs: Any) -> None:
        self.save()
        self._recording = False

    def save(self) -> None:
        if not (self._recording and self.log):
            return
        self.log.ended_at = self.now - self._began_at
        self.log.scores = [player.score for player in self.machine.game.player_list] if self.machine.game else []
        if self._file:
            so_far = replace(self.log, changes=list(self.log.changes))
            self.storage.in_background(partial(self._file.write, so_far))

    def _changed(self, name: str, closed: bool) -> None:
        if self._recording and self.log:
            if len(self.log.changes) < MOST_CHANGES:
                self.log.changes.append(Change(self.now - self._began_at, name, closed))
            else:
                self.game_ends()
