"""Talks to the window over BCP: keys and clicks come in, and pictures of the table go out."""

import time
from typing import Any

from mpf.core.machine import MachineController

from mpf_platforms.desktop.motion import LONGEST_REWIND_MS
from mpf_platforms.desktop.pause import Pause
from mpf_platforms.desktop.runner import Runner

COMMAND = "desktop_table"
SEND_EVERY_MS = 8
LAMPS_EVERY_MS = 16


class WindowLink:
    """Each message holds only what has changed. Its `at` is on the host's monotonic clock."""

    def __init__(self, machine: MachineController, runner: Runner) -> None:
        self._machine, self._runner = machine, runner
        self._pause = Pause(machine.clock.loop)
        self._client: Any = None
        self._sent: dict[str, Any] = {}
        self._lamps = {
            insert.light: next(iter(machine.lights[insert.light].hw_drivers.values()))[0]
            for insert in runner.table.layout.inserts
        }
        machine.variables["paused"] = 0
        if machine.bcp.interface.configured:
            machine.bcp.interface.register_command_callback(COMMAND, self._received)

    def set_paused(self, paused: bool) -> None:
        self._pause.set(paused)
        self._machine.variables["paused"] = int(paused)

    async def _received(
        self, client: Any, action: str = "", name: str = "", down: bool = True, at: float | None = None, **kwargs: Any
    ) -> None:
        table = self._runner.table
        if action == "watch":
            self._client, self._sent = client, {}
            self._runner.on_tick = self._ticked
            table.motion.remembers = True
        elif action == "pause":
            self.set_paused(down)
        elif self._pause.on and down:
            return  # a key that is let go still counts, or it would stick
        elif action == "control":
            table.control(name, down, self._ms_until(at))
        elif action == "switch" and name in self._machine.switches:
            table.press(name, down)
        elif action == "park":
            table.park(down)
        if table.handled:
            table.handled = False
            self._machine.events.post("desktop_handled")
        if self._client:
            self._send(with_lamps=action == "watch")

    def _ms_until(self, at: float | None) -> int:
        """From the table's present to a key's own time, which has usually just gone."""
        if at is None or self._pause.on:
            return 0
        return min(LONGEST_REWIND_MS, round((at - time.monotonic() - self._runner.ahead) * 1000))

    def _ticked(self) -> None:
        now = self._runner.table.time
        if now % SEND_EVERY_MS == 0:
            self._send(with_lamps=now % LAMPS_EVERY_MS == 0)

    def _send(self, with_lamps: bool) -> None:
        table = self._runner.table
        world = table.world
        visible = world.rolling or table.holder not in (None, table.outhole)
        state: dict[str, Any] = {
            "ball": [round(world.x, 2), round(world.y, 2)] if visible else None,
            "spin": round(world.ball.spin, 1) if world.rolling else 0,
            "lifts": [round(flipper.stroke.lift, 3) for flipper in table.flippers],
            "pull": round(table.plunger.pull, 2),
            "turns": [round(spinner.turns % 1, 2) for spinner in table.spinners],
            "closed": sorted(table.closed),
            "energised": sorted(table.energised),
            "loaded": table.plunger.loaded,
            "parked": table.parked,
            "paused": self._pause.on,
        }
        if with_lamps:
            state["lamps"] = {name: round(lamp.current_brightness, 2) for name, lamp in self._lamps.items()}
        news = {key: value for key, value in state.items() if key not in self._sent or self._sent[key] != value}
        if "lamps" in news:
            known = self._sent.get("lamps", {})
            news["lamps"] = {name: level for name, level in state["lamps"].items() if known.get(name) != level}
        self._sent |= state
        if table.happenings:
            news["happenings"] = list(table.happenings)
            table.happenings.clear()
        if news:
            at = time.monotonic() + self._runner.ahead
            self._machine.bcp.transport.send_to_client(self._client, COMMAND, news=news, at=at)
