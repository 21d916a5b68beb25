"""MC reads MPF's messages once a frame, which is too late for a sound."""

from collections.abc import Callable
from typing import Any


def hear_at_once(mc: Any, takes: Callable[[str, dict[str, Any]], bool]) -> None:
    """`takes` sees each command in MC's listener thread, and says whether to keep it from MC."""
    inbox = mc.bcp_processor.receive_queue
    pass_on = inbox.put
    inbox.put = lambda message, *args: takes(*message) or pass_on(message, *args)
