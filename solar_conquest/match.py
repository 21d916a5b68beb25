"""Headless matches between computer players."""

import math
import signal
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from liftoff.workers import CONTEXT, usable_cores
from solar_conquest.engine import Game, Level, Seat, Settings
from solar_conquest.engine.settings import preset_of
from solar_conquest.players import Computers

ROUND_LIMIT = 200
EARLY = 5


class GameResult(NamedTuple):
    shares: list[float]  # of the win, in the order of the entrants
    turns: int
    cpu_seconds: float
    rounds: int
    early_exit: bool
    seat_shares: list[float]  # of the win, in the order of play


@dataclass
class Standing:
    name: Level
    win_rate: float
    interval: tuple[float, float]


@dataclass
class MatchResult:
    games: int
    seed: int
    players: list[Standing]
    turns: int
    turns_per_second: float  # on one core
    preset: str
    median_rounds: float
    early_exit_share: float  # of games that lost a player by round 5
    seat_win_rates: list[float]  # in the order of play


def seat_game(levels: Sequence[Level], settings: Settings, seed: int, shift: int) -> tuple[Game, list[int]]:
    """A new game in which entrant 0 plays after `shift` others, and each entrant's player number."""
    game = Game([Seat(level) for level in levels], settings, seed, recording=False)
    numbers = [(game.first - 1 + shift + entrant) % len(levels) + 1 for entrant in range(len(levels))]
    for number, level in zip(numbers, levels, strict=True):
        game.player(number).name = game.player(number).level = level
    return game, numbers


def play_game(levels: Sequence[Level], settings: Settings, seed: int) -> GameResult:
    """Consecutive seeds move every entrant one place along the turn order."""
    started = time.process_time()
    game, numbers = seat_game(levels, settings, seed, shift=seed)
    turns = Computers(f"players {seed}").play_out(game)
    winners = [player.number for player in game.winners()]
    order = [(game.first - 1 + place) % len(levels) + 1 for place in range(len(levels))]
    shares, seat_shares = ([(n in winners) / (len(winners) or 1) for n in seats] for seats in (numbers, order))
    early = any(player.out and player.out.round <= EARLY for player in game.players)
    return GameResult(shares, turns, time.process_time() - started, game.round, early, seat_shares)


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    z = 1.96
    centre = rate + z * z / (2 * games)
    spread = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def _results(play: Callable[[int], GameResult], seeds: range, jobs: int) -> Iterator[GameResult]:
    if jobs == 1:
        yield from map(play, seeds)
        return
    with CONTEXT.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:  # Ctrl+C is the parent's to handle
        yield from pool.imap(play, seeds, chunksize=max(1, min(20, len(seeds) // (8 * jobs))))


def play_match(
    levels: Sequence[Level],
    games: int,
    seed: int,
    laser: bool = True,
    jobs: int | None = None,
    on_game: Callable[[], object] = lambda: None,
    settings: Settings | None = None,
) -> MatchResult:
    """Play seeds `seed` to `seed + games - 1`. The win rates do not depend on the number of jobs."""
    settings = replace(settings or Settings(), laser=laser, round_limit=ROUND_LIMIT)
    play = partial(play_game, levels, settings)
    wins, seats, turns, seconds, early = [0.0] * len(levels), [0.0] * len(levels), 0, 0.0, 0
    rounds = bytearray()
    for result in _results(play, range(seed, seed + games), min(games, jobs or usable_cores())):
        wins = [won + share for won, share in zip(wins, result.shares, strict=True)]
        seats = [won + share for won, share in zip(seats, result.seat_shares, strict=True)]
        turns += result.turns
        seconds += result.cpu_seconds
        early += result.early_exit
        rounds.append(result.rounds)
        on_game()
    standings = [
        Standing(level, won / games, wilson_interval(won / games, games))
        for level, won in zip(levels, wins, strict=True)
    ]
    pace = preset_of(settings), statistics.median(rounds), early / games, [won / games for won in seats]
    return MatchResult(games, seed, standings, turns, turns / seconds, *pace)
