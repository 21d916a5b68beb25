"""Inside MPF, for the console's benchmark: how long each playfield switch waited and took, once the host had it."""

import json
import os
import time
from pathlib import Path
from typing import Any

from mpf.core.custom_code import CustomCode


class Probe(CustomCode):
    def on_load(self) -> None:
        self._log = Path(os.environ["CONSOLE_PROBE_LOG"]).open("a", buffering=1)  # noqa: SIM115
        self._reported = 0.0
        self.machine.switch_controller.add_monitor(self._switch_reported)
        self.machine.events.add_handler("hit_playfield", self._hit)

    def _switch_reported(self, change: Any) -> None:
        self._reported = time.perf_counter()

    def _hit(self, **kwargs: Any) -> None:
        self.machine.clock.loop.call_soon(self._note, self._reported)

    def _note(self, began: float) -> None:
        self._log.write(json.dumps([time.time(), (time.perf_counter() - began) * 1000]) + "\n")
