"""How every benchmark prints its figures."""

import json
import sys
from collections.abc import Mapping, Sequence


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def report(figures: Mapping[str, object]) -> None:
    """Print a figure a line, or one JSON object if --json was given."""
    if "--json" in sys.argv:
        print(json.dumps(figures))
        return
    width = max(map(len, figures))
    for name, value in figures.items():
        print(f"{name:<{width}}  {f'{value:,.3f}' if isinstance(value, float) else value}")
