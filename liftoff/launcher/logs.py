"""Logs that cannot fill an SD card, or stall the game while one is busy."""

import contextlib
import logging
import queue
import sys
from collections.abc import Iterator
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from typing import Any, TextIO

from liftoff.launcher.launch import Launch

LOG_BYTES = 2_000_000
OLD_LOGS_KEPT = 2
FORMAT = "%(asctime)s : %(levelname)s : %(name)s : %(message)s"
FILE_ONLY, CONSOLE_ONLY = (11, 21), (12, 22)  # MPF's own log levels


class Expendable:
    """A stream whose terminal may be closed at any moment. Nothing fails for want of a reader."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with contextlib.suppress(OSError):
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with contextlib.suppress(OSError):
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def outlive_the_terminal() -> None:
    sys.stdout, sys.stderr = Expendable(sys.stdout), Expendable(sys.stderr)


@contextlib.contextmanager
def logging_for(process: str, launch: Launch) -> Iterator[None]:
    logging.raiseExceptions = False
    handlers: list[logging.Handler] = []
    with contextlib.suppress(OSError):
        path = launch.log_path(process)
        path.parent.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(path, maxBytes=LOG_BYTES, backupCount=OLD_LOGS_KEPT, encoding="utf-8")
        file.setLevel(launch.file_level)
        file.addFilter(lambda record: record.levelno not in CONSOLE_ONLY)
        handlers.append(file)
    if not launch.text_ui:
        console = logging.StreamHandler()
        console.setLevel(launch.console_level)
        # A crash is explained in words at the end. Its traceback is for the file.
        console.addFilter(lambda record: record.levelno not in FILE_ONLY and "Traceback (most" not in record.msg)
        handlers.append(console)
    for handler in handlers:
        handler.setFormatter(logging.Formatter(FORMAT))
    records: queue.SimpleQueue[logging.LogRecord] = queue.SimpleQueue()
    listener = QueueListener(records, *handlers, respect_handler_level=True)
    logging.root.handlers = [QueueHandler(records)]
    logging.root.setLevel(min(launch.console_level, launch.file_level))
    listener.start()
    try:
        yield
    finally:
        listener.stop()
