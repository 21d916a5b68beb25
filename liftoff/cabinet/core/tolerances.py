"""How much a switch may do before the cabinet takes it for a fault. Scores depend on these, so a log names its set."""

from dataclasses import dataclass, replace

Rates = tuple[tuple[int, int], ...]  # each is (closures, ms): that many closures in less than that time

NO_HAND: Rates = ((12, 1000), (150, 60_000))
NO_KICKER: Rates = ((12, 1000), (20, 10_000), (60, 60_000))


@dataclass(frozen=True)
class Tolerances:
    unlikely: Rates  # of a playfield switch, which is reported and has its coil rested, and still scores
    impossible: Rates  # for any ball, so it stops scoring as well
    impossible_spinning: Rates
    endless_ms: float  # no ball works one switch for this long without a pause
    roll_back_ms: int  # a served ball that is back this soon after its kick never reached the shooter lane


TODAY = Tolerances(
    unlikely=((40, 4000), (150, 60_000)),
    impossible=((25, 1000), (40, 2200)),
    impossible_spinning=(),
    endless_ms=300_000,
    roll_back_ms=3200,
)

BY_LOG_FORMAT = {
    1: replace(
        TODAY,
        unlikely=NO_HAND,
        impossible=NO_HAND,
        impossible_spinning=((2000, 300_000),),
        endless_ms=float("inf"),
        roll_back_ms=0,
    ),
    2: TODAY,
}
