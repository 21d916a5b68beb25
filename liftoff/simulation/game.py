"""One autoplayer game, and a record of what happened in it."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from liftoff.headless import Headless

LEAD_MS = 80  # how far the ball may run before it hears of a coil; MPF's loop costs more than the physics
STUCK_AFTER = 180  # seconds without a point or a new ball
LONGEST_GAME = 4 * 3600
START_WITHIN = 10


@dataclass
class Game:
    seed: int
    score: int = 0
    stuck: bool = False
    ball_seconds: list[float] = field(default_factory=list)  # from a ball's first hit to its end, through any saves
    reached: set[str] = field(default_factory=set)
    modes: set[str] = field(default_factory=set)  # that started
    points: Counter[str] = field(default_factory=Counter)  # by source
    hits: Counter[str] = field(default_factory=Counter)  # by switch
    escapes: int = 0  # balls that left through a gap in the walls
    seconds: float = 0
    cpu_seconds: float = field(default=0, compare=False)


def play_game(table: Headless, seed: int, skill: str = "regular", features: Mapping[str, str] | None = None) -> Game:
    """Play a one-player game from attract mode back to attract mode. `table` must be on the desktop platform.

    `features` gives the event that shows each to have been reached.
    """
    cpu_start, start = time.process_time(), table.loop.time()
    runner, cabinet = table.machine.default_platform.runner, table.cabinet
    watcher = _Watcher(table, Game(seed), features or {})
    game = watcher.game
    cabinet.games.seeds.seed(seed)
    if not table.machine.settings.free_play:
        table.machine.variables["credits"] = 1
    runner.lead_ms = LEAD_MS
    runner.renew(seed, skill)
    runner.table.tap(runner.table.layout.start, 100)
    table.wait(START_WITHIN)
    game.stuck = not watcher.began
    while cabinet.state != "attract" and not game.stuck:
        table.wait(2)
        now = table.loop.time()
        game.stuck = now - watcher.last_progress > STUCK_AFTER or now - start > LONGEST_GAME
    watcher.stop()
    game.escapes = runner.table.escapes
    game.seconds, game.cpu_seconds = round(table.loop.time() - start, 3), time.process_time() - cpu_start
    return game


class _Watcher:
    def __init__(self, table: Headless, game: Game, features: Mapping[str, str]) -> None:
        self._events, self._timeline, self._clock = table.machine.events, table.cabinet.timeline, table.loop.time
        self.game, self.began = game, False
        self.last_progress = self._clock()
        self._first_hit: int | None = None
        handlers: list[tuple[str, Callable[..., None]]] = [
            ("player_score", self._scored),
            ("hit_playfield", self._hit),
            ("ball_began", self._ball_began),
            ("ball_over", self._ball_over),
            *((event, partial(self._reached, name)) for name, event in features.items()),
            *((f"mode_{name}_started", partial(self._started, name)) for name in table.machine.modes.keys()),  # noqa: SIM118
        ]
        self._keys = [self._events.add_handler(event, handler) for event, handler in handlers]

    def stop(self) -> None:
        self._events.remove_handlers_by_keys(self._keys)

    def _scored(self, change: int, source: str = "other", **kwargs: Any) -> None:
        if change:
            self.game.score += change
            self.game.points[source] += change
            self.last_progress = self._clock()

    def _hit(self, switch: str, **kwargs: Any) -> None:
        self.game.hits[switch] += 1
        if self._first_hit is None:
            self._first_hit = self._timeline.now

    def _ball_began(self, **kwargs: Any) -> None:
        self.began, self._first_hit, self.last_progress = True, None, self._clock()

    def _ball_over(self, **kwargs: Any) -> None:
        self.game.ball_seconds.append(0 if self._first_hit is None else (self._timeline.now - self._first_hit) / 1000)

    def _reached(self, feature: str, /, **kwargs: Any) -> None:
        self.game.reached.add(feature)

    def _started(self, name: str, /, **kwargs: Any) -> None:
        self.game.modes.add(name)
