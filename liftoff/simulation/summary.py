"""What a run of games adds up to."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from liftoff.simulation.game import Game
from liftoff.simulation.run import Simulator

PERCENTILES = {"min": 0, "p10": 10, "p25": 25, "median": 50, "p75": 75, "p90": 90, "p99": 99, "max": 100}

Summary = dict[str, Any]


def spread(values: Sequence[float], digits: int | None) -> dict[str, float]:
    found = np.percentile(values or [0], list(PERCENTILES.values()), method="nearest")
    figures = dict(zip(PERCENTILES, found, strict=True)) | {"mean": np.mean(values or [0])}
    return {name: round(float(value), digits) for name, value in figures.items()}


def summarise(simulator: Simulator, games: Sequence[Game]) -> Summary:
    """The object that --json prints."""
    plan, count = simulator.plan, len(games)
    points = sum((game.points for game in games), Counter[str]())
    return {
        "table": plan.folder.name,
        "games": count,
        "seed": plan.seed,
        "skill": plan.skill,
        "set": plan.pages,
        "stuck": sum(game.stuck for game in games),
        "escapes": sum(game.escapes for game in games),
        "speed": round(sum(game.seconds for game in games) / sum(game.cpu_seconds for game in games), 1),
        "score": spread([game.score for game in games], None),
        "ball_seconds": spread([seconds for game in games for seconds in game.ball_seconds], 1),
        "reached": {name: sum(name in game.reached for game in games) / count for name in simulator.features},
        "modes": {name: sum(name in game.modes for game in games) / count for name in simulator.modes},
        "points": {source: total / points.total() for source, total in points.most_common()},
        "hits_per_game": {name: sum(game.hits[name] for game in games) / count for name in simulator.switches},
    }


def headline(summary: Summary) -> str:
    pages = "".join(f", page {page} = {value}" for page, value in summary["set"].items())
    games = f"{summary['games']:,} game{'s' * (summary['games'] != 1)}"
    return f"{summary['table']}: {games}, {summary['skill']} player, seed {summary['seed']}{pages}"


def remarks(summary: Summary) -> list[str]:
    never = [name for name, hits in summary["hits_per_game"].items() if not hits]
    lines = [
        f"Games that failed to end: {summary['stuck']}.",
        f"Switches never hit: {', '.join(never) or 'none'}.",
        f"Speed: {summary['speed']:,.0f} times real time on each core.",
    ]
    if summary["escapes"]:
        lines.append(f"The ball left the table {summary['escapes']} times: there is a gap in the walls.")
    return lines


def percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"
