"""A summary as one HTML page with its plots, which needs no script and no network."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from importlib.resources import files
from string import Template

import numpy as np

from liftoff.simulation.game import Game
from liftoff.simulation.summary import Summary, headline, percent, remarks

BINS = 24


def html_report(summary: Summary, games: Sequence[Game]) -> str:
    return Template((files("liftoff.simulation") / "report.html").read_text(encoding="utf-8")).substitute(
        title=escape(headline(summary)),
        remarks=escape(" ".join(remarks(summary))),
        scores=_histogram([game.score for game in games], "games") + _figures(summary["score"]),
        balls=_histogram([s for game in games for s in game.ball_seconds], "balls") + _figures(summary["ball_seconds"]),
        reached=_bars(summary["reached"], percent, full=1),
        modes=_bars(summary["modes"], percent, full=1),
        points=_bars(summary["points"], percent),
        hits=_bars(summary["hits_per_game"], "{:,.2f}".format),
    )


def _histogram(values: Sequence[float], things: str) -> str:
    """The last column also holds the few that lie beyond it."""
    rough = max(1.0, float(np.percentile(values or [0], 98))) / BINS
    step = next(size for base in (1, 2, 2.5, 5, 10) if (size := base * 10 ** np.floor(np.log10(rough))) >= rough)
    counts, edges = np.histogram(np.minimum(values, step * BINS), BINS, (0, step * BINS))
    columns = "".join(
        f'<i style="height:{count / counts.max(initial=1):.1%}" title="{count} {things} from {edge:,.10g}"></i>'
        for count, edge in zip(counts, edges, strict=False)
    )
    ticks = "".join(f"<span>{edge:,.10g}</span>" for edge in edges[: BINS : BINS // 4])
    scale = f"<small>The tallest column is {counts.max():,} {things}.</small>"
    return f'{scale}<div class="plot">{columns}</div><div class="axis">{ticks}</div>'


def _figures(spread: Mapping[str, float]) -> str:
    return "<dl>" + "".join(f"<div><dt>{name}<dd>{value:,}</div>" for name, value in spread.items()) + "</dl>"


def _bars(values: Mapping[str, float], label: Callable[[float], str], full: float = 0) -> str:
    full = full or max(values.values(), default=0) or 1
    rows = (
        f'<tr><th>{escape(name)}<td>{escape(label(value))}<td><i style="width:{value / full:.1%}"></i>'
        for name, value in values.items()
    )
    return f"<table>{''.join(rows)}</table>"
