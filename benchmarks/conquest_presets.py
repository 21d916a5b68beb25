"""Each preset's pace and fairness between four `strong` players, and how `strong` fares against three `steady`."""

from benchmarks.conquest_strength import FIRST_SEED, GAMES
from benchmarks.report import report
from solar_conquest.engine import PRESETS
from solar_conquest.match import play_match


def main() -> None:
    figures: dict[str, object] = {}
    for name in ("quick", "standard"):
        equals = play_match(["strong"] * 4, GAMES, FIRST_SEED, settings=PRESETS[name])
        unequal = play_match(["strong", "steady", "steady", "steady"], GAMES, FIRST_SEED, settings=PRESETS[name])
        figures |= {
            f"{name}: median rounds": equals.median_rounds,
            f"{name}: games that lose a player by round 5, %": 100 * equals.early_exit_share,
            f"{name}: wins by seat, %": [round(100 * rate, 1) for rate in equals.seat_win_rates],
            f"{name}: strong against three steady, %": 100 * unequal.players[0].win_rate,
        }
    report(figures)


if __name__ == "__main__":
    main()
