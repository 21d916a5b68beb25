"""Listed under `mc_custom_code:`, this keeps a file of what the monitor shows, and takes a test's orders."""

import json
import os

from kivy.clock import Clock
from kivy.core.window import Window
from mpfmc.core.mc_custom_code import McCustomCode

from liftoff.paths import data_folder


class Spy(McCustomCode):
    def on_load(self):
        data_folder().mkdir(parents=True, exist_ok=True)
        Clock.schedule_interval(self._look, 0.1)

    def _look(self, dt):
        folder, monitor = data_folder(), self.mc.monitor
        screens = [widget.screen for widget in monitor.widgets]
        seen = {
            "pid": os.getpid(),
            "words": [text for screen in screens for shown in screen.shown for text, _ in shown.written],
            "window": Window.size,
            "width": monitor.display.width,
            "pointer": bool(Window.show_cursor),
            "own_slide": monitor.display.current != "monitor",
        }
        (folder / "spy.new").write_text(json.dumps(seen))
        (folder / "spy.new").replace(folder / "spy.json")
        if (folder / "crash_a_thread").exists():
            self.mc.crash_queue.put("Traceback (most recent call last):\nKeyError: 'planted'\n")
