"""The speed of Solar Conquest's engine, its default computer player and its saves."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.report import percentile, report
from solar_conquest.engine import Game, Level, Seat, Settings
from solar_conquest.engine.board import TANK
from solar_conquest.engine.saves import dumps, load_game, save_game
from solar_conquest.match import play_match
from solar_conquest.players import Computers

FIRST_SEED = 2_000_000


def median_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(31):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def decision_times(players: int, games: int) -> list[float]:
    """Milliseconds for each decision at a table of `strong` players. Closing a sale includes everyone's bids."""
    times, computers = [], Computers()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = Game([Seat("strong", "strong")] * players, Settings(round_limit=200), seed, recording=False)
        while game.stage != "over":
            started = time.perf_counter()
            action = computers.decide(game)
            times.append(1000 * (time.perf_counter() - started))
            game.apply(action)
    return times


def long_game(rounds: int) -> Game:
    """Six players, topped up with cash and fuel so that all of them last."""
    game, computers = Game([Seat("steady", "steady")] * 6, Settings(laser=False), FIRST_SEED), Computers()
    while game.round <= rounds:
        game.current.cash, game.current.fuel = max(game.current.cash, 10_000), TANK
        game.apply(computers.decide(game))
    return game


def main() -> None:
    figures: dict[str, object] = {}
    for players in (2, 4, 6):
        levels: list[Level] = ["steady"] * players
        match = play_match(levels, 2000 // players, FIRST_SEED, jobs=1)
        figures[f"turns a CPU second, {players} steady"] = round(match.turns_per_second)
    times = decision_times(2, 30) + decision_times(6, 10)
    figures["strong decisions timed"] = len(times)
    for name, share in (("median", 0.5), ("99th percentile", 0.99), ("slowest", 1.0)):
        figures[f"strong decision, {name}, ms"] = percentile(times, share)
    with tempfile.TemporaryDirectory() as folder:
        for rounds in (100, 1000):
            figures |= save_figures(rounds, Path(folder) / "CONQUEST.SAV")
    report(figures)


def save_figures(rounds: int, path: Path) -> dict[str, object]:
    game = long_game(rounds)
    return {
        f"{rounds} rounds: copy, ms": median_ms(game.copy),
        f"{rounds} rounds: to text, ms": median_ms(lambda: dumps(game)),
        f"{rounds} rounds: save to disk, ms": median_ms(lambda: save_game(game, path)),
        f"{rounds} rounds: load, ms": median_ms(lambda: load_game(path)),
        f"{rounds} rounds: file, kB": path.stat().st_size / 1000,
    }


if __name__ == "__main__":
    main()
