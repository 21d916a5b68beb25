"""Many games, shared among the cores. A game depends only on its seed, not on which core plays it or when."""

import contextlib
import random
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from pathlib import Path

from liftoff.errors import UserError, explain
from liftoff.features import events_of, feature_modes, read_features
from liftoff.headless import Headless
from liftoff.simulation.game import Game, play_game
from liftoff.workers import CONTEXT, usable_cores


@dataclass(frozen=True)
class Plan:
    folder: Path
    games: int
    seed: int = 1
    skill: str = "regular"
    pages: dict[str, int | str] = field(default_factory=dict)  # self-test pages to set first
    overlays: tuple[Path, ...] = ()

    def seeds(self) -> list[int]:
        dice = random.Random(str(self.seed))  # as a number, -1 would be the same seed as 1
        return [dice.getrandbits(32) for _ in range(self.games)]


class Simulator:
    """A booted table that plays a plan's games. Making one checks the plan."""

    def __init__(self, plan: Plan) -> None:
        self.plan, listed = plan, read_features(plan.folder)
        self._boot()
        self.modes = feature_modes(self._table.machine)
        self.switches = self._table.cabinet.switches.named("playfield")
        try:
            self.features = events_of(listed, self._table.machine)
        except UserError:
            self.close()
            raise

    def __reduce__(self) -> tuple[type, tuple[Plan]]:
        """A worker that is not forked boots a table of its own."""
        return Simulator, (self.plan,)

    def _boot(self) -> None:
        with contextlib.ExitStack() as booted:
            self._table = booted.enter_context(
                Headless(self.plan.folder, platform="desktop", overlays=self.plan.overlays)
            )
            for page, value in self.plan.pages.items():
                self._table.set_page(page, value)
            self._booted = booted.pop_all()

    def close(self) -> None:
        self._booted.close()

    def play(self, seed: int) -> Game:
        try:
            game = play_game(self._table, seed, self.plan.skill, self.features)
        except Exception as error:
            number = self.plan.seeds().index(seed) + 1
            raise UserError(f"Game {number} of seed {self.plan.seed} crashed: {explain(error)}") from None
        if game.stuck:
            self.close()
            self._boot()
        return game

    def play_all(self, jobs: int | None = None) -> Iterator[Game]:
        """In the order of their seeds."""
        seeds = self.plan.seeds()
        jobs = min(jobs or usable_cores(), len(seeds))
        if jobs == 1:
            yield from map(self.play, seeds)
            return
        pool = ProcessPoolExecutor(jobs, CONTEXT, _adopt, (self,))
        try:
            yield from pool.map(_play, seeds)
        except BrokenProcessPool:
            raise UserError("A simulator process was killed, perhaps for want of memory. Try fewer --jobs.") from None
        finally:
            pool.shutdown(cancel_futures=True)


_simulator: Simulator


def _adopt(simulator: Simulator) -> None:
    global _simulator
    _simulator = simulator
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(seed: int) -> Game:
    return _simulator.play(seed)
