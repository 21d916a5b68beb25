"""How often `strong` beats `steady`, on seeds that played no part in tuning it."""

from benchmarks.report import report
from solar_conquest.engine import Level
from solar_conquest.match import play_match

GAMES = 2000
FIRST_SEED = 1_000_000


def main() -> None:
    figures: dict[str, object] = {"games a match": GAMES}
    for rivals in (1, 3):
        levels: list[Level] = ["strong"]
        levels += ["steady"] * rivals
        strong = play_match(levels, GAMES, FIRST_SEED).players[0]
        figures[f"wins against {rivals} steady, %"] = 100 * strong.win_rate
        figures[f"95% interval against {rivals} steady"] = [round(100 * end, 1) for end in strong.interval]
    report(figures)


if __name__ == "__main__":
    main()
