"""MC custom code that writes a line of JSON after each buffer swap, for tools/game_window.py to read.

It also works a virtual gamepad, as lines in a second file ask.
"""

import ctypes
import json
import os
import time
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from mpfmc.core.mc_custom_code import McCustomCode

from liftoff.desktop.panel import PlayfieldPanel
from liftoff.sdl_library import Functions

GAME = ("score", "ball", "ball_save_seconds", "destination", "phase", "practice", "best_scores", "settings")


class Probe(McCustomCode):
    def on_load(self) -> None:
        log = Path(os.environ["WINDOW_PROBE_LOG"])
        self._log, self._orders = log.open("a", buffering=1), log.with_name("pad").open()
        self._drawing_since = self._drawing = 0.0
        Window.bind(on_draw=self._drawing_begins)
        self._swap, Window.flip = Window.flip, self._swap_and_note
        self._sdl = Functions(ctypes.CDLL)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        Clock.schedule_interval(self._work_pad, 0.02)
        Clock.schedule_interval(lambda seconds: Window.canvas.ask_update(), 0.5)  # for news that changes no pixel

    def _work_pad(self, seconds: float) -> None:
        match self._orders.readline().split():
            case ["plug"]:
                self._pad = ctypes.c_void_p(
                    self._sdl.SDL_JoystickOpen(self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 1))
                )
                for trigger in (4, 5):
                    self._sdl.SDL_JoystickSetVirtualAxis(self._pad, trigger, -(2**15))
            case ["unplug"]:
                self._sdl.SDL_JoystickDetachVirtual(0)
            case [part, number, value]:
                getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(self._pad, int(number), int(value))

    def _drawing_begins(self, *args: Any) -> None:
        self._drawing_since = time.thread_time()

    def _swap_and_note(self) -> None:
        self._swap()
        swapped_at = time.monotonic()
        self._drawing += time.thread_time() - self._drawing_since
        panel = next(code for code in self.mc.custom_code if isinstance(code, PlayfieldPanel))
        if not hasattr(panel.view, "scene"):
            return
        known, page = panel.link.game, panel.menu.pages[-1] if panel.menu.pages else None
        frame = {
            "at": swapped_at,
            "python_seconds": time.thread_time() - self._drawing,
            "process_seconds": time.process_time(),
            "lifts": panel.view.scene.lifts,
            "player": {name: known.get(name) for name in GAME},
            "cabinet_state": known.get("cabinet_state"),
            "size": list(Window.size),
            "elevation": panel.view.scene.camera.elevation,
            "hint": panel.view.notes and panel.view.notes.hint,
            "legend": panel.view.notes and panel.view.notes.legend,
            "page": page and page.heading,
            "rows": page and {row.label: row.value for row in page.rows()},
            "chosen": page and page.rows()[page.chosen].label,
            "nudged": sorted(name for name in panel.state.happened_at if name.startswith("nudge")),
            **{
                name: getattr(panel.state, name)
                for name in ("ball", "loaded", "parked", "paused", "closed", "energised")
            },
        }
        self._log.write(json.dumps(frame) + "\n")
