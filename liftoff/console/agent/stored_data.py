"""What the console may do with the values that the cabinet stores."""

import asyncio
from pathlib import Path

from liftoff.cabinet.cabinet import Cabinet
from liftoff.errors import UserError


class StoredData:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet, self._storage = cabinet, cabinet.storage

    def sign(self, game: str, player: int, initials: str) -> None:
        if (game, player) not in self._cabinet.records.just_made():
            raise UserError("That score has its initials already, or was not made just now.")
        self._cabinet.records.sign(player, initials, game)

    def text(self) -> str:
        self._require_folder()
        return self._storage.text()

    async def restore(self, folder: str, only_check: bool) -> int:
        """From the stored.json in this folder. Returns its high score."""
        self._require_folder()
        file = self._storage.file_in(Path(folder))
        values = await asyncio.to_thread(file.load_as_it_is)
        if not only_check:
            if self._cabinet.games.players_paid:
                raise UserError("A game is being played. Restore when it is over.")
            self._storage.take_over(file, values)
            self._cabinet.records.forget_unsigned()
            self._cabinet.pulses.apply()
            self._cabinet.self_test.publish()
            self._cabinet.machine.events.post("sound_setting_changed", name="sound")
        return values.get("high_score", 0)

    def _require_folder(self) -> None:
        if not self._storage.folder:
            raise UserError("This run of the table keeps no data.")
