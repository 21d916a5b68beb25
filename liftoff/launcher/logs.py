"""Logs that cannot fill an SD card, or stall the game while one is busy."""

import contextlib
import logging
import queue
from collections.abc import Iterator
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler

from liftoff.launcher.launch import Launch

LOG_BYTES = 2_000_000
OLD_LOGS_KEPT = 2
FORMAT = "%(asctime)s : %(levelname)s : %(name)s : %(message)s"
FILE_ONLY, CONSOLE_ONLY = (11, 21), (12, 22)  # MPF's own log levels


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
