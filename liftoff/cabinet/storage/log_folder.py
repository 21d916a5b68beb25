"""The folder of switch logs. They are numbered, because a Raspberry Pi with no clock can boot into any year."""

import contextlib
import re
from datetime import datetime
from pathlib import Path

from liftoff.cabinet.storage.switch_log import SwitchLog, is_of_later_format
from liftoff.files import write_atomically

LOGS_KEPT = 100
# Release 0.1 gave a log no number, so those count as the oldest. A log that its owner has renamed is left alone.
NAME = re.compile(r"(?:game-(?P<number>[0-9]+)-)?[0-9]{4}(?:-[0-9]+){3,4}\.log", re.IGNORECASE)


class LogFile:
    """One game's. All but making it waits for the disk."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._began = folder, datetime.now()
        self._path: Path | None = None

    def write(self, log: SwitchLog) -> None:
        with contextlib.suppress(OSError):  # the stored values report a full or read-only disk
            earlier = self._earlier_logs() if not self._path else []
            number = earlier[-1][0] + 1 if earlier else 1
            path = self._path or self._folder / f"game-{number:06}-{self._began:%Y-%m-%d-%H%M%S}.log"
            write_atomically(path, log.text())
            self._path = path
            for _, old in earlier[: 1 - LOGS_KEPT]:
                if not is_of_later_format(old):
                    old.unlink()

    def _earlier_logs(self) -> list[tuple[int, Path]]:
        named = ((NAME.fullmatch(path.name), path) for path in self._folder.glob("*"))
        return sorted((int(name["number"] or 0), path) for name, path in named if name)
