"""MC hangs when it is asked to stop, and ends with status 0 when one of its threads has crashed."""

import contextlib
import socket
import threading
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from mpfmc.core.mc_custom_code import McCustomCode

MPF_HAS_GONE = ("ConnectionResetError", "BrokenPipeError")


class CleanExit(McCustomCode):
    def on_load(self) -> None:
        self._stop_now, self.mc.stop = self.mc.stop, self._stop
        self.mc.crash_queue.put = self._thread_crashed
        self.mc.events.add_handler("shutdown", self._hang_up)
        self.mc.open_settings = lambda *args: False  # Kivy's own, on F1
        Window.bind(on_request_close=self._close)

    def _close(self, *args: Any, **kwargs: Any) -> bool:
        """On Escape Kivy would shut SDL down at once, without MC's own steps."""
        self._stop()
        return True

    def _stop(self, *args: Any) -> None:
        """MC's listener thread calls this when MPF goes, and Kivy may only be stopped from the main one."""
        if threading.current_thread() is threading.main_thread():
            self._stop_now()
        elif not self.mc.thread_stopper.is_set():
            self.mc.thread_stopper.set()
            Clock.schedule_once(lambda dt: self._stop_now())

    def _thread_crashed(self, traceback: str, *args: Any) -> None:
        last_line = traceback.strip().rpartition("\n")[2]
        if self.mc.thread_stopper.is_set() or last_line.startswith(MPF_HAS_GONE):
            self._stop()
            return

        def crash(dt: float) -> None:
            self.mc.log.error("%s", traceback)
            raise RuntimeError(f"one of its threads failed with {last_line}")

        Clock.schedule_once(crash)

    def _hang_up(self, **kwargs: Any) -> None:
        """Wakes the listener thread, which polls with no timeout."""
        if connection := getattr(self.mc.bcp_processor.socket_thread, "connection", None):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
