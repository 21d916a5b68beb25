"""How Solar Conquest games between the baselines go, beside the figures of an independent prototype of the rules."""

from collections import Counter
from typing import NamedTuple

from benchmarks.report import percentile, report
from solar_conquest.engine import Game, Level, Seat, Settings
from solar_conquest.players import Computers

GAMES = 3000
CAUSES = ("bankrupt", "stranded", "card_fuel", "laser")


class Figures(NamedTuple):
    rounds: tuple[float, ...]  # 10th, 50th and 90th percentile
    eliminations: tuple[float, ...]  # per cent, by cause
    wins: tuple[float, ...]  # per cent, by place in the turn order


PROTOTYPE: dict[tuple[Level, int, bool], Figures] = {
    ("steady", 2, True): Figures((22, 52, 100), (40, 39, 13, 7), (51, 49)),
    ("steady", 2, False): Figures((24, 56, 105), (45, 41, 13, 0), (51, 49)),
    ("steady", 4, True): Figures((49, 83, 170), (52, 29, 10, 10), (27, 25, 25, 22)),
    ("steady", 4, False): Figures((54, 91, 193), (57, 31, 11, 0), (30, 27, 23, 21)),
    ("steady", 6, True): Figures((58, 104, 225), (52, 28, 10, 11), (21, 19, 17, 15, 14, 13)),
    ("steady", 6, False): Figures((66, 119, 284), (58, 31, 11, 0), (22, 19, 17, 15, 14, 12)),
    ("random-legal", 4, True): Figures((11, 23, 49), (0, 78, 14, 8), (24, 24, 26, 26)),
}


def figures(level: Level, players: int, laser: bool, games: int) -> Figures:
    rounds, wins = [], [0.0] * players
    causes: Counter[str] = Counter()
    for seed in range(games):
        game = Game([Seat(level, level)] * players, Settings(laser=laser, round_limit=1000), seed, recording=False)
        game.first = 1  # equal offers go to the lowest player number; the prototype's shares fit that player starting
        game.current = game.actor = game.player(1)
        Computers(f"players {seed}").play_out(game)
        rounds.append(game.round)
        causes.update(player.out.cause for player in game.players if player.out)
        winners = game.winners()
        for winner in winners:
            wins[winner.number - 1] += 1 / len(winners)
    return Figures(
        tuple(percentile(rounds, share) for share in (0.1, 0.5, 0.9)),
        tuple(round(100 * causes[cause] / causes.total(), 1) for cause in CAUSES),
        tuple(round(100 * won / games, 1) for won in wins),
    )


def main() -> None:
    rows: dict[str, object] = {}
    median_gap = share_gap = 0.0
    for (level, players, laser), expected in PROTOTYPE.items():
        found = figures(level, players, laser, GAMES)
        for field, ours, theirs in zip(Figures._fields, found, expected, strict=True):
            rows[f"{players} {level}, laser {'on' if laser else 'off'}: {field}"] = f"{ours}, prototype {theirs}"
        median_gap = max(median_gap, 100 * abs(found.rounds[1] / expected.rounds[1] - 1))
        shares = zip(found.eliminations + found.wins, expected.eliminations + expected.wins, strict=True)
        share_gap = max(share_gap, *(abs(ours - theirs) for ours, theirs in shares))
    report(rows | {"largest gap in a median, %": median_gap, "largest gap in a share, points": share_gap})


if __name__ == "__main__":
    main()
