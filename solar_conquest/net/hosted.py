"""A hosted game as it is kept on disk: an ordinary save, with who holds each seat beside it."""

import contextlib
import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

import pydantic
from pydantic import Field

from liftoff.errors import UserError
from liftoff.readers.text import read_bytes
from solar_conquest.engine import LEVELS, Game, Level, Seat, Settings
from solar_conquest.engine.saves import MAX_BYTES, SaveError, autosave_file, dumps, load_game, save_game, write_save
from solar_conquest.net.codes import digest

Kind = Literal["local", "remote", "strong", "steady", "random-legal"]


class Hosting(pydantic.BaseModel, defer_build=True):
    code: str
    address: str
    port: int  # as it was asked for, which may be 0
    bound_port: int = 0
    plan: str  # tells whether a later command asks for the same game
    kinds: list[Kind]
    has_begun: bool = False
    holders: dict[int, str] = Field(default_factory=dict)  # by seat: the digest of its guest's token
    last_ids: dict[str, int] = Field(default_factory=dict)  # by digest
    bids: dict[int, int] = Field(default_factory=dict)


@dataclass
class Hosted:
    game: Game
    hosting: Hosting

    @classmethod
    def new(
        cls, seats: Sequence[tuple[str, Kind]], settings: Settings, seed: int | None, code: str, listen: tuple[str, int]
    ) -> Self:
        levels: dict[str, Level] = {level: level for level in LEVELS}
        game = Game([Seat(name, levels.get(kind)) for name, kind in seats], replace(settings, pause=False), seed)
        kinds = [kind for _, kind in seats]
        plan = digest(kinds, settings, seed)
        return cls(game, Hosting(code=code, address=listen[0], port=listen[1], plan=plan, kinds=kinds))

    @classmethod
    def load(cls, path: Path) -> Self:
        game = load_game(path)
        try:
            hosting = Hosting.model_validate(json.loads(read_bytes(path, MAX_BYTES)).get("hosting"))
        except ValueError:
            raise SaveError(f"{path} is damaged: it does not say who holds each seat.") from None
        seats = set(range(1, len(game.players) + 1))
        if len(hosting.kinds) != len(seats) or not {*hosting.holders, *hosting.bids} <= seats:
            raise SaveError(f"{path} is damaged: its seats do not fit its players.")
        return cls(game, hosting)

    @classmethod
    def latest(cls) -> Self:
        """The unfinished one that was hosted last."""
        if not (paths := unfinished()):
            raise UserError("No hosted game has been left unfinished on this computer.")
        return cls.load(max(paths, key=os.path.getmtime))

    @property
    def path(self) -> Path:
        return _home() / digest(self.hosting.code, self.hosting.port)[:16] / "hosted.sav"

    def or_the_one_left_unfinished(self) -> Self:
        """The same command again takes up its game. A different game under the same code is kept as replaced."""
        if not self.path.exists():
            return self
        with contextlib.suppress(SaveError):
            if (earlier := self.load(self.path)).hosting.plan == self.hosting.plan:
                earlier.hosting.address = self.hosting.address
                return earlier
        save_game(self.game, self.path)
        return self

    def save(self) -> None:
        write_save(dumps(self.game, hosting=self.hosting.model_dump()), self.path)

    def forget(self) -> None:
        shutil.rmtree(self.path.parent, ignore_errors=True)


def _home() -> Path:
    return autosave_file().parent / "hosted"


def unfinished() -> list[Path]:
    with contextlib.suppress(OSError):
        return list(_home().glob("*/hosted.sav"))
    return []
