"""What a guest has been told."""

from dataclasses import dataclass, field

from solar_conquest.engine import Game


@dataclass(frozen=True)
class Chair:
    name: str
    kind: str
    level: str | None
    is_absent: bool


@dataclass(frozen=True)
class Known:
    """It is replaced whole, so another thread may read it."""

    is_connected: bool = False
    mine: tuple[int, ...] = ()
    chairs: tuple[Chair, ...] = ()
    watchers: tuple[str, ...] = ()
    preset: str = ""
    chat: tuple[tuple[str, str], ...] = ()
    game: Game | None = None
    is_fresh: bool = False  # the game's log does not go on from the one before
    awaited: list[int] = field(default_factory=list)
    undoer: int = 0
    offers: dict[int, int] = field(default_factory=dict)
