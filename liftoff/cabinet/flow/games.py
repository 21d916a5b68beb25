"""Steers MPF's own game mode: when a game may begin, what happens between balls, and abandoning one."""

import random
from collections.abc import Callable
from typing import Any

from liftoff.cabinet.ball.ball import Ball
from liftoff.cabinet.ball.ball_search import BallSearch
from liftoff.cabinet.ball.bonus import Bonus
from liftoff.cabinet.ball.kicker import Kickers
from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches
from liftoff.cabinet.flow.game_over import GameOver
from liftoff.cabinet.flow.practice import START
from liftoff.cabinet.money.credits import Credits
from liftoff.cabinet.storage.recorder import Recorder

MOST_PLAYERS = 4


class Games(Part):
    switches: Switches
    health: Health
    credits: Credits
    kickers: Kickers
    search: BallSearch
    bonus: Bonus
    ball: Ball
    game_over: GameOver
    recorder: Recorder

    def setup(self) -> None:
        self.seeds = random.Random()  # seed this to repeat a run of games
        self.players_paid = 0
        self.on_idle: Callable[[], None] = lambda: None  # between games, even when one follows at once
        self._running = False  # MPF's game is the one that was last paid for
        self._between_balls = False
        self._held_queue: Any = None
        self.machine.ball_controller.num_balls_known = 1
        self.switches.on_close("s_outhole", self._ball_came_home)
        for event, handler in {
            "game_started": self._seat_players,
            "player_added": self._player_added,
            "player_turn_starting": self._turn_starting,
            "ball_started": self._ball_started,
            "ball_ending": self._ball_ending,
            "game_ending": self._game_ending,
            "mode_attract_started": self._attract_started,
        }.items():
            self.machine.events.add_handler(event, handler, priority=1000)

    def buy_game(self, practice_start: dict[str, Any] | None = None) -> bool:
        if paid := self.credits.pay():
            self.abandon("waiting")
            self.variables[START] = practice_start
            self.players_paid = 1
            self.variables["ball_number"] = 1
            self._begin_when_idle()
        return paid

    def buy_player(self) -> None:
        if self.players_paid < MOST_PLAYERS and not self._between_balls and self.credits.pay():
            self.players_paid += 1
            self._seat_players()

    def begin(self, seed: int) -> None:
        """Start the game that has been paid for."""
        cabinet = self.cabinet
        self._running = True
        cabinet.timeline.dice.seed(seed)
        self.variables["ball_number"] = 1
        cabinet.state = "waiting"
        self.health.game_begins()
        for kicker in self.kickers.all:
            kicker.stop()
        for kicker in self.kickers.on_playfield.values():
            kicker.release()
        self.recorder.game_begins(seed, self.players_paid)
        self.post("game_start")

    def abandon(self, next_state: str) -> None:
        """End any game at once, with no bonus, high score or match."""
        cabinet = self.cabinet
        if self._running and cabinet.state != "game_over":
            self.post("game_abandoned")
        self.ball.finish(next_state)
        self.bonus.timers.clear()
        self.game_over.stop()
        self.recorder.game_ends()
        cabinet.delay.remove("begin")
        self._running = self._between_balls = self.variables["tilted"] = False
        self.players_paid = self.variables["ball_number"] = 0
        self._end_abandoned_game()
        self.on_idle()

    def _end_abandoned_game(self) -> None:
        game = self.machine.game
        if game and game.player:  # with no player yet MPF cannot end it, and `_ball_started` comes back here
            game.slam_tilted = True  # forfeits extra balls
            game.end_game()
        self._release()

    def _begin_when_idle(self) -> None:
        game, attract = self.machine.modes["game"], self.machine.modes["attract"]
        if self.machine.game or game.active or game.starting or not attract.active:
            self.cabinet.delay.reset(10, self._begin_when_idle, "begin")
        else:
            self.begin(self.seeds.getrandbits(32))

    def _seat_players(self, **kwargs: Any) -> None:
        game = self.machine.game
        if self._running and game and game.player:
            for _ in range(game.num_players, self.players_paid):
                game.request_player_add()

    def _player_added(self, player: Any, num: int, **kwargs: Any) -> None:
        if num > 1:  # MPF is about to post each of the newcomer's variables, which would redraw the lamps in play
            vars(player)["send_all_variable_events"] = lambda: None
        self.post("player_joined", number=num)

    def _turn_starting(self, queue: Any, **kwargs: Any) -> None:
        if self._running and self.cabinet.state == "waiting" and not self.kickers.outhole.occupied:
            self._hold(queue)
            self.search.resume()
            self.post("ball_awaited")

    def _ball_came_home(self) -> None:
        if self._running and self.cabinet.state == "waiting":
            self._release()

    def _ball_started(self, is_extra_ball: bool, **kwargs: Any) -> None:
        self._between_balls = False
        if self._running:
            self.ball.begin(is_extra_ball)
        else:
            self._end_abandoned_game()

    def _ball_ending(self, queue: Any, **kwargs: Any) -> None:
        if self._running:
            self.ball.finish("bonus")
            self._hold(queue)
            self.bonus.count(self._bonus_counted)

    def _bonus_counted(self) -> None:
        self._between_balls = True
        self.recorder.save()
        self._release()

    def _game_ending(self, queue: Any, **kwargs: Any) -> None:
        if self._running:
            self._between_balls = self.variables["tilted"] = False
            self.cabinet.state = "game_over"
            self.health.game_finished()
            self._hold(queue)
            self.game_over.run(lambda: self.abandon("attract"))

    def _attract_started(self, **kwargs: Any) -> None:
        if self.cabinet.state == "self_test":
            self.machine.modes["attract"].stop()
        elif self.cabinet.state == "attract":
            for kicker in self.kickers.all:
                kicker.stop()

    def _hold(self, queue: Any) -> None:
        queue.wait()
        self._held_queue = queue

    def _release(self) -> None:
        if self._held_queue:
            self._held_queue.clear()
            self._held_queue = None
