"""How many milliseconds each shot's window from a cradle lasts, and from which flipper."""

from benchmarks.report import report
from mpf_platforms.desktop.table import FLIPPERS
from tools.rigs.shots import ASKED_FOR, windows

if __name__ == "__main__":
    found = ((table, *shot) for table in ASKED_FOR for shot in windows(table).items())
    report({f"{table}: {shot}, {FLIPPERS[window.side]} flipper": window.lasts_ms for table, shot, window in found})
