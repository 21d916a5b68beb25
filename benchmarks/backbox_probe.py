"""Listed under `mc_custom_code:` by benchmarks.backbox, this times the monitor from inside the media controller."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
from kivy.clock import Clock
from kivy.core.window import Window
from mpfmc.core.mc_custom_code import McCustomCode

from benchmarks.report import percentile
from liftoff.backbox.feed import COMMAND


class Probe(McCustomCode):
    def on_load(self) -> None:
        self._monitor = self.mc.monitor
        commands = self.mc.bcp_processor.bcp_commands
        commands[COMMAND] = self._timed(commands[COMMAND])
        Clock.unschedule(self._monitor.refresh)
        self._refresh = self._timed(self._monitor.refresh)
        Clock.schedule_interval(self._refresh, 0)
        Window.bind(on_flip=self._flipped)
        self._spent, self._frames_ms = 0.0, []
        self._attract_at = self._play_at = self._cpu_at_play = 0.0

    def _timed(self, work: Callable[..., None]) -> Callable[..., None]:
        def timed(*args: Any, **kwargs: Any) -> None:
            began = time.thread_time()
            work(*args, **kwargs)
            self._spent += time.thread_time() - began

        return timed

    def _flipped(self, *args: Any) -> None:
        state, now = self._monitor.state.values.get("cabinet_state"), time.monotonic()
        if state == "attract" and not self._attract_at:
            self._attract_at, self._cpu_at_attract = now, time.process_time()
        if self._play_at:
            self._frames_ms.append(self._spent * 1000)
        elif state == "play":
            self._play_at, self._cpu_at_play = now, time.process_time()
        self._spent = 0.0
        if self._play_at and now - self._play_at > float(os.environ["PROBE_SECONDS"]):
            self._finish(now)

    def _finish(self, now: float) -> None:
        frames, supervisor = self._frames_ms, psutil.Process().parent()
        figures = {
            "attract_after_s": self._attract_at - float(os.environ["PROBE_BEGAN"]),
            "mc_cpu_until_attract_s": self._cpu_at_attract,
            "monitor_cpu_per_frame_mean_ms": sum(frames) / len(frames),
            "monitor_cpu_per_frame_p99_ms": percentile(frames, 0.99),
            "whole_window_cpu_per_frame_ms": (time.process_time() - self._cpu_at_play) * 1000 / len(frames),
            "frames_per_s": len(frames) / (now - self._play_at),
            "mpf_mc_and_mixer_rss_mb": sum(child.memory_info().rss for child in supervisor.children(recursive=True))
            / 1e6,
        }
        Path(os.environ["PROBE_FILE"]).write_text(json.dumps(figures))
        self.mc.stop()
