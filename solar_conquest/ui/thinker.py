"""Computer players think on a thread of their own, so that the window stays responsive."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from kivy.clock import Clock

from solar_conquest.engine import Action, Game
from solar_conquest.players import Computers

BATCH_SECONDS = 0.08


def plan(computers: Computers, game: Game) -> list[Action]:
    """Play on a copy of the game: one action if each is shown, otherwise until there is something to show."""
    deadline = time.monotonic() + BATCH_SECONDS
    players_in = len(game.players_in())
    humans_in = any(not player.level for player in game.players_in())
    actions = []
    while True:
        actions.append(computers.decide(game))
        game.apply(actions[-1])
        human_needed = not game.actor.level or (game.stage == "sale" and humans_in)
        news = game.stage == "over" or len(game.players_in()) < players_in
        if game.settings.pause or human_needed or news or time.monotonic() > deadline:
            return actions


class Thinker:
    def __init__(self, decided: Callable[[list[Action]], None]) -> None:
        self.computers = Computers()
        self._decided = decided
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._thought: Future[list[Action]] | None = None

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    def think(self, game: Game) -> None:
        if not self._thought:
            self._thought = self._thread.submit(plan, self.computers, game.copy())
            self._thought.add_done_callback(lambda thought: Clock.schedule_once(lambda _: self._deliver(thought)))

    def forget(self) -> None:
        """The game has changed, so the answer on its way is no longer wanted."""
        self._thought = None

    def stop(self) -> None:
        self.forget()
        self._thread.shutdown(cancel_futures=True)

    def _deliver(self, thought: Future[list[Action]]) -> None:
        if thought is self._thought:
            self._thought = None
            self._decided(thought.result())
