"""How a process is asked to stop: by a signal, or by one of its own threads."""

import signal
import sys
from collections.abc import Callable

_stop: Callable[[], object]


def on_stop_request(stop: Callable[[], object]) -> None:
    """`stop` replaces any earlier one, and may be called from any thread."""
    global _stop
    _stop = stop
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        numbers.append(signal.SIGBREAK)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup is obeyed
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *args: stop())


def request_stop() -> None:
    _stop()
