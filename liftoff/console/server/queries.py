"""What the pages ask of the history. Each reads an index or a few rows, and so stays quick in a long history."""

import math
import statistics
from collections import Counter
from datetime import date, timedelta
from typing import Any

from liftoff.cabinet.storage.history import Game, History
from liftoff.names import in_words

PLACES, GAMES_AT_ONCE = 10, 20
DAYS, AUDITED_GAMES = 30, 1000
REPLAY_SHARE, FEWEST_FOR_A_LEVEL = 0.1, 30
BARS = 12


def count(history: History) -> int:
    return history.rows("SELECT coalesce(max(id), 0) FROM games")[0][0]


def since(history: History, number: int) -> list[tuple[int, Game]]:
    rows = history.rows("SELECT id, record FROM games WHERE id > ? ORDER BY id", number)
    return [(number, Game.model_validate_json(record)) for number, record in rows]


def recent(history: History, before: int, most: int = GAMES_AT_ONCE) -> list[tuple[int, Game]]:
    rows = history.rows("SELECT id, record FROM games WHERE id < ? ORDER BY id DESC LIMIT ?", before, most)
    return [(number, Game.model_validate_json(record)) for number, record in rows]


def described(number: int, game: Game) -> dict[str, Any]:
    found = game.model_dump()
    found["number"] = number
    for play in found["players"]:
        play["points"] = [[in_words(source), points] for source, points in Counter(play["points"]).most_common()]
    return found


def boards(history: History, today: date) -> dict[str, list[dict[str, Any]]]:
    best = (
        "SELECT score, initials, day FROM scores WHERE day BETWEEN ? AND ? AND score ORDER BY score DESC, game LIMIT ?"
    )
    each = "SELECT max(score) AS top, initials, day FROM scores WHERE initials > '' GROUP BY initials"
    found = {
        "today": history.rows(best, str(today), str(today), PLACES),
        "month": history.rows(best, str(today - timedelta(DAYS - 1)), str(today), PLACES),
        "players": history.rows(f"{each} ORDER BY top DESC LIMIT ?", PLACES),
    }
    return {name: [dict(zip(("score", "initials", "date"), row, strict=True)) for row in found[name]] for name in found}


def audits(history: History, today: date, features: list[str]) -> dict[str, Any]:
    days = [str(today - timedelta(ago)) for ago in reversed(range(DAYS))]
    a_day = dict(history.rows("SELECT day, count(*) FROM games WHERE day >= ? GROUP BY day", days[0]))
    games = recent(history, (total := count(history)) + 1, AUDITED_GAMES)
    plays = [play for _, game in games for play in game.players]
    scores = sorted(play.score for play in plays)
    reached = Counter(feature for play in plays for feature in play.features)
    return {
        "games": total,
        "audited": len(games),
        "games_a_day": [[day, a_day.get(day, 0)] for day in days],
        "ball_seconds": _spread(sorted(seconds for play in plays for seconds in play.ball_seconds)),
        "scores": _spread(scores),
        "features": [[name, reached[name] / (len(plays) or 1)] for name in features],
        "replay_level": replay_level(scores),
    }


def replay_level(scores: list[int]) -> dict[str, float] | None:
    """A round score that about one play in ten reaches. `scores` is in order."""
    if len(scores) < FEWEST_FOR_A_LEVEL:
        return None
    exact = scores[-round(len(scores) * REPLAY_SHARE)]
    step = max(1000, 10 ** (len(str(exact)) - 2))
    level = max(step, exact // step * step)
    return {"level": level, "share": sum(score >= level for score in scores) / len(scores)}


def _spread(values: list[Any]) -> dict[str, Any] | None:
    """Bars of a round width. The last takes the long tail."""
    if not values:
        return None
    least = max(1, values[int(len(values) * 0.97)] / BARS)
    power = 10 ** math.floor(math.log10(least))
    width = next(power * step for step in (1, 2, 5, 10) if power * step >= least)
    bars = Counter(min(int(value // width), BARS - 1) for value in values)
    return {"median": statistics.median(values), "width": width, "counts": [bars[bar] for bar in range(max(bars) + 1)]}
