"""MC custom code that writes a line of JSON after each buffer swap, for tools/game_window.py to read."""

import json
import os
import time
from pathlib import Path
from typing import Any

from kivy.core.window import Window
from mpfmc.core.mc_custom_code import McCustomCode

from liftoff.backbox.monitor.window import Monitor
from liftoff.desktop.panel import PlayfieldPanel


class Probe(McCustomCode):
    def on_load(self) -> None:
        self._log = Path(os.environ["WINDOW_PROBE_LOG"]).open("a", buffering=1)  # noqa: SIM115
        self._drawing_since = self._drawing = 0.0
        Window.bind(on_draw=self._drawing_begins)
        self._swap, Window.flip = Window.flip, self._swap_and_note

    def _drawing_begins(self, *args: Any) -> None:
        self._drawing_since = time.thread_time()

    def _swap_and_note(self) -> None:
        self._swap()
        swapped_at = time.monotonic()
        self._drawing += time.thread_time() - self._drawing_since
        running = {type(code): code for code in self.mc.custom_code}
        panel, known = running[PlayfieldPanel], running[Monitor].state.values
        frame = {
            "at": swapped_at,
            "python_seconds": time.thread_time() - self._drawing,
            "process_seconds": time.process_time(),
            "lifts": panel.view.scene.lifts,
            "player": {name: known.get(name) for name in ("score", "ball", "ball_save_seconds")},
            "cabinet_state": known.get("cabinet_state"),
            **{
                name: getattr(panel.state, name)
                for name in ("ball", "loaded", "parked", "paused", "closed", "energised")
            },
        }
        self._log.write(json.dumps(frame) + "\n")
